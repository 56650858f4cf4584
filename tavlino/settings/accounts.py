"""Players and signing in."""

ACCOUNT_APPS: list[str] = []
ACCOUNT_MIDDLEWARE: list[str] = []

AUTH_USER_MODEL = "accounts.Player"
# A guest exists only in their session, so it must outlast a long absence.
SESSION_COOKIE_AGE = 365 * 24 * 3600
# No player may take one of these as a name, in any language.
AI_LEVEL_NAMES = "games.wording.LEVEL_NAMES"
