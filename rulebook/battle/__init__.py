"""A battle: reading its document, and fighting it. docs/battles.md describes both documents."""

from rulebook.battle.document import Army, Battle, read_battle

__all__ = ["Army", "Battle", "read_battle"]
