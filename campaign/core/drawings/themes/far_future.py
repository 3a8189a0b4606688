"""The far-future theme: the night side of an alien world, as a ship in orbit scans it.

Open ground is a grey that no seat wears, so that every seat's colour shows on it.
"""

from campaign.core.drawings.themes import far_future_buildings as buildings
from campaign.core.drawings.themes import far_future_nature as nature
from campaign.core.drawings.themes.theme import PosterColours, Road, Shallow, Shore, Theme
from rulebook.hexmap.terrain import Terrain
from rulebook.hexmap.themes import MapTheme

FAR_FUTURE = Theme(
    id=MapTheme.FAR_FUTURE,
    face="sans",
    ink="#e2f6ff",
    paper="#0a101f",
    margin="#070b16",
    shallows=(
        Shallow("#07132a"),
        Shallow("#081831"),
        Shallow("#091f3b", "#0f3352"),
        Shallow("#0b2a49", "#14496b"),
        Shallow("#0e3c5e", "#1c6b8f"),
    ),
    shore=Shore(surf="#1a7ea3", coast="#7debff", beach="#4b566e"),
    road=Road(casing="#0c101c", surface="#ffb867", far="#f0a95c", glow="#ff8a2b"),
    grid=("#a9dcff30", "#5fc4ff1f"),
    hex_names={
        "water": ("#6fb6dc80", None),
        "clear": ("#c3d6eea6", None),
        "busy": ("#d5e6f7d9", "#0a101fb3"),
    },
    mottle=("#a9b6f0", "#050818"),
    colours={
        Terrain.CLEAR: ("#3b4258", "#3b4258"),
        Terrain.FOREST: ("#173f48", "#1b5a5c"),
        Terrain.HILLS: ("#58424c", "#7a5352"),
        Terrain.MOUNTAINS: ("#302a55", "#7d70bd"),
        Terrain.CITY: ("#1c2438", "#ffe9b8"),
        Terrain.SPRAWL: ("#1c2438", "#ffe9b8"),
        Terrain.WATER: ("#060e21", "#060e21"),
    },
    outlines={
        Terrain.FOREST: "#2b7d7c",
        Terrain.HILLS: "#8d625c",
        Terrain.MOUNTAINS: "#6558a8",
        Terrain.CITY: "#4e7194",
    },
    tone=("#2a3150", 0.48),
    drawings={
        "clear": nature.WASTES,
        "forest": nature.FORESTS,
        "hills": nature.MESAS,
        "mountains": nature.CRYSTALS,
        "pass": nature.PASSES,
        "water": nature.SOUNDINGS,
        "city": buildings.CITIES,
        "sprawl": buildings.SPRAWLS,
        "outskirts": buildings.SOLAR_FARMS,
        "harbour": (buildings.LANDING_PAD,),
        "port": (buildings.PORT_BADGE,),
        "compass": (buildings.RETICLE,),
    },
    words={
        "clear": "Clear waste",
        "hills": "Rust hills",
        "forest": "Spore forest",
        "mountains": "Glass mountains",
        "city": "Dome city",
        "sprawl": "Hab sprawl",
        "water": "Black water",
        "road": "Mag road",
        "port": "Skimmer port",
    },
    frame="brackets",
    poster=PosterColours(
        paper="#070b16",
        muted="#6fb6dc",
        shallows=(
            Shallow("#081831"),
            Shallow("#091f3b", "#0f3352"),
            Shallow("#0b2a49", "#14496b"),
            Shallow("#0e3c5e", "#1c6b8f"),
        ),
        hex_names=("#8f9db8", "#3f7397"),
    ),
)
