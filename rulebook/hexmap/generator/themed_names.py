"""Place names for the far-future and the plain theme. `names.py` invents the fantasy ones."""

from collections.abc import Callable
from dataclasses import replace

from rulebook.dice import Stream
from rulebook.hexmap.board import Board
from rulebook.hexmap.generator.names import words
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.themes import MapTheme

_STARS = words("""
Achernar Alcor Altair Antares Apex Argon Atlas Axiom Boreal Caldera Canopus Capella Carina Cassini
Cobalt Corvus Cygnus Deneb Draco Eclipse Electra Faraday Fermi Gagarin Halley Helios Helix Hubble
Hydra Icarus Ion Janus Kelvin Kepler Krypton Lagrange Lyra Meridian Mizar Nadir Neon Orion Parsec
Pavo Perseus Photon Planck Polaris Procyon Pulsar Quasar Radon Rigel Sirius Spica Tesla Titan Tycho
Umbra Vector Vega Vesta Volta Xenon Zenith
""")
_COLONIES = words("Prime Dome Spire Station Array Core Nexus Relay Hive Works Major Minor")
_LETTERS = words("Alpha Beta Gamma Delta Theta Sigma Tau Omega")
_OUTPOSTS = words("Nova Neo Base Sector")
_DOCKS = words("Dock Gate Pad Berth Lock Slip")

_EVERYDAY = words("""
Acre Ash Bank Barley Beech Bell Birch Brad Broad Brook Cedar Chalk Clay Clover Copper Dale Deer East
Elm Fair Fern Fox Glen Grange Green Hay Hazel High Holly Kings Lang Lime Long Maple Marsh Mill New
North Oak Park Pine Red Rock Rose Rye Sand South Spring Stan Stone Well West White Willow
""")
_TOWNS = words("ton field ford bridge ley ham bury ville wood hill")
_SHORES = words("Bay Point Quay Harbour Beach Pier")
_QUARTERS = words("Upper Lower Great Little Old")
# After this many names that are taken, a place gets a longer one, of which there are far more.
_PLAIN_TRIES = 12


def with_themed_names(board: Board, theme: MapTheme, stream: Stream) -> Board:
    """Name each named place anew. All differ, and while the stock lasts so do their stems."""
    stems, invent = _STYLES[theme]
    names: dict[Hex, str] = {}
    taken: set[str] = set()
    unused: list[str] = []
    for place in board.names:
        tries = 0
        while place not in names:
            unused = unused or stream.shuffled(stems)
            name = invent(unused.pop(), place in board.ports, tries > _PLAIN_TRIES, stream)
            tries += 1
            if name not in taken:
                taken.add(name)
                names[place] = name
    return replace(board, names=names)


def _far_future(star: str, is_port: bool, is_crowded: bool, stream: Stream) -> str:
    style = stream.fraction()
    if is_crowded or (style < 0.18 and not is_port):
        return f"{star}-{stream.die(999 if is_crowded else 19) + 1}"
    if is_port:
        return f"Port {star}" if style < 0.25 else f"{star} {stream.pick(_DOCKS)}"
    if style < 0.33:
        return f"{stream.pick(_OUTPOSTS)} {star}"
    return f"{star} {stream.pick(_LETTERS if style < 0.5 else _COLONIES)}"


def _plain(word: str, is_port: bool, is_crowded: bool, stream: Stream) -> str:
    town = word + stream.pick([end for end in _TOWNS if end[0] != word[-1]])
    if is_crowded:
        return f"{town} {stream.pick(_SHORES)}" if is_port else f"{stream.pick(_QUARTERS)} {town}"
    return f"{word} {stream.pick(_SHORES)}" if is_port else town


_STYLES: dict[MapTheme, tuple[tuple[str, ...], Callable[[str, bool, bool, Stream], str]]] = {
    MapTheme.FAR_FUTURE: (_STARS, _far_future),
    MapTheme.PLAIN: (_EVERYDAY, _plain),
}
