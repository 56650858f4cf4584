"""Playing sealed matches through the real services."""

import random

from accounts.guests import create_guest
from games.fairness.dice import new_seed, seat_commitment, shares_up_to
from games.fairness.seal import Share
from games.models import Terms
from games.rules.state import Phase
from games.services import play, seeding, seeds
from games.services.matches import create_match
from games.services.sealing import Unseal
from tests.play import act, next_game, random_action


class Devices:
    """The people's devices at a match whose first roll is due. Each offers to seal it."""

    def __init__(self, occupants=None, length=3, offers=(True, True), **terms):
        occupants = occupants or [create_guest(), create_guest()]
        terms = {"sealed": not any(isinstance(who, int) for who in occupants)} | terms
        self.match = match = create_match(Terms(length, **terms), occupants)
        people = match.seats.filter(level=None).values_list("number", flat=True)
        self.chains = {seat: shares_up_to(match.id, seat, new_seed()) for seat in people}
        for seat in (0, 1):
            seeding.mark_ready(match.id, seat)
        for seat, chain in self.chains.items():
            seeding.commit(match.id, seat, seat_commitment(match.id, seat, chain[0]), offers[seat])
        for seat, chain in self.chains.items():
            seeding.release(match.id, seat, chain[0])
        match.refresh_from_db()

    def share(self, seat, index=None):
        index = self.match.seal.next_index if index is None else index
        return Share(index, self.chains[seat][index])

    def send(self, seat, word):
        try:
            return play.act(self.match.id, seat, word, 0, "")
        finally:
            self.match.refresh_from_db()

    def release(self, seat):
        return self.send(seat, self.share(seat))

    def unseal(self, seat):
        return self.send(seat, Unseal())

    def answer(self):
        """Release shares until no roll is due."""
        while self.match.state.roll_due:
            self.release(self.match.awaited_seats[0])
        return self.match

    def decisions(self, seed=0):
        """Play at random to the revealed seed, stopping before each decision."""
        match, rng = self.match, random.Random(seed)
        while not self.answer().is_over:
            if match.state.phase is Phase.GAME_OVER:
                next_game(match)
            else:
                yield match.state
                act(match, random_action(match.state, rng))
        seeds.reveal(match.id)
        match.refresh_from_db()

    def play_out(self):
        for _ in self.decisions():
            pass
        return self.match
