import os
import random

import pytest

from tests.fixtures.seeding import seed_with

# scripts/simulate asks for all of them.
CAMPAIGNS = int(os.environ.get("SIMULATED_CAMPAIGNS", "0"))


@pytest.fixture
def seeded():
    """`seeded(7)` gives campaign 7 its ids and dice, and returns a generator for the players."""

    def begin(seed):
        seed_with(f"campaign {seed}")
        return random.Random(seed)

    return begin
