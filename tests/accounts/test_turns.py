import threading
import time

from accounts.turns import Rota, Turnstile


def drain(rota):
    order = []
    while rota:
        owner, job = rota.take()
        order.append(job)
        rota.finish(owner)
    return order


def test_owners_alternate_and_each_keeps_their_own_order():
    rota = Rota()
    for job in ("a1", "a2", "a3", "b1", "b2", "c1"):
        rota.add(job[0], job)
    assert drain(rota) == ["a1", "b1", "c1", "a2", "b2", "a3"]


def test_a_second_engine_goes_to_someone_who_has_none():
    rota = Rota()
    for job in ("a1", "a2", "a3", "b1"):
        rota.add(job[0], job)
    assert [rota.take()[1] for _ in range(4)] == ["a1", "b1", "a2", "a3"]


def test_a_newcomer_waits_only_for_the_job_in_hand():
    turnstile, order, threads = Turnstile(), [], []

    def enter(owner):
        with turnstile.turn(owner):
            order.append(owner)

    with turnstile.turn("greedy"):
        for count, owner in enumerate(["greedy"] * 3 + ["modest"], 1):
            threads.append(threading.Thread(target=enter, args=[owner]))
            threads[-1].start()
            while sum(map(len, turnstile._rota._waiting.values())) < count:
                time.sleep(0.01)
        assert order == []
    for thread in threads:
        thread.join()
    assert order == ["modest", "greedy", "greedy", "greedy"]
