"""Telling what each uploaded file is, by its content."""

import re
from dataclasses import dataclass, field
from enum import Enum

from campaign.imports.armies.roster_xml import roster_document
from campaign.imports.decoding import decode
from campaign.imports.maps.text_mapper import is_text_mapper
from campaign.imports.maps.tiled_xml import map_document, tileset_document
from campaign.imports.packing import unpack
from campaign.imports.trees import MOST_TAGS, parse_json, parse_xml
from campaign.imports.uploads import Upload, broken, check_bytes, too_large, wrong_kind
from rulebook.documents import Document, quoted
from rulebook.refusal import Malformed

_XML = re.compile(r"\s*+<(\?xml|!doctype|(map|tileset|roster|svg)[\s>/])", re.IGNORECASE)
# Text Mapper's text may begin with a line of SVG.
_PERHAPS_XML = re.compile(r"\s*+<(!--|[\w:]{1,40}[\s>/])")
_COMMENTS = re.compile(r"(\s*+//.*+){0,20}")
_JSON = re.compile(r"\s*+(\{\s*+(\"|\}|'|$)|\[\s*+[\[{\"\]])")
_SCHEMA = "This is a BattleScribe data file, not a roster. Send the .ros or .rosz that you saved."
_OTHER_XML = {
    "html": "This is a web page. Copy its text and paste that, or send the file it was made from.",
    "svg": "This is an SVG picture. If Text Mapper drew it, send the text that it was drawn from.",
    "workbook": "This is a workbook. Save the sheet as CSV, or copy and paste its cells.",
    "catalogue": _SCHEMA,
    "gamesystem": _SCHEMA,
}


class Format(Enum):
    TILED = "a Tiled map"
    TILESET = "a Tiled tileset"
    MAP = "a Map document"
    ROSTER = "an army list"
    TEXT = "text"


@dataclass(frozen=True)
class Source:
    """XML is given as the `document` that the same program writes in JSON."""

    name: str
    format: Format
    document: Document = field(default_factory=dict)
    text: str = ""


def read_sources(uploads: list[Upload]) -> tuple[list[Source], list[str]]:
    """What can be read, and a warning for each file of another kind that came along with it."""
    check_bytes(sum(len(upload.content) for upload in uploads))
    files = unpack(uploads)
    if len(files) > 1 and sum(map(_parts, files)) > 2 * MOST_TAGS:
        raise too_large("These files hold too much to read together. Send only those needed.")
    sources, strays = [], []
    for file in files:
        try:
            sources.append(_identify(file))
        except Malformed as refusal:
            if refusal.code != "wrong_file":
                raise _named(refusal, file) if len(files) > 1 else refusal from None
            strays.append((file, refusal))
    if not sources:
        raise strays[0][1] if strays else broken("No file was sent.")
    return sources, [f"{quoted(file.name)} is not needed, and was left out." for file, _ in strays]


def _parts(file: Upload) -> int:
    return sum(map(file.content.count, b"<,[{"))


def _named(refusal: Malformed, file: Upload) -> Malformed:
    return Malformed("", f"In {quoted(file.name)}: {refusal.detail}", code=refusal.code)


def _identify(file: Upload) -> Source:
    text = decode(file.content)
    if _XML.match(text) or (_PERHAPS_XML.match(text) and not is_text_mapper(text)):
        return Source(file.name, *_from_xml(text))
    uncommented = _COMMENTS.sub(lambda found: "\n" * found[0].count("\n"), text, count=1)
    if _JSON.match(uncommented):
        return Source(file.name, *_from_json(parse_json(uncommented)))
    return Source(file.name, Format.TEXT, text=text)


def _from_xml(text: str) -> tuple[Format, Document]:
    # A web page is seldom well-formed, and would be refused as damaged.
    if re.search(r"<(!doctype )?html\b", text[:500], re.IGNORECASE):
        raise wrong_kind(_OTHER_XML["html"])
    root = parse_xml(text)
    match root.tag:
        case "map":
            return Format.TILED, map_document(root)
        case "tileset":
            return Format.TILESET, tileset_document(root)
        case "roster":
            return Format.ROSTER, roster_document(root)
    other = f"This XML holds {quoted(root.tag)}, not a Tiled map or a BattleScribe roster."
    raise wrong_kind(_OTHER_XML.get(root.tag.lower(), other))


def _from_json(document: Document) -> tuple[Format, Document]:
    for wrapper in ("roster", "map"):
        if isinstance(document.get(wrapper), dict):
            document = document[wrapper]
    if "layers" in document or "orientation" in document:
        return Format.TILED, document
    if "rows" in document or "layout" in document:
        return Format.MAP, document
    if document.keys() & {"forces", "battleScribeVersion", "gameSystemId"}:
        return Format.ROSTER, document
    if document.get("type") == "tileset" or document.keys() & {"tilecount", "tilewidth"}:
        return Format.TILESET, document
    raise wrong_kind("This JSON is not a Tiled map, a Map document or a New Recruit roster.")
