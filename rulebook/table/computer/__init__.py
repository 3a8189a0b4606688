"""The computer as a commander: how it deploys and walks sentries, whatever the system."""

from rulebook.table.computer.commander import COMPUTER

__all__ = ["COMPUTER"]
