"""What a player should know, and its delivery: in the page, by push and by mail."""
