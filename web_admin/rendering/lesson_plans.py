"""Each game's one-page lesson plan, from the manual."""

from pathlib import Path

from markupsafe import Markup

_PACKAGE = Path(__file__).parents[1]
# A wheel carries its own copy; a checkout reads the manual itself.
_FOLDERS = (_PACKAGE / "lessons", _PACKAGE.parent / "docs" / "lessons")


def plan_file(game: str) -> Path | None:
    return next((path for folder in _FOLDERS if (path := folder / f"{game}.md").is_file()), None)


def plan_html(path: Path) -> Markup:
    """Links into the rest of the manual, which is not served, are left as their words."""
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    for rule in ("link_open", "link_close", "image"):
        markdown.add_render_rule(rule, lambda *_: "")
    tokens = markdown.parse(path.read_text(encoding="utf-8"))
    for token in tokens:
        token.attrs.pop("style", None)
    return Markup(markdown.renderer.render(tokens, markdown.options, {}))
