"""What each strategy lesson says in numbers, with every number worked out afresh.

Each function yields phrases that must stand in its lesson's English text.
"""

from dataclasses import replace
from fractions import Fraction
from statistics import mean

from games.engine import native, results
from games.rules.plays import dice_to_play, legal_plays
from games.rules.position import BAR, CHECKERS, OFF, START, Position, side
from games.rules.state import Win
from tests.tutorial.measures import ROLLS, Measures, after, percent, whole_game
from tutorial.course import facts, figures
from tutorial.course.scenes import scene

SPELT = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
ALL = len(ROLLS)


def with_any(*numbers):
    return [dice for dice in ROLLS if set(dice) & set(numbers)]


def named(rolls):
    return sorted({f"{max(dice)}-{min(dice)}" for dice in rolls})


def combinations(measures, *numbers):
    """The hitting rolls that contain none of these numbers."""
    return named(set(measures.hitting_rolls) - set(with_any(*numbers)))


def distance(measures):
    """From the rearmost enemy checker to the nearest blot in front of it."""
    mine, theirs = measures.position
    enemy = BAR - max(point for point, count in enumerate(theirs) if count)
    return min(point for point in range(enemy + 1, BAR) if mine[point] == 1) - enemy


def open_shots(pips_away):
    return Measures(Position(side({1 + pips_away: 1}), side({24: 1}))).shots


def equity(p):
    winning = facts.last_roll_chance(p.before("last-roll").position) * ALL
    gain = winning - (ALL - winning)
    yield f"Of the {ALL} rolls, {winning} bear off your last checker"
    yield f"after the other {ALL - winning} you lose"
    # The choices: the chance of losing, the equity and the chance of winning.
    yield "\n".join(f"+{float(rolls / ALL):.2f}" for rolls in (ALL - winning, gain, winning))
    yield f"You gain {gain} points in {ALL} games"
    yield f"60 times in 100 and lose a point the other {100 - 60}, you gain {60 - 40} points"
    yield f"the equity is +{(60 - 40) / 100:.2f}"
    yield f"gives up {results.ERROR:.3f} or more"
    yield f"from {results.BLUNDER:.3f} it is"
    yield f"more than {results.ERROR:.3f}, but less than {results.BLUNDER:.3f}"


def shots(p):
    one, two = len(with_any(4)), len(with_any(3, 5))
    direct, blocked, double = map(p.before, ("direct", "blocked", "double-shot"))
    yield f"in {ALL} ways"
    yield f"of the {ALL} rolls"
    yield f"appears in {one} of the rolls"
    yield f"start with {one}."
    yield f"It is {distance(direct)} pips away. Count every roll"
    ones, twos, mixed = combinations(direct, 4)
    yield f"There are {one} rolls with a 4. Add {mixed} twice, {twos} and {ones}"
    yield f"{ones}, and you have {direct.shots}"
    yield f"It is {distance(blocked)} pips away. Try"
    [left] = combinations(blocked)
    yield f"Only {left} is left, which is {blocked.shots} rolls"
    yield f"start with {two} rolls"
    ones, first, second = combinations(double, 3, 5)
    yield f"A 3 or a 5 comes in {two} rolls. Add {first} and {second}, twice each"
    yield f"and {ones}, and you have {double.shots}"
    far = p.after("stay-far")
    yield f"is {distance(far)} pips away, and only {far.shots} rolls"
    yield f"in direct range, and {p.after('stay-far', '11/7 11/6').shots} rolls hit"
    yield f"only the {p.after('come-closer').shots} rolls with a {distance(p.after('come-closer'))}"
    for trap in p.exercises["come-closer"].traps:
        stayed = p.after("come-closer", trap)
        yield f"also by {combinations(stayed, 5)[0]}, which is {stayed.shots} rolls"
    near = [open_shots(pips) for pips in range(1, 7)]
    yield f"between {min(near)} and {max(near)} times in {ALL}"
    yield f"hits {max(map(open_shots, range(7, 24)))} times at most"


def openings(p):
    rolls = len(named(dice for dice in ROLLS if dice[0] != dice[1]))
    yield f"only {rolls} opening rolls"
    yield f"the other {rolls - len(['3-1', '4-2', '5-3', '6-1', '6-5'])} rolls"
    yield f"gives you {SPELT[p.after('six-one').prime]} points in a row"
    yield f"puts you {p.after('six-five').lead} pips ahead"
    # This play leaves the same blot, and no other.
    yield f"Only {after(scene(dice=(3, 1)), '13/9').shots} rolls hit the blot on the 9 point"
    slotted = p.after("five-one", "13/7")
    yield f"{distance(slotted)} pips from your opponent’s back checkers"
    yield f"where {slotted.shots} rolls hit it"
    yield f"on the 18 point, you lose only {BAR - 18} pips"


