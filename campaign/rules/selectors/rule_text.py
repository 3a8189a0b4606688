"""The manual's rules as HTML, cut at each rule so that a campaign's numbers can stand beside it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache

from django.conf import settings
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

from campaign.rules.selectors.own_game_text import for_own_game
from rulebook.armies.campaign_catalogue import terms_of
from rulebook.strategy.setting_groups.fair_play import FairPlaySettings
from rulebook.strategy.settings import Settings

SHARED_CHAPTERS = ("map", "campaign")

_ID = r"[MCRQWB]\d{1,2}"
_OPENS_A_RULE = re.compile(rf"\*\*({_ID})\b")
# Code, links and tags are matched first, so that nothing inside them is touched.
_MARKS = re.compile(
    rf"<code\b.*?</code>|<a\b.*?</a>|<[^>]*>|\[(?P<mark>[SH])\]|\b(?P<id>{_ID})\b", re.DOTALL
)
_BADGES = {
    "S": '<span class="badge info">source</span>',
    "H": '<span class="badge">house ruling</span>',
}

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class Passage:
    """One rule, or with no `rule` the headings and words between two."""

    rule: str
    html: SafeString


@dataclass(frozen=True)
class Chapter:
    """One file of the manual's rules."""

    slug: str
    title: str
    passages: list[Passage]


def chapters(chosen: Settings) -> list[Chapter]:
    """The chapters that apply to a campaign with these settings."""
    optional = ["club-night"] if chosen.pairing else []
    optional += ["stakes"] if chosen.pairing or chosen.challenges or chosen.gifts else []
    optional += ["allies"] if chosen.pairing or chosen.support else []
    fair_play = FairPlaySettings().model_dump()
    if chosen.pairing or chosen.model_dump(include=set(fair_play)) != fair_play:
        optional.append("fair-play")
    optional += ["grades"] if chosen.grades else []
    optional += ["season"]
    optional += ["missions", "command"] if chosen.computer_can_fight else []
    slugs = (*SHARED_CHAPTERS, *optional, *terms_of(chosen.system).chapters)
    return _chapters(slugs, own_game=not chosen.computer_can_fight)


@cache
def _chapters(slugs: tuple[str, ...], *, own_game: bool) -> list[Chapter]:
    texts = {slug: (settings.RULES_FOLDER / f"{slug}.md").read_text("utf-8") for slug in slugs}
    parsed = {
        slug: _markdown.parse(for_own_game(text) if own_game else text)
        for slug, text in texts.items()
    }
    ids = {rule for tokens in parsed.values() for rule, _ in _split_by_rule(tokens)}
    return [
        Chapter(
            slug,
            title=tokens[1].content,
            passages=[
                Passage(rule, _html(part, ids - {rule}, slugs))
                for rule, part in _split_by_rule(tokens[3:])
            ],
        )
        for slug, tokens in parsed.items()
    ]


def _split_by_rule(tokens: list[Token]) -> Iterator[tuple[str, list[Token]]]:
    rule, start = "", 0
    for index, token in enumerate(tokens):
        if token.level or token.type not in ("paragraph_open", "heading_open"):
            continue
        opens = _OPENS_A_RULE.match(tokens[index + 1].content)
        if opens or token.type == "heading_open":
            if index > start:
                yield rule, tokens[start:index]
            rule, start = opens[1] if opens else "", index
    yield rule, tokens[start:]


def _html(tokens: list[Token], linked: Collection[str], on_page: Collection[str]) -> SafeString:
    def decorate(found: re.Match[str]) -> str:
        if found["mark"]:
            return _BADGES[found["mark"]]
        return f'<a href="#{found[0]}">{found[0]}</a>' if found["id"] in linked else found[0]

    for token in tokens:
        _fit_to_page(token, on_page)
    html = _MARKS.sub(decorate, _markdown.renderer.render(tokens, _markdown.options, {}))
    html = html.replace("<table>", '<div class="table-scroll" tabindex="0"><table>')
    # The text is the project's own, and the parser escapes any HTML in it.
    return mark_safe(html.replace("</table>", "</table></div>"))


def _fit_to_page(token: Token, on_page: Collection[str]) -> None:
    token.attrs.pop("style", None)  # a column's alignment, which the security policy would refuse
    if token.type in ("heading_open", "heading_close"):
        token.tag = f"h{int(token.tag[1]) + 1}"
    link: Token | None = None
    for child in token.children or ():
        if child.type == "link_open":
            link = child
            # Another chapter is on this page. The rest of the manual is not on the site.
            name = str(child.attrs["href"]).partition("#")[0].removesuffix(".md")
            if name in on_page:
                child.attrs = {"href": f"#{name}"}
            else:
                child.tag, child.attrs = "span", {}
        elif child.type == "link_close" and link:
            child.tag = link.tag
