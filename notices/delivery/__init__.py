"""Reaching a player who is away. Only Celery's workers send anything."""
