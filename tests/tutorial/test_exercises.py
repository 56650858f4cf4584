"""Every exercise can be solved, and every wrong answer is refused for the right reason."""

from fractions import Fraction
from itertools import combinations_with_replacement

import pytest
from django.utils import translation

from games.rules.graph import step_graph
from games.rules.plays import legal_plays, step_for
from games.rules.position import BAR, CHECKERS, OFF, Position, side
from games.rules.state import MatchState
from tutorial import reference
from tutorial.course import facts, sample_match
from tutorial.course.exercises import Find, MalformedAnswerError, Place, Play, Question
from tutorial.course.lesson import all_lessons
from tutorial.course.parts import Diagram
from tutorial.course.scenes import scene

EXERCISES = {
    f"{lesson.slug}/{slug}": exercise
    for lesson in all_lessons().values()
    for slug, exercise in lesson.exercises.items()
}
RULES = [rule for section in reference.SECTIONS for rule in section.illustrated]

# Worked out apart from the rules package, which the exercises themselves ask.
RIGHT_CHOICES = {
    "opening/higher-die": "My opponent starts",
    "opening/tie": "We roll again",
    "must-play/no-play": "No",
    "hitting/closed-board": "0",
    "bearing-off/after-a-hit": "No",
    "gammons/none-off": "Gammon: 2",
    "gammons/one-off": "Single game: 1",
    "gammons/left-behind": "Backgammon: 3",
    "cube/ownership": "No",
    "cube/dropping": "2",
    "cube/gammon-times-cube": "8",
    "cube/take": "Take",
    "cube/drop": "Drop",
    "cube/double": "Yes",
    "matches/dead-cube": "No",
    "matches/crawford": "No",
    "matches/after-crawford": "Yes",
    "fair-dice/change-a-roll": "No",
    "strategy/pip-count": "15",
}
ONLY_PLAYS = {
    "moving/two-checkers": "13/8 13/10",
    "moving/one-checker": "24/18 18/13",
    "moving/doublets": "13/10 13/10 10/7 10/7",
    "must-play/both-dice": "8/2 24/22",
    "must-play/larger-die": "24/18",
    "hitting/two-on-the-bar": "25/22",
    "bearing-off/larger-die": "4/0 3/0",
    "bearing-off/stay-safe": "6/0 6/5",
    "strategy/safety": "18/14 14/8",
    "strategy/best-opening": "8/5 6/5",
}


@pytest.fixture(autouse=True)
def _in_english():
    with translation.override("en"):
        yield


def each(kind):
    names = [name for name, exercise in EXERCISES.items() if isinstance(exercise, kind)]
    return pytest.mark.parametrize("name", names)


def written(steps):
    return " ".join(f"{origin}/{target}" for origin, target in steps)


def test_the_course_has_enough_to_do():
    assert len(all_lessons()) >= 12
    assert len(EXERCISES) >= 30
    for lesson in all_lessons().values():
        slugs = [part.slug for part in lesson.parts if hasattr(part, "slug")]
        assert len(set(slugs)) == len(slugs) >= 2
    assert not {"rules", "glossary"} & set(all_lessons())


def test_every_scene_is_a_possible_position():
    parts = [part for lesson in all_lessons().values() for part in lesson.parts]
    for part in [*parts, *(rule.example for rule in RULES)]:
        if isinstance(state := getattr(part, "state", None), MatchState):
            position = state.position
            assert min(position.mine + position.theirs) >= 0, part
            assert not any(position.mine[n] and position.enemies_on(n) for n in range(1, BAR)), part
        if isinstance(part, Diagram) and part.arrows:
            plays = legal_plays(position, state.dice)
            assert position.after_all(map(step_between, part.arrows)) in plays, part


def step_between(points):
    return step_for(points[0], points[0] - points[1])


@each(object)
def test_the_solution_is_accepted(name):
    assert EXERCISES[name].fault(EXERCISES[name].solution) is None


@each(Question)
def test_a_question_has_one_right_choice(name):
    question = EXERCISES[name]
    labels = enumerate(question.choices.values())
    right = [str(label) for index, label in labels if question.fault(str(index)) is None]
    assert right == [RIGHT_CHOICES[name]]


@each(Find)
def test_only_the_points_asked_for_are_found(name):
    right = {point for point in range(BAR + 1) if EXERCISES[name].fault(str(point)) is None}
    assert right == {"board/home": {1, 2, 3, 4, 5, 6}, "board/their-six": {19}}[name]


