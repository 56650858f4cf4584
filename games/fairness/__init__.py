"""Dice that anyone can verify, as `docs/fair-dice.md` defines them."""
