"""The table of a game in ordinary Python: the places and cards that a move names are its clicks."""

from functools import cached_property
from typing import Any

from issen.core.plain.screen.art import Art
from issen.core.plain.screen.board import board_layout, board_pieces, split_number
from issen.core.plain.screen.facts import Card, Facts, lists_by_seat
from issen.core.plain.state import PlainState
from issen.core.plain.telling import listening
from issen.core.screen.scene import Action, Cue, Layout, Narration, Piece, Scene, Tray, TrayItem
from issen.core.screen.screen import Screen, sentence
from issen.core.state import EVERYONE, Event


class PlainScreen(Screen[PlainState]):
    game: Any

    @cached_property
    def _art(self) -> Art:
        return Art(self.game.folder() / "web")

    def layout(self) -> Layout:
        return board_layout(self.game.rules_type, self._art) or super().layout()

    @cached_property
    def _places(self) -> frozenset[str]:
        return frozenset(cell["id"] for cell in self.layout()["cells"])

    @cached_property
    def _by_seat(self) -> frozenset[str]:
        return lists_by_seat(self.game.start().view(None), self.game.seats)

    def draw(self, state: PlainState, seat: int | None) -> Scene:
        pieces = board_pieces(state.rules, seat, self._art)
        facts = self._facts(state, seat, {piece["at"] for piece in pieces})
        hand = [card for card in facts.cards if card.held]
        foes = {piece["at"] for piece in pieces if piece["seat"] not in (seat, None)}
        moves = [] if seat is None else state.moves(seat)
        scene: Scene = {
            "prompt": self.prompt(state, seat),
            "pieces": pieces,
            "panels": facts.panels,
            "actions": [action for move in moves for action in self._actions(move, hand, foes)],
        }
        if not self._places:
            pieces += map(self._card, sorted(facts.cards, key=lambda card: card.held))
        elif hand:
            scene["trays"] = self._trays(hand)
        return scene

    def _facts(self, state: PlainState, seat: int | None, occupied: set[str]) -> Facts:
        """What the board shows is left out."""
        facts = Facts(self.game.seat_names, self._by_seat, self._places or occupied)
        public = state.view(None)
        for name, value in state.view(seat).items():
            if name == "seat" or value == "":
                continue
            if isinstance(value, dict) and set(value) == occupied:
                continue
            if seat is not None and (name not in public or (value and not public[name])):
                facts.add_own(seat, name, value)
            else:
                facts.add_open(name, value)
        return facts

    def _card(self, card: Card) -> Piece:
        kind, number = split_number(card.name)
        piece: Piece = {
            "at": card.place,
            "seat": card.seat,
            "name": sentence(card.name),
            "kind": "playing-card",
            "glyph": number or card.name[:2].title(),
            "group": card.pile,
        }
        if picture := self._art.own(card.name) or self._art.own(kind):
            piece["art"] = picture
        return piece

    def _trays(self, hand: list[Card]) -> list[Tray]:
        piles: dict[str, list[TrayItem]] = {}
        for card in hand:
            item: TrayItem = {"id": card.place, "name": sentence(card.name)}
            if picture := self._card(card).get("art"):
                item["art"] = picture
            piles.setdefault(card.pile, []).append(item)
        return [{"title": title, "items": items} for title, items in piles.items()]

    def _actions(self, move: str, hand: list[Card], foes: set[str]) -> list[Action]:
        """One for each copy of the longest card that the move names, since any may be clicked."""
        places = self._places_in(move)
        named = [card for card in hand if f" {card.name.lower()} " in f" {move} "]
        best = max((card.name for card in named), key=len, default="")
        starts = [[card.place] for card in named if card.name == best] or [[]]
        actions: list[Action] = []
        for start in starts:
            action: Action = {"moves": [move], "clicks": start + places, "label": sentence(move)}
            if len(action["clicks"]) > 1 and places[-1] in foes:
                action["kind"] = "attack"
            elif move == "end":
                action["kind"] = "end"
            actions.append(action)
        return actions

    def _places_in(self, move: str) -> list[str]:
        return [word for word in move.split() if word in self._places]

    def perform(self, state: PlainState, move: str, seat: int) -> Narration:
        secret = state.witness(seat, state.code_of(move, seat)) != EVERYONE
        with listening() as told:
            narration = super().perform(state, move, seat)
        if told and secret:
            return {"lines": told, "cues": [], "reveals": True}
        return {"lines": told or narration["lines"], "cues": narration["cues"]}

    def narrate(
        self, before: PlainState, seat: int, move: str, events: list[Event], after: PlainState
    ) -> Narration:
        narration = super().narrate(before, seat, move, events, after)
        was, now = (
            {piece["at"]: piece for piece in board_pieces(state.rules, None, self._art)}
            for state in (before, after)
        )
        cues = narration["cues"]
        if len(places := self._places_in(move)) == 2:
            kind = "strike" if places[0] in now else "move"
            cues.append({"kind": kind, "at": places[0], "to": places[1]})
        for at in [at for at in was if at in now and "health" in was[at] and "health" in now[at]]:
            change = now[at]["health"][0] - was[at]["health"][0]
            if change and was[at]["seat"] == now[at]["seat"]:
                cue: Cue = {"kind": "say", "at": at, "text": f"{change:+}", "good": change > 0}
                cues.append(cue)
        return narration
