from rulebook.dice import Stream
from rulebook.table.geometry.points import towards
from rulebook.table.geometry.shapes import Circle, Rect
from rulebook.table.kinds import Kind
from rulebook.table.terrain.ground import Feature, Ground


def test_a_line_crosses_a_shape_exactly_when_a_point_on_it_is_inside():
    stream = Stream(5)
    for _ in range(300):
        start, end = ((stream.between(0, 20), stream.between(0, 20)) for _ in range(2))
        walk = [towards(start, end, step / 20) for step in range(600)]
        for shape in (Rect(6, 8, 14, 11), Circle((10, 10), 3)):
            nearest = min(shape.gap(point) for point in walk)
            if nearest == 0 or nearest > 0.05:
                assert shape.crossed(start, end) == (nearest == 0)


def test_bounding_boxes_rule_out_no_piece_that_is_near_or_in_the_way():
    stream, ground = Stream(6), Ground(Rect(0, 0, 20, 20))
    pieces = [
        ground.add(Feature.WOOD, shape) for shape in (Rect(2, 3, 7, 5), Circle((13, 12), 3.5))
    ]
    for _ in range(500):
        start, end = ((stream.between(0, 20), stream.between(0, 20)) for _ in range(2))
        screens = [p.shape for p in pieces if not any(map(p.shape.contains, (start, end)))]
        assert ground.sees(start, end) != any(shape.crossed(start, end) for shape in screens)
        assert set(ground.shelters_near(start, 2)) >= {p for p in pieces if p.shape.gap(start) <= 2}


def test_what_the_ground_has_answered_changes_when_a_piece_comes_or_goes():
    ground, spot = Ground(Rect(0, 0, 20, 20)), (10, 10)

    def answers():
        return (
            list(ground.shelters_at(spot)),
            list(ground.barriers(Kind.BIKE)),
            ground.difficult_pieces(Kind.BIKE).near(spot, 1),
            ground.sees((1, 10), (19, 10)),
        )

    assert answers() == ([], [], [], True)
    wood = ground.add(Feature.WOOD, Circle(spot, 3))
    assert answers() == ([wood], [], [wood], False)
    trap = ground.add(Feature.TANK_TRAP, Rect(9, 9, 11, 11))
    assert answers() == ([wood, trap], [trap], [wood], False)
    ground.remove(wood)
    assert answers() == ([trap], [trap], [], True)
