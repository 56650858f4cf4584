"""The strategy course against its stored figures, which `test_strategy_engine.py` confirms."""

import re
from dataclasses import fields, is_dataclass

import pytest
from django.template.defaultfilters import floatformat
from django.utils import translation
from django.utils.functional import Promise

from games.engine.validation import find_flaw
from games.facts.cube import best_action
from tests.tutorial import claims
from tests.tutorial.measures import PROBLEMS, Problems
from tutorial import guide, reference
from tutorial.course import figures
from tutorial.course.exercises import MalformedAnswerError, Question
from tutorial.course.lesson import all_lessons, lessons_of_both_courses, strategy_lessons
from tutorial.course.parts import Table
from tutorial.course.problems import BestPlay, CubeDecision

CLEAR_MARGIN = 0.05
OPENING_MARGIN = 0.025
"""The opening rolls cannot be composed to be clearer. A wrong play is still an error."""

# Numbers that name something, and count nothing.
NAMES = [
    re.compile(r"\b\d-\d\b|(?:\d+|bar)(?:/(?:\d+|off)\*?)+(?:\(\d\))?"),
    re.compile(r"\b(?:\d+, )*\d+ (?:and|or) \d+ points?\b"),
    re.compile(r"\b(?:[Tt]he|[Yy]our|their|crowded) \d+ point\b"),
    re.compile(r"\b(?:[Aa]|[Tt]he|any|best) [1-6]\b(?! (?:pips|rolls|points|per)\b)"),
]


@pytest.fixture(autouse=True)
def _in_english():
    with translation.override("en"):
        yield


def each(kind):
    names = [name for name, problem in PROBLEMS.items() if isinstance(problem, kind)]
    return pytest.mark.parametrize("name", names)


def texts_in(value):
    if isinstance(value, Promise):
        yield value
    elif is_dataclass(value):
        yield from texts_in([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, dict):
        yield from texts_in(list(value.values()))
    elif isinstance(value, tuple | list):
        for item in value:
            yield from texts_in(item)


def table_in(slug):
    [table] = [part for part in strategy_lessons()[slug].parts if isinstance(part, Table)]
    return table.rows


def test_the_course_has_enough_to_do():
    assert len(strategy_lessons()) >= 10
    assert not set(strategy_lessons()) & set(all_lessons())
    for lesson in strategy_lessons().values():
        slugs = [part.slug for part in lesson.parts if hasattr(part, "slug")]
        assert len(set(slugs)) == len(slugs) >= 5
        for exercise in lesson.exercises.values():
            assert find_flaw(exercise.state) is None, exercise.slug
            assert exercise.fault(exercise.solution) is None, exercise.slug


@each(BestPlay)
def test_the_answer_is_the_best_play_by_a_clear_margin(name):
    problem = PROBLEMS[name]
    plays = figures.plays(problem.state)
    assert next(iter(plays)) == problem.answers[0]
    assert set(plays) == set(figures.written_plays(problem.state)) >= set(problem.traps)
    margin = OPENING_MARGIN if name.startswith("openings/") else CLEAR_MARGIN
    for notation, play in plays.items():
        assert play["loss"] < 0.015 if notation in problem.answers else play["loss"] >= margin


@each(BestPlay)
def test_every_wrong_play_is_told_its_cost_and_a_reason(name):
    problem = PROBLEMS[name]
    for notation, play in figures.plays(problem.state).items():
        fault = problem.fault(" ".join(f"{origin}/{target}" for origin, target in play["steps"]))
        if notation in problem.answers:
            assert fault is None
            continue
        price, reason = fault.split(" of equity. ")
        assert price.startswith(f"“{notation}” is ")
        assert price.endswith(f"costs {floatformat(play['loss'], 3)}")
        assert reason == problem.traps.get(notation, reason)
        assert reason not in ("", problem.hint)


@each(CubeDecision)
def test_the_cube_action_is_right_by_a_clear_margin(name):
    problem = PROBLEMS[name]
    assert best_action(problem.state, problem.analysis) == problem.answer
    assert problem.cost >= CLEAR_MARGIN
    fault = problem.fault(str(1 - int(problem.solution)))
    assert fault.endswith(f"costs {problem.cost:.3f} of equity. {problem.trap}")


def test_a_wrong_try_in_full():
    assert PROBLEMS["openings/six-five"].fault("24/18 13/8") == (
        "“24/18 13/8” is an error: it costs 0.052 of equity. That leaves the checker open to "
        "attack, when it could have gone on to safety."
    )
    assert PROBLEMS["openings/six-five"].fault("24/19 13/7") == "The 19 point is blocked."
    for name in "openings/six-five", "doubling/threats":
        with pytest.raises(MalformedAnswerError):
            PROBLEMS[name].fault("7")


def test_the_questions_have_these_answers():
    right = {
        f"{lesson.slug}/{slug}": str(list(question.choices.values())[int(question.solution)])
        for lesson in strategy_lessons().values()
        for slug, question in lesson.exercises.items()
        if isinstance(question, Question)
    }
    assert right == {
        "equity/last-roll": "+0.50",
        "equity/read-the-table": "Error",
        "shots/direct": "15",
        "shots/blocked": "2",
        "shots/double-shot": "25",
        "race/count": "111",
        "race/compare": "5",
    }


@pytest.mark.parametrize("slug", strategy_lessons())
def test_every_number_that_a_lesson_states_is_right(slug):
    text = "\n".join(map(str, texts_in(strategy_lessons()[slug])))
    phrases = [
        re.compile(rf"(?<!\d){re.escape(phrase)}(?!\d)")
        for phrase in claims.CLAIMS[slug](Problems(slug))
    ]
    assert [phrase.pattern for phrase in phrases if not phrase.search(text)] == []
    known = [found.span() for pattern in (*phrases, *NAMES) for found in pattern.finditer(text)]
    unchecked = [
        text[max(number.start() - 30, 0) : number.end() + 20]
        for number in re.finditer(r"\d+", text)
        if not any(start <= number.start() < end for start, end in known)
    ]
    assert unchecked == []


def test_the_tables_of_shots_and_of_match_equity():
    shots = dict(table_in("shots"))
    assert shots == {distance: claims.open_shots(distance) for distance in range(1, 13)}
    for away, their_away, chance in table_in("match-score"):
        assert chance == claims.match_equity(away, their_away)


@pytest.mark.parametrize("language", ["es", "eu"])
def test_a_translation_states_the_same_numbers(language):
    def numbers(text):
        # Basque may spell out "one point", and either language may repeat a number.
        return set(re.findall(r"\d+", str(text))) - {"1"}

    texts = list(texts_in([lessons_of_both_courses(), reference.SECTIONS, guide.NOTES]))
    english = list(map(numbers, texts))
    with translation.override(language):
        pairs = zip(texts, english, strict=True)
        assert [str(text) for text, stated in pairs if numbers(text) != stated] == []
