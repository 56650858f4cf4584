"""Players: guests, accounts and preferences."""
