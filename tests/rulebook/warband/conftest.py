import pytest

from tests.rulebook.warband.scene import Scene


@pytest.fixture
def scene():
    return Scene()
