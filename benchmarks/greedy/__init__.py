"""What one greedy visitor costs another player."""
