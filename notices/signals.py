from django.dispatch import Signal

changed = Signal()
"""Sent with `player_ids`, inside the transaction that changes those players' notices."""
