"""A rulebook: from a template to Markdown, and from that to HTML. Any HTML in it stays text."""

from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from issen.core.errors import counted
from issen.core.screen.prose import escaped, faces

_MARKS = {
    "[R]": ("mark-r", "Ruling", "The original can be read several ways. This is our reading."),
    "[N]": ("mark-n", "New", "The original has nothing on this. We made it up."),
    "[B]": ("mark-b", "Borrowed", "From public descriptions of the published games."),
}


@cache
def _templates(games: Path) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(games),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: escaped(str(value)),
    )
    templates.globals.update(counted=counted, faces=faces)
    return templates


def filled_in(template: Path, values: dict[str, Any]) -> str:
    """It may include a file of a neighbouring game, as `FOLDER/FILE`."""
    name = f"{template.parent.name}/{template.name}"
    return _templates(template.parents[1]).get_template(name).render(values)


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
