"""Turns a game's rulebook from Markdown into HTML. Any HTML in it stays text."""

from typing import Any
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from pydantic_core import to_json

from issen.core.game import Game

_MARKS = {
    "[R]": ("mark-r", "Ruling", "The original can be read several ways. This is our reading."),
    "[N]": ("mark-n", "New", "The original has nothing on this. We made it up."),
    "[B]": ("mark-b", "Borrowed", "From public descriptions of the published games."),
}


def _mark(state: StateInline, silent: bool) -> bool:
    if (found := _MARKS.get(state.src[state.pos : state.pos + 3])) is None:
        return False
    if not silent:
        kind, word, meaning = found
        badge = f'<span class="mark {kind}" title="{meaning}">{word}</span>'
        state.push("html_inline", "", 0).content = badge
    state.pos += 3
    return True


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """A drawing may be inline. As an image it runs no script, and no link may lead to one."""
        return url.startswith("data:image/svg+xml;base64,") or super().validateLink(url)


def rulebook_of(game: Game[Any]) -> bytes:
    """As the API sends it."""
    return to_json({"title": game.title, "html": rulebook_html(game.id, game.rulebook())})


def rulebook_html(game_id: str, rulebook: str) -> str:
    markdown = _Markdown("commonmark", {"html": False}).enable("table")
    markdown.inline.ruler.before("link", "mark", _mark)
    blocks = markdown.parse(rulebook)
    for block in blocks:
        # A column's alignment is a style attribute, which the page's policy forbids.
        if alignment := block.attrs.pop("style", None):
            block.attrs["class"] = str(alignment).replace("text-align:", "align-")
        for token in block.children or ():
            if str(token.attrs.get("href", "")).startswith("data:"):
                del token.attrs["href"]
            source = str(token.attrs.get("src", "/"))
            if not source.startswith("/") and not urlsplit(source).scheme:
                token.attrs["src"] = f"/games/{game_id}/{source}"
    html: str = markdown.renderer.render(blocks, markdown.options, {})
    return html
