"""Every page of the site, for the tests that hold for all of them."""

from typing import NamedTuple

from tutorial.course.lesson import all_lessons


class Page(NamedTuple):
    path: str
    """With `{language}`, and the keys of what `world.build()` returns."""
    visitor: str | None = None
    """A session of the world: guest, account, rival or operator."""
    status: int = 200
    drawn: str | None = None
    """Where scripts write part of the page, a selector for what shows that they have."""


# These lessons have, between them, every kind of exercise that writes on the page.
_DRAWN = {"setup": ".board-place", "hitting": ".board-place", "fair-dice": ".badge.good"}
_DRAWN["whole-game"] = ".is-stepped"
# Between them, these have every table and every kind of part in the strategy course.
_STRATEGY = ("equity", "shots", "openings", "match-score", "whole-game")

PAGES = [
    Page("/"),
    Page("/", "account"),
    Page("/{language}/"),
    Page("/nothing-here/", status=404),
    # Accounts
    Page("/accounts/signup/", "guest"),
    Page("/accounts/login/"),
    Page("/accounts/logout/", "account"),
    Page("/accounts/inactive/"),
    Page("/accounts/preferences/", "guest"),
    Page("/accounts/preferences/", "account"),
    Page("/accounts/email/", "account"),
    Page("/accounts/confirm-email/{confirmation}/"),
    Page("/accounts/password/change/", "account"),
    Page("/accounts/password/set/", "rival"),
    Page("/accounts/password/reset/"),
    Page("/accounts/password/reset/done/"),
    Page("/accounts/password/reset/key/{reset}/"),
    Page("/accounts/tokens/", "account"),
    Page("/accounts/delete/", "account"),
    Page("/players/{account_name}/", "account"),
    Page("/players/{rival_name}/", "account"),
    Page("/players/{guest_name}/", "guest"),
    # Notices
    Page("/notices/"),
    Page("/notices/", "account"),
    Page("/notices/settings/", "account", drawn="#push-state:not(:empty)"),
    Page("/notices/settings/", "guest"),
    Page("/notices/unsubscribe/{unsubscribe}/"),
    # Finding a match
    Page("/play/"),
    Page("/play/", "account"),
    Page("/play/ai/"),
    Page("/play/friend/"),
    Page("/play/here/", "guest"),
    Page("/play/holiday/", "account"),
    Page("/play/challenge/?opponent={rival_name}", "account"),
    Page("/i/{invitation}/"),
    Page("/i/{invitation}/", "rival"),
    Page("/i/{challenge}/", "account"),
    Page("/blocks/", "account"),
    Page("/following/"),
    Page("/following/", "account"),
    Page("/leaderboard/", "account"),
    Page("/ratings/"),
    # Matches
    Page("/m/{live}/", "account", drawn="#match[data-phase]"),
    Page("/m/{live}/", drawn="#match[data-phase]"),
    Page("/m/{by_days}/", "account", drawn="#match[data-phase]"),
    Page("/m/{one_device}/", "guest", drawn="#match[data-phase=move]"),
    Page("/m/{coached}/", "guest", drawn="#match[data-phase]"),
    Page("/m/{finished}/", "account", drawn=".card-figures"),
    Page("/m/{finished}/report/", "rival"),
    Page("/m/{finished}/replay/", "account", drawn=".review-summary"),
    Page("/m/{finished}/verify/", drawn="#verdict.good"),
    Page("/m/{live}/verify/"),
    Page("/import/", "account"),
    Page("/import/batches/{batch}/", "account"),
    Page("/m/{imported}/replay/", "account"),
    # Clubs and tournaments
    Page("/clubs/"),
    Page("/clubs/", "account"),
    Page("/clubs/new/", "account"),
    Page("/c/{club}/"),
    Page("/c/{club}/?tab=season", "account"),
    Page("/c/{club}/?tab=ratings", "rival"),
    Page("/c/{club}/members/", "account"),
    Page("/c/{club}/settings/", "account"),
    Page("/c/{club}/join/{club_invitation}/"),
    Page("/c/{private_club}/", "rival", status=403),
    Page("/tournaments/new/", "account"),
    Page("/t/{coming_event}/"),
    Page("/t/{coming_event}/desk/", "account"),
    Page("/t/{coming_event}/screen/"),
    Page("/t/{coming_event}/settings/", "account"),
    Page("/t/{swiss}/", "rival"),
    Page("/t/{swiss}/desk/", "account"),
    Page("/t/{swiss}/p/{pairing}/", "account"),
    Page("/t/{swiss}/log/"),
    Page("/t/{swiss}/screen/"),
    Page("/t/{swiss}/sheet/"),
    Page("/t/{knockout}/"),
    Page("/t/{knockout}/screen/"),
    Page("/t/{knockout}/sheet/"),
    # Study
    Page("/study/"),
    Page("/analysis/", drawn=".verdict"),
    Page("/play/on/", "guest"),
    Page("/play/on/?id=XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"),
    Page("/practice/"),
    Page("/practice/", "account"),
    Page("/practice/decks/", "account"),
    Page("/practice/decks/cube/", drawn=".board-svg"),
    Page("/practice/drill/prime/", drawn=".board-svg"),
    Page("/my-game/"),
    Page("/my-game/", "account"),
    Page("/my-game/?source=imported", "account"),
    Page("/my-game/names/", "account"),
    Page("/practice/saved/", "account", drawn=".board-svg"),
    Page("/practice/saved/all/"),
    Page("/practice/saved/all/", "account"),
    Page("/{language}/puzzle/", drawn=".board-svg"),
    Page("/{language}/puzzle/2026-12-01/", "account", drawn=".board-arrow"),
    Page("/{language}/puzzle/days/?month=2026-12", "account"),
    # The course
    Page("/{language}/learn/"),
    *(Page(f"/{{language}}/learn/{slug}/", drawn=_DRAWN.get(slug)) for slug in all_lessons()),
    Page("/{language}/learn/strategy-course/"),
    *(
        Page(f"/{{language}}/learn/strategy-course/{slug}/", drawn=_DRAWN.get(slug))
        for slug in _STRATEGY
    ),
    Page("/{language}/learn/rules/"),
    Page("/{language}/learn/glossary/"),
    Page("/admin/", "operator"),
    Page("/admin/fair-play/", "operator"),
]

