import os
import random
import secrets

import pytest

# scripts/simulate asks for all of them.
CAMPAIGNS = int(os.environ.get("SIMULATED_CAMPAIGNS", "0"))


@pytest.fixture
def seeded(monkeypatch):
    """`seeded(7)` makes ids and dice seeds repeat, and returns a generator for the players."""

    def seed_with(seed):
        monkeypatch.setattr(secrets, "_sysrand", hidden := random.Random(f"server {seed}"))
        monkeypatch.setattr(secrets, "choice", hidden.choice)
        monkeypatch.setattr(secrets, "token_bytes", hidden.randbytes)
        return random.Random(seed)

    return seed_with