@each(Place)
def test_only_the_starting_position_may_be_set_up(name):
    exercise = EXERCISES[name]
    tries = combinations_with_replacement((24, 13, 8, 7, 6), len(exercise.solution.split()))
    right = [points for points in tries if exercise.fault(" ".join(map(str, points))) is None]
    assert [{point: points.count(point) for point in points} for points in right] in (
        [{24: 2}],
        [{13: 5}],
        [{8: 3, 6: 5}],
    )


@each(Play)
def test_a_goal_parts_the_legal_plays(name):
    exercise = EXERCISES[name]
    plays = legal_plays(exercise.state.position, exercise.dice).values()
    faults = [exercise.fault(written(steps)) for steps in plays]
    if exercise.goal:
        assert {fault and str(fault) for fault in faults} == {None, str(exercise.goal.missed)}
    else:
        assert not any(faults)
    if name in ONLY_PLAYS:
        assert faults.count(None) == 1
        assert exercise.fault(ONLY_PLAYS[name]) is None


@each(Play)
def test_a_first_step_that_the_board_refuses_is_wrong(name):
    exercise = EXERCISES[name]
    for die, edges in step_graph(exercise.state.position, exercise.dice)["nodes"][0].items():
        for origin, outcome in edges.items():
            if not isinstance(outcome, int):
                assert exercise.fault(written([step_for(origin, die)]))


@pytest.mark.parametrize(
    ("name", "answer", "reason"),
    [
        ("board/their-six", "6", "That is your 6 point, and your opponent’s 19 point."),
        ("board/home", "25", "That is the bar."),
        ("setup/midpoint", "12 13 13 13 13", "These checkers do not start on the 12 point."),
        ("setup/near-home", "8 8 8 8 8 6 6 6", "The 8 point starts with 3 checkers."),
        ("moving/one-checker", "24/19 19/14", "The 19 point is blocked."),
        ("moving/doublets", "13/10 10/7", "Doublets give four moves"),
        ("must-play/both-dice", "8/6", "You can play both dice"),
        ("must-play/larger-die", "24/19", "it must be the larger"),
        ("must-play/larger-die", "24/18 18/13", "The 13 point is blocked."),
        ("hitting/hit", "13/7 13/11", "the blot on the 18 point is still there"),
        ("hitting/two-on-the-bar", "25/22 13/7", "must enter first"),
        ("bearing-off/first-checker", "4/0 2/0", "Bring all your checkers home"),
        ("bearing-off/larger-die", "1/0 3/0", "only from your highest point"),
        ("bearing-off/stay-safe", "6/0 1/0", "could be hit"),
        ("fair-dice/change-a-seed", sample_match.SEEDS.server, "still the real seed"),
        ("fair-dice/change-a-seed", "7c1", "exactly 64 characters"),
    ],
)
def test_a_wrong_try_says_why(name, answer, reason):
    assert reason in str(EXERCISES[name].fault(answer))


@each((Find, Place, Play, Question))
@pytest.mark.parametrize("answer", ["", "six", "-1", "1.5", "٣", "1 " * 99 + "1", "6\n"])
def test_nonsense_is_not_an_answer(name, answer):
    with pytest.raises(MalformedAnswerError):
        EXERCISES[name].fault(answer)


def test_the_cube_lesson_counts_its_rolls_rightly():
    assert facts.last_roll_chance(EXERCISES["cube/take"].state.position.flipped()) * 36 == 36 - 11
    assert facts.last_roll_chance(EXERCISES["cube/drop"].state.position.flipped()) * 36 == 36 - 2
    assert facts.last_roll_chance(EXERCISES["cube/double"].state.position) * 36 == 19


def test_an_offered_cube_shows_its_new_value():
    assert EXERCISES["cube/take"].diagram.drawing["cube"].value == 2


def test_one_chance_in_four_is_the_least_to_take():
    assert facts.last_roll_chance(Position(side({6: 1}), side({1: 1}))) == Fraction(3, 4)
    assert facts.should_take_last_roll(scene({1: 1}, {6: 1}))
    assert not facts.should_take_last_roll(scene({1: 1}, {5: 1}))


def test_a_finished_scene_has_a_winner():
    for exercise in EXERCISES.values():
        if getattr(exercise, "fact", None) in (facts.points_won, facts.may_double_next_game):
            assert [checkers[OFF] for checkers in exercise.state.position].count(CHECKERS) == 1