# Data, fragments, redirections and the targets of forms.
NOT_PAGES = {
    "analysis-ask",
    "analysis-position",
    "account_reset_password_from_key_done",
    "api-asset",
    "api-reference",
    "become-bot",
    "block",
    "browser-texts",
    "coach-check",
    "coach-hint",
    "dice-record",
    "export-data",
    "follow",
    "healthz",
    "import-begin",
    "import-delete",
    "import-piece",
    "invitation-accept",
    "invitation-dismiss",
    "invitation-status",
    "lesson-answer",
    "lobby-lists",
    "manifest",
    "match-archive",
    "match-file",
    "match-moves",
    "match-sgf",
    "match-tournament",
    "metrics",
    "next-match",
    "position-picture",
    "practice-adopt",
    "practice-answer",
    "push-off",
    "push-on",
    "push-state",
    "practice-deck-answer",
    "practice-save",
    "practice-saved-answer",
    "practice-saved-remove",
    "puzzle-answer",
    "review",
    "review-card",
    "review-decision",
    "review-verdicts",
    "rollout",
    "set_language",
    "sitemap",
    "tournament-calendar",
    "tournament-estimate",
    "tournament-live",
    "tournament-qr",
    "tournament-results",
    "tournament-step",
    "token-revoke",
    "unblock",
    "unfollow",
}


def pages_of(world, language):
    """The pages with their paths filled in, and then those of the admin panel."""
    listed = [page._replace(path=page.path.format(language=language, **world)) for page in PAGES]
    return listed + [Page(path, "operator") for path in world["admin_paths"]]
