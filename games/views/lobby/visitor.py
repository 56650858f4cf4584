"""These names have moved, and stay importable here."""

from accounts.access import player_of
from games.remembered_forms import Form, blank_form, form_for, remember

__all__ = ["Form", "blank_form", "form_for", "player_of", "remember"]
