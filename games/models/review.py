"""What the engine found in each game."""
