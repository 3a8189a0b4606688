SKIRMISH = {
    "system": "squad",
    "mission": "purge",
    "terrain": "forest",
    "seed": 7,
    "attacker": {"units": [{"profile": "marine", "count": 5}]},
    "defender": {"units": [{"profile": "termagant", "count": 8}]},
}

# Long enough that a test can catch its worker at it.
PITCHED_BATTLE = SKIRMISH | {"attacker": {"points": 2500}, "defender": {"points": 2500}}
