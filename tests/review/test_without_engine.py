"""A real site with no engine says so wherever the engine would have been used."""

import json

import pytest

from tests.asking import ask_engine
from tests.client import Visitor
from tests.engine.absent import without_engine
from tests.production.watch import eventually
from tests.review.sample import SHORT_MATCH
from tests.server import Site

ABSENT = "its engine is not installed"
OPENING = "/analysis/?id=XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("no-engine")
    with Site(folder, **without_engine(folder / "hidden")) as running:
        yield running


@pytest.fixture
def visitor(site):
    visitor = Visitor(site.url)
    visitor.opener.addheaders.append(("Accept-Language", "en"))
    eventually(lambda: ABSENT in visitor.get("/play/ai/"))
    return visitor


@pytest.mark.parametrize("path", ["/", "/analysis/", "/practice/"])
def test_the_page_says_so_and_offers_no_match_against_the_ai(visitor, path):
    page = visitor.get(path)
    assert ABSENT in page.partition("<h1")[2].partition("<dialog")[0]
    assert 'action="/play/ai/"' not in page


def test_a_question_is_answered_with_the_reason(visitor, client, db):
    form = client.get(OPENING).context["form"]
    fields = {field.name: field.value() for field in form if field.value() is not None}
    status, answer = ask_engine(visitor, "/analysis/ask/", **fields)
    assert (status, ABSENT in answer["error"]) == (503, True)


def test_a_review_waits_for_nothing_and_is_graded_once_the_engine_comes(site, visitor):
    def review():
        return json.loads(visitor.get(replay.replace("replay", "review")))

    replay = visitor.post("/import/", text=SHORT_MATCH)
    assert (review()["settled"], ABSENT in review()["progress"]) == (True, True)
    site.kill()
    del site.environment["PYTHONPATH"]
    site.start()
    eventually(lambda: review()["settled"])
    assert (review()["progress"], bool(review()["mistakes"])) == ("", True)
