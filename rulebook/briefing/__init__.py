"""What two people need to play a battle on a real table, and its set-up dice."""

from rulebook.briefing.rolls import roll_setup
from rulebook.briefing.sheet import briefing

__all__ = ["briefing", "roll_setup"]
