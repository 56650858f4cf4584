"""Answers to a shipped position, as the browser sends them."""

from games.rules.plays import legal_plays


def written(steps):
    return " ".join(f"{origin}/{target}" for origin, target in steps)


def listed(solved, rank=0):
    return written(solved.plays[rank]["steps"])


def unlisted(solved):
    plays = legal_plays(solved.state.position, solved.state.dice).values()
    return written(next(steps for steps in plays if solved.rank(steps) is None))
