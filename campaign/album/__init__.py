"""Photos of battles and armies, and each player's few lines about a battle."""
