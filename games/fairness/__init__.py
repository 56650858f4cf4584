"""Dice that anyone can verify, as `docs/fair-dice.md` and `docs/sealed-dice.md` define them."""
