"""Reach, worked out from the rules' text with networkx. It shares no code with the rulebook."""

import math
import random

import networkx as nx

THIRDS = {".": 3, "c": 3, "s": 3, "h": 6, "f": 6}


def name(cell):
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def centre(layout, column, row):
    """M1's table, in hex widths."""
    if layout.endswith("q"):
        return column * math.sqrt(3) / 2, row + 0.5 * (column % 2 == layout.startswith("odd"))
    return column + 0.5 * (row % 2 == layout.startswith("odd")), row * math.sqrt(3) / 2


def adjacency(document):
    """Hexes touch where their centres are one width apart."""
    cells = {
        name((column, row)): (centre(document["layout"], column, row), letter)
        for row, line in enumerate(document["rows"])
        for column, letter in enumerate(line)
        if letter != "x"
    }
    graph = nx.Graph()
    graph.add_nodes_from((hex_, {"letter": letter}) for hex_, (_, letter) in cells.items())
    graph.add_edges_from(
        (a, b) for a in cells for b in cells if a < b and math.dist(cells[a][0], cells[b][0]) < 1.01
    )
    return graph


def random_position(seed, layout):
    """A Map document, a start, and other armies by hex: friend, enemy or engaged."""
    chance = random.Random(seed)
    letters = chance.choice(["....hfmcs~x", "..hfm~~~~~", "......fm"])
    rows = ["".join(chance.choices(letters, k=9)) for _ in range(8)]
    document = {"layout": layout, "rows": rows}
    graph = adjacency(document)
    land = [hex_ for hex_, letter in graph.nodes("letter") if letter != "~"]
    coast = [hex_ for hex_ in land if any(graph.nodes[n]["letter"] == "~" for n in graph[hex_])]
    document["roads"] = chance.sample(land, int(len(land) * chance.choice([0.2, 0.6])))
    document["ports"] = chance.sample(coast, len(coast) * 2 // 3)
    start, *others = chance.sample(list(graph), 9)
    kinds = {hex_: chance.choice(["friend", "enemy", "enemy", "engaged"]) for hex_ in others}
    return document, start, {h: k for h, k in kinds.items() if k != "engaged" or h in land}


def expected_reach(document, start, others, mounted):
    graph = adjacency(document)
    graph.remove_nodes_from(
        hex_
        for hex_, kind in others.items()
        if kind == "engaged" or (kind == "enemy" and graph.nodes[hex_]["letter"] == "~")
    )
    found = _by_sea(graph, start, document["ports"])
    if graph.nodes[start]["letter"] != "~":
        found |= _by_land(graph, start, set(document["roads"]), others, mounted)
    return {h: cost for h, cost in found.items() if h != start and others.get(h) != "friend"}


def _by_sea(graph, start, ports):
    letter = dict(graph.nodes("letter"))
    if letter[start] != "~" and start not in ports:
        return {}
    moves = nx.DiGraph((a, b) for a in graph for b in graph[a] if letter[a] == "~")
    moves.add_node(start)
    moves.add_edges_from((start, b) for b in graph[start] if letter[b] == "~")
    lengths = nx.single_source_shortest_path_length(moves, start, cutoff=5)
    return {hex_: steps * 3 for hex_, steps in lengths.items()}


def _by_land(graph, start, roads, others, mounted):
    allowance, letter = 15 if mounted else 12, dict(graph.nodes("letter"))
    moves = nx.DiGraph()
    moves.add_node((start, mounted))
    for a in graph:
        for b in graph[a]:
            if "~" in (letter[a], letter[b]) or others.get(a) == "enemy":
                continue
            for has_free_step in (False, True):
                if a in roads and b in roads:
                    moves.add_edge((a, has_free_step), (b, False), weight=0 if has_free_step else 2)
                elif letter[b] == "m":
                    moves.add_edge((a, has_free_step), (b, "stopped"), weight=3)
                else:
                    moves.add_edge((a, has_free_step), (b, has_free_step), weight=THIRDS[letter[b]])
    found = {}
    lengths = nx.single_source_dijkstra_path_length(moves, (start, mounted), cutoff=allowance)
    for (hex_, state), cost in lengths.items():
        found[hex_] = min(found.get(hex_, 99), allowance if state == "stopped" else cost)
    return found
