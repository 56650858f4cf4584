"""A tournament as files: its results, its date, and its link as a QR code."""

import csv
import io
import re
from datetime import timedelta

import segno

from .models import State, Tournament
from .selectors import estimate
from .selectors.overview import Overview

_COLUMNS = ("stage", "round", "player_a", "player_b", "score_a", "score_b", "winner", "how")
_LONGEST_SITTING = timedelta(hours=12)
# Where the list separator is a semicolon, a spreadsheet begins a new cell after one.
_AFTER_A_SEMICOLON = re.compile(r"""(?<=;)(?=[\s"]*[=+\-@])""")


def results_csv(overview: Overview) -> str:
    """A row for each pairing that has a result."""
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(_COLUMNS)
    for card in overview.cards:
        if card.how:
            a, b, *_ = *(_as_text(side.person.name) for side in card.sides), ""
            score_a, score_b, *_ = *(side.score for side in card.sides), None
            winner = _as_text(card.winner.name) if card.winner else ""
            writer.writerow([card.stage, card.round, a, b, score_a, score_b, winner, card.how])
    return output.getvalue()


def calendar_file(tournament: Tournament, players: int, link: str) -> bytes:
    """An event that lasts for days is entered as its first hour."""
    # Imported here, since it is slow to load and seldom needed.
    from icalendar import Calendar, Event

    assert tournament.starts_at is not None
    lasts = estimate.expected_time(tournament, players)
    is_one_sitting = lasts <= _LONGEST_SITTING and not tournament.league
    event = Event()
    event.add("uid", f"{tournament.pk}@tavlino")
    event.add("dtstamp", tournament.created_at)
    event.add("sequence", tournament.revision)
    event.add("summary", tournament.name)
    event.add("description", f"{tournament.description}\n\n{link}".strip())
    event.add("url", link)
    event.add("dtstart", tournament.starts_at)
    event.add("dtend", tournament.starts_at + (lasts if is_one_sitting else timedelta(hours=1)))
    event.add("status", "CANCELLED" if tournament.state == State.CANCELLED else "CONFIRMED")
    calendar = Calendar()
    calendar.add("prodid", "-//Tavlino//Tournaments//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return bytes(calendar.to_ical())


def qr_code(link: str) -> bytes:
    output = io.BytesIO()
    segno.make_qr(link, error="m").save(output, kind="svg", light="#fff", omitsize=True)
    return output.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a name as a formula, a number or a date."""
    name = _AFTER_A_SEMICOLON.sub("'", name)
    return name if name[:1].isalpha() else f"'{name}"