def _rolls_that_make(point, position):
    return named(
        dice
        for dice in ROLLS
        if dice[0] != dice[1] and any(end.mine[point] > 1 for end in legal_plays(position, dice))
    )


def points(p):
    [only] = _rolls_that_make(5, START)
    yield f"only {only} makes your 5 point"
    _same, *more, last = _rolls_that_make(5, p.before("point-before-safety").position)
    yield f"{', '.join(more)} and {last} make it too"
    yield f"only {p.after('builders').shots} rolls hit one of them"
    yield f"is hit by only {p.after('point-before-safety').shots} rolls"


def safe_or_bold(p):
    yield f"costs your opponent {p.after('hit-first').theirs - p.before('hit-first').theirs} pips"
    yield f"was {p.before('hit-two').lead or 'level'}"
    yield f"and now you lead by {p.after('hit-two').lead} pips"
    single = p.after("tempo", "13/8 13/7*")
    yield f"Only {p.after('tempo').shots} rolls hit you, instead of {single.shots}"
    bold, safe = p.before("bold"), p.before("safe")
    yield f"You have {bold.home_points} home points against {bold.other.home_points}"
    yield f"wins a gammon in {p.after('bold').gammons} per cent"
    yield f"has {safe.other.home_points} home points against your {safe.home_points}"
    yield f"13/8 leaves {SPELT[p.after('safe').position.mine.count(1)]} blot"


def anchors(p):
    made, missed = p.after("make-it"), p.after("make-it", "8/3 6/3")
    yield f"in {made.gammons_lost} per cent of games, against {missed.gammons_lost} after"
    yield f"with {SPELT[p.after('both-sides').position.mine.count(1)]} blot anywhere"
    yield f"and leave {SPELT[p.after('keep-it').position.mine.count(1)]} blot"


def primes_and_blitzes(p):
    yield f"into a prime of {SPELT[p.after('fill-the-gap').prime]}"
    yield f"{SPELT[p.after('full-prime').prime].title()} points in a row"
    for each in p.before("edge"), p.before("edge").other:
        yield f"Each side has a prime of {SPELT[each.prime]} points"
    yield f"that is {len(with_any(6))} rolls each turn"
    blitz = p.after("start-the-blitz")
    on_bar = SPELT[blitz.position.theirs[BAR]].title()
    yield f"{on_bar} checkers are on the bar against {SPELT[blitz.home_points]} home points"
    yield f"gammon in {p.after('press-on').gammons} per cent"


def holding_and_back_games(p):
    yield f"You are {-p.before('build-while-you-wait').lead} pips behind. Play 6-1"
    yield f"gives you {SPELT[p.after('build-while-you-wait').home_points]} home points"
    yield f"you trail, by {p.after('stay').mine} pips to {p.after('stay').theirs}"
    yield f"You were {-p.before('go').lead} pips behind"
    yield f"you lead, by {p.after('go').mine} pips to {p.after('go').theirs}"
    state = p.state("clear-from-the-rear")
    safe = [play for play in figures.written_plays(state) if not after(state, play).shots]
    yield f"{SPELT[len(safe)].title()} plays leave no blot"
    kept = p.after("keep-both-anchors")
    yield f"all {SPELT[kept.home_points]} home points. You are {-kept.lead} pips behind"
    yield f"still win {kept.wins} per cent"


def race(p):
    yield f"an average roll moves about {mean(sum(dice_to_play(dice)) for dice in ROLLS):.0f}"
    counted = p.before("count")
    midpoint = 13 * counted.position.mine[13]
    pairs = 2 * sum(range(4, 9))
    yield (
        f"The five pairs are {pairs}. The midpoint adds {midpoint}, and the two spare checkers "
        f"{counted.mine - pairs - midpoint}, which makes {counted.mine}"
    )
    compared = p.before("compare")
    shared = sum(
        point * min(pair) for point, pair in enumerate(zip(*compared.position, strict=True))
    )
    yield (
        f"come to {compared.mine - shared}, and your opponent’s to {compared.theirs - shared}, "
        f"so you lead by {compared.lead}"
    )
    clear = p.after("break-contact")
    yield f"You lead by {clear.mine} pips to {clear.theirs}"
    yield f"A lead of {p.before('too-soon').lead} pips in {p.before('too-soon').mine}"
    enough = p.before("enough")
    yield f"by {enough.lead} pips in {enough.mine}, which is about {enough.lead_percent} per cent"
    yield f"You trail by {p.before('close-enough').lead_percent} per cent, which is within"
    yield f"You trail by {p.before('too-far').lead_percent} per cent, which is well past"
    double, take = RACE_RULE
    yield f"your lead is about {double} per cent"
    yield f"the lead is about {take} per cent"
    yield f"short of {double} per cent"
    yield f"a lead of {double} per cent, and take up to {take}"


RACE_RULE = 8, 12
"""A rule of thumb, which `test_strategy_engine.py` puts to the engine."""


