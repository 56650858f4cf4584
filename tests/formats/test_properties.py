import contextlib
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from games.file_wording import describe
from games.formats.ids import Setup, read_id, write_gnubg_id, write_xgid
from games.formats.mat import read_match, write_match
from games.formats.pasted import read_match_or_id
from games.formats.problems import FormatError
from games.rules.codec import dump_event, load_event
from games.rules.position import CHECKERS
from games.rules.state import Phase
from tests.formats.matches import SAMPLE, as_a_file_holds, random_match

seeds = st.integers(0, 10**6)
FILES = [SAMPLE, write_match(("Ada", "Bo"), random_match(3, 3))]
WORDS = sorted({word for text in FILES for word in text.split()} | {"", "\n", "\t", "0", "Beavers"})


@settings(max_examples=20)
@given(seeds, st.sampled_from([1, 3, 5, 7]))
def test_a_match_comes_back_from_its_file(seed, length):
    events = random_match(seed, length)
    match = read_match(write_match(("Ada", "Bo"), events).encode())
    assert match.warnings == []
    assert as_a_file_holds(match.events) == as_a_file_holds(events)
    assert match.state.result == events[-1].state.result


@settings(max_examples=40)
@given(seeds, st.integers(1, 60))
def test_a_forfeit_comes_back_with_its_score(seed, after):
    events = random_match(seed, 7, forfeit_after=after)
    match = read_match(write_match(("Ada", "Bo"), events))
    assert match.warnings == []
    assert match.score == [min(points, 7) for points in events[-1].state.score]
    assert match.state.result.winner == events[-1].state.result.winner


@settings(max_examples=60)
@given(st.lists(st.text(max_size=40) | st.sampled_from(WORDS), min_size=2, max_size=2))
def test_no_name_changes_the_match(names):
    events = read_match(SAMPLE).events
    text = write_match(names, events)
    assert read_match(text.encode()).events == events
    assert len(text.splitlines()) == len(write_match(("Ada", "Bo"), events).splitlines())


@settings(max_examples=5)
@given(seeds)
def test_every_position_comes_back_from_both_ids(seed):
    def essence(state):
        dice = sorted(state.dice or ())
        return state.position, state.cube, state.score, state.crawford, state.awaited, dice

    for event in random_match(seed, 5):
        state = event.state
        playing = state.phase in (Phase.ROLL, Phase.MOVE, Phase.DOUBLED)
        if playing and all(checkers[0] < CHECKERS for checkers in state.position):
            for write in (write_xgid, write_gnubg_id):
                assert essence(read_id(write(Setup(state))).state) == essence(state)


@st.composite
def mangled(draw):
    pieces = re.split(r"(\s+)", draw(st.sampled_from(FILES)))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(pieces)))
        insert = draw(st.sampled_from(WORDS) | st.text(max_size=3))
        pieces[start : start + draw(st.sampled_from([0, 1, 1, 2, 12, 200]))] = [insert]
    return "".join(pieces)


@settings(max_examples=200)
@given(mangled())
def test_a_mangled_file_is_refused_in_words_or_is_a_sound_match(text):
    try:
        match = read_match(text)
    except FormatError as error:
        findings = [error.finding]
    else:
        findings = match.warnings
        assert match.state.result
        for event in match.events:
            assert load_event(dump_event(event)) == event
            assert all(sum(side) == CHECKERS and min(side) >= 0 for side in event.state.position)
        assert write_match(match.names, match.events)
    assert all(describe(finding) for finding in findings)


@given(st.binary(max_size=200) | st.from_regex(r"[A-Za-z0-9+/]{13}A:[A-Za-z0-9+/]{12}"))
def test_noise_is_refused_or_is_a_position(data):
    with contextlib.suppress(FormatError):
        setup = read_match_or_id(data, max_games=1)
        assert read_id(write_xgid(setup)).state.position == setup.state.position
