"""What each entrant has done in the main stage."""

from collections import Counter
from dataclasses import dataclass, field

from .event import Event, Format, Stage


@dataclass
class Record:
    wins: int = 0
    losses: int = 0
    byes: int = 0
    difference: int = 0
    """Points scored less points conceded."""
    out_in: int | None = None
    """With lives or in a knockout, the round in which they were eliminated or last took part."""
    met: Counter[int] = field(default_factory=Counter)
    beat: Counter[int] = field(default_factory=Counter)


def records(event: Event) -> dict[int, Record]:
    lives = 1 if event.plan.format is Format.KNOCKOUT else event.plan.lives
    found = {each.number: Record(losses=each.missed) for each in event.entrants}
    last_round = {each.number: each.missed for each in event.entrants}
    for pairing in sorted(event.in_stage(Stage.MAIN), key=lambda each: each.round):
        if (result := pairing.result) is None:
            continue
        for side, number in enumerate(pairing.players):
            record, opponent = found[number], pairing.opponent_of(number)
            last_round[number] = pairing.round
            if opponent is None:
                record.byes += 1
            else:
                record.met[opponent] += 1
                record.beat[opponent] += number == result.winner
            if result.score:
                record.difference += result.score[side] - result.score[1 - side]
            if number == result.winner:
                record.wins += 1
            else:
                record.losses += 1
                if record.losses == lives:
                    record.out_in = pairing.round
    for number in event.withdrawn if lives else ():
        if found[number].out_in is None:
            found[number].out_in = last_round[number]
    return found
