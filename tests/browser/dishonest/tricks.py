"""Each trick stands in for one of the server's own functions, in a match against the AI."""

import os
from dataclasses import replace
from pathlib import Path

from games.fairness.seal import Share
from games.models import MoveRecord
from games.rules.actions import Verb
from games.rules.events import Event, Kind
from games.rules.position import START
from games.rules.state import Phase
from games.selectors import dice, messages
from games.services import play, sealing

AI = 1


def instead_of(module, name):
    honest = getattr(module, name)

    def install(trick):
        def either(*arguments):
            chosen = (Path(os.environ["TAVLINO_DATA"]) / "trick").read_text().split()
            return trick(honest, *arguments) if trick.__name__ in chosen else honest(*arguments)

        setattr(module, name, either)

    return install


def is_under_way(state):
    """Past the opening roll, however many ties came first."""
    return state.roll_due and state.phase is Phase.ROLL


@instead_of(play, "apply_until_roll")
def ask_before_the_ai_plays(honest, state, seat, action):
    if seat != AI or action.verb is not Verb.PLAY:
        return honest(state, seat, action)
    due = replace(state, phase=Phase.ROLL, turn=0, dice=None, roll_due=True)
    return [Event(Kind.ROLL_DUE, 0, due)]


@instead_of(messages, "_options")
def skip_an_index(honest, state, *others):
    options = honest(state, *others)
    if is_under_way(state):
        options["share"]["index"] += 1
    return options


@instead_of(sealing, "make_roll")
def move_the_checkers_after_the_share(honest, state, rolled):
    return honest(replace(state, position=START) if is_under_way(state) else state, rolled)


@instead_of(dice, "_place")
def publish_the_places_that_were_noted(honest, seq, roll):
    due = MoveRecord.objects.filter(seq=seq - 1).latest("pk").event
    return honest(seq, replace(roll, state=replace(roll.state, position=due.state.position)))


@instead_of(sealing, "take")
def unseal_after_the_share(honest, match, seat, word, seeds):
    is_chosen = isinstance(word, Share) and is_under_way(match.state)
    return honest(match, seat, sealing.Unseal() if is_chosen else word, seeds)


@instead_of(sealing, "rolls_from")
def unseal_without_asking(honest, match, state, seeds):
    if is_under_way(state):
        match.seal = match.seal.unsealed(0)
    return honest(match, state, seeds)


@instead_of(sealing, "is_agreed")
def publish_version_1(honest, match, seats):
    return False


@instead_of(play, "begin_next_game")
def change_to_version_1_after_the_seed(honest, match, now):
    match.stored_seal = None
    match.save(update_fields=["stored_seal"])
    return honest(match, now)
