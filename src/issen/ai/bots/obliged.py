"""Makes a bot take a choice at every second offer, to learn what the choice is worth."""

from issen.ai.bots.players import Bot
from issen.ai.search.choices import choices_on_offer
from issen.core.analysis import kind_of
from issen.core.state import State


class Obligation:
    """The first offer is forced, then the third, and so on. The others are left to the bot.

    Beside rivals of its kind, a choice is on offer whenever the bot takes any of them: a side that
    can afford a unit for ten orders in a row has had one offer. Alone, it is on offer once a turn.
    """

    def __init__(self, bot: Bot, tag: str) -> None:
        self._bot, self._tag, self._kind = bot, tag, kind_of(tag)
        self._offers = 0
        self._offered_in_turn = -1

    def choose_code(self, state: State, seat: int) -> int:
        analysis = state.game.analysis
        legal = {tag for each in choices_on_offer(state, seat) for tag in analysis.choices[each]}
        code = self._bot.choose_code(state, seat)
        if self._tag not in legal:
            return code
        chosen = analysis.tags(state, seat, code)
        if any(kind_of(tag) == self._kind for tag in legal - {self._tag}):
            offered = any(kind_of(tag) == self._kind for tag in chosen)
        else:
            offered, self._offered_in_turn = self._offered_in_turn != state.turn, state.turn
        self._offers += offered
        if not offered or self._offers % 2 == 0 or self._tag in chosen:
            return code
        return self._bot.choose_code(state, seat, demanded=self._tag)
