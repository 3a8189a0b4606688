from rulebook.dice import Stream
from rulebook.table.geometry import towards
from rulebook.table.shapes import Circle, Rect


def test_a_line_crosses_a_shape_exactly_when_a_point_on_it_is_inside():
    stream = Stream(5)
    for _ in range(300):
        start, end = ((stream.between(0, 20), stream.between(0, 20)) for _ in range(2))
        walk = [towards(start, end, step / 20) for step in range(600)]
        for shape in (Rect(6, 8, 14, 11), Circle((10, 10), 3)):
            nearest = min(shape.gap(point) for point in walk)
            if nearest == 0 or nearest > 0.05:
                assert shape.crossed(start, end) == (nearest == 0)
