"""Invented names that a player can say aloud."""

from collections.abc import Collection

from rulebook.dice import Stream
from rulebook.hexmap.generator.draft_map import DraftMap
from rulebook.hexmap.terrain import Terrain


def words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_ROOTS = words(
    "Ald Ard Ask Bal Bel Bor Brann Cal Carr Cor Dal Dor Drav Eld Esk Fal Fenn Gal Garr Hal Harr "
    "Hest Ill Ist Jor Kal Kest Korv Lor Lun Mal Marr Mer Mor Nar Nev Orl Ost Pell Quar Rav Ross "
    "Sar Sel Skar Sol Strom Tal Tarn Thal Tor Ulm Val Varn Vesh Vor Wend Yar Zar Zel"
)
_LINKS = words("a e i en en ing")
_ENDINGS = words("a ia is on en eth ash ova um ax ora ane ick und ara esk os ine ath ery")
_QUALITIES = words(
    "Amber Ash Black Bright Cinder Cold Crow Dun Ember Far Flint Frost Gloam Grey Hart Hollow "
    "Iron Kings Lark Long Mist Raven Red Rook Rust Salt Slate Star Stone Storm Thorn White Wolf"
)
_PLACES = words("gate wick stead mark hold field cross watch bury moor well spire ton barrow")
_HARBOURS = words("haven mouth strand quay wash sound")
_BY_SURROUNDINGS = {
    Terrain.MOUNTAINS: words("crag fell pass scar"),
    Terrain.FOREST: words("wood holt shaw glade"),
    Terrain.HILLS: words("down dale ridge combe"),
}
_TITLES = words("Fort New Old High Dun")


def invent_names(
    draft: DraftMap, places: list[int], ports: Collection[int], stream: Stream
) -> dict[int, str]:
    """Name each place. All names differ, and while the stock lasts they begin differently too."""
    names: dict[int, str] = {}
    taken: set[str] = set()
    used_stems: set[str] = set()
    for place in places:
        surroundings = draft.ground[stream.pick(draft.neighbours[place])]
        suffixes = _HARBOURS if place in ports else _BY_SURROUNDINGS.get(surroundings, _PLACES)
        while place not in names:
            stem, name = _invent(suffixes, stream)
            if name in taken or (stem in used_stems and len(used_stems) < len(_ROOTS)):
                continue
            taken.add(name)
            used_stems.add(stem)
            if len(name) <= 7 and stream.fraction() < 0.25:
                name = f"{'Port' if place in ports else stream.pick(_TITLES)} {name}"
            names[place] = name
    return names


def _invent(suffixes: tuple[str, ...], stream: Stream) -> tuple[str, str]:
    style = stream.fraction()
    if style < 0.35:
        quality = stream.pick(_QUALITIES)
        return quality, quality + stream.pick([end for end in suffixes if end[0] != quality[-1]])
    root = stream.pick(_ROOTS)
    if style < 0.8:
        return root, root + stream.pick(_ENDINGS)
    return root, root + stream.pick(_LINKS) + stream.pick(suffixes)