def bearing_off_well(p):
    yield f"You have {CHECKERS - p.after('take-them-off').position.mine[OFF]} checkers left"
    best, *rest = figures.plays(p.state("avoid-the-gammon")).values()
    least = min(play["chances"]["lose_gammon"] for play in rest)
    yield f"is now {percent(best['chances']['lose_gammon'])} per cent"
    yield f"any other play leaves at least {percent(least)}"
    yield f"a blot that {p.after('safety-first', '6/off 2/off').shots} rolls hit"


TAKE_POINT = 22
"""With a live cube. `test_strategy_engine.py` puts it to the engine."""


def doubling(p):
    ahead, threats, anchor = map(p.before, ("only-ahead", "threats", "anchor"))
    primed, blitzed = p.before("primed"), p.before("blitzed")
    yield f"You lead by {ahead.lead} pips"
    yield f"You win {ahead.wins} per cent of games, which is not enough"
    yield f"{SPELT[threats.home_points]} home points against {SPELT[threats.other.home_points]}"
    yield f"You win {threats.wins} per cent of games, and {threats.gammons} per cent are gammons"
    even = next(chance for chance in range(100) if 2 * (2 * Fraction(chance, 100) - 1) >= -1)
    yield f"it is {even} per cent on the last roll. Earlier it is nearer {TAKE_POINT}"
    yield f"You win {anchor.wins} per cent of games, mostly"
    yield f"lose a gammon in only {anchor.gammons_lost}."
    yield (
        f"a prime of {SPELT[primed.other.prime]} points, you win only {primed.wins} per cent of "
        f"games, and lose a gammon in {primed.gammons_lost}."
    )
    yield f"A drop costs {Win.SINGLE:d} point and a single loss after taking costs {2 * Win.SINGLE}"
    yield f"a gammon costs {2 * Win.GAMMON}"
    yield f"You win {blitzed.wins} per cent of games, which would be plenty"
    yield f"lose a gammon in {blitzed.gammons_lost}, and"
    yield f"You win a gammon in {p.before('too-good').gammons} per cent"


def match_equity(away, their_away):
    return percent(native.match_chance(away, their_away, False))


def match_score(p):
    def needs(name):
        return p.state(name).away(0), p.state(name).away(1)

    for name in "two-each", "only-the-win-counts":
        for away in needs(name):
            yield f"Each of you needs {away} point"
    for name in "leader", "trailer", "gammon-wins-the-match":
        yield "ou need {} points and your opponent {}.".format(*needs(name))
    wins = p.before("two-each").wins
    yield f"You win this race {wins} times in 100"
    yield f"A drop leaves you {100 - match_equity(1, 2)} per cent, and a take only {wins}"
    yield f"you get one in {p.before('leader').gammons} per cent"
    yield f"You win only {p.before('trailer').wins} per cent"
    yield f"exactly the {2 * Win.GAMMON} points"
    last = p.state("nothing-to-lose")
    yield f"only {facts.last_roll_chance(last.position) * ALL} of your {ALL} rolls win"
    yield f"With the cube at {2 * last.cube.value}"
    yield f"wins {p.after('only-the-win-counts').wins} per cent"


def whole_game_notes(p):
    game = whole_game()
    yield f"At {SPELT[len(p.exercises)]} turning points"
    yield f"You lead by {p.after('hit-and-anchor').lead} pips, and cannot"
    yield f"You lead by {p.after('leave-together').lead} pips, so the anchor"
    cube = p.before("the-cube")
    yield f"You lead by {cube.lead} pips, have more"
    yield f"You win {cube.wins} per cent"
    yield f"your opponent wins {100 - cube.wins} per cent"
    played = {move.play: after(state, move.play) for state, move in game if state.dice}
    yield f"It leaves {played['13/8 13/7*'].shots} shots"
    yield f"but this leaves {SPELT[played['8/2 7/2'].shots]} shot"
    yield f"It costs only {p.after('pay-now').shots} shots"
    yield f"has {SPELT[played['14/13 6/4'].row]} points in a row"
    yield f"the prime is {SPELT[played['13/8 6/2'].row]} points long"
    yield f"{SPELT[played['6/off(3) 5/off'].position.mine[OFF]]} checkers are off"
    state, move = game[-1]
    points_won = facts.points_won(replace(state, position=after(state, move.play).position))
    yield f"with the cube at {state.cube.value}, which is {points_won} points"


CLAIMS = {
    "equity": equity,
    "shots": shots,
    "openings": openings,
    "points": points,
    "safe-or-bold": safe_or_bold,
    "anchors": anchors,
    "primes-and-blitzes": primes_and_blitzes,
    "holding-and-back-games": holding_and_back_games,
    "race": race,
    "bearing-off-well": bearing_off_well,
    "doubling": doubling,
    "match-score": match_score,
    "whole-game": whole_game_notes,
}
