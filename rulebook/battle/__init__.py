"""A battle: reading its document, and fighting it. docs/battles.md describes both documents."""

from rulebook.battle.document import Army, Battle, read_battle
from rulebook.battle.report import fight

__all__ = ["Army", "Battle", "fight", "read_battle"]
