import re

import pytest
from django.conf import settings
from django.contrib.sitemaps.views import sitemap
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from accounts.guests import create_guest
from accounts.limits import RateLimitedError
from accounts.models import Player
from games.engine.analysis import assess_play
from games.facts.reasons import Fact
from games.rules.position import Step
from tutorial import ideas, players, reference
from tutorial.course.lesson import all_lessons, strategy_lessons
from tutorial.course.scenes import scene
from tutorial.glossary import TERMS
from tutorial.models import SolvedExercise
from tutorial.sitemaps import SITEMAPS
from tutorial.templatetags.course import typeset

pytestmark = pytest.mark.django_db

LANGUAGES = [code for code, _ in settings.LANGUAGES]
PAGES = ["", "rules/", "glossary/", *(f"{slug}/" for slug in all_lessons())]
PAGES += ["strategy-course/", *(f"strategy-course/{slug}/" for slug in strategy_lessons())]


def answer(client, exercise, text, language="en"):
    return client.post(f"/{language}/learn/{exercise}/answer/", {"answer": text})


def solved(player):
    return {str(each) for each in player.solved_exercises.all()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_has_a_title_a_language_and_its_alternatives(client, language):
    titles = set()
    for page in PAGES:
        html = client.get(f"/{language}/learn/{page}").text
        titles.add(re.search(r"<title>(.+) · Tavlino</title>", html)[1])
        assert f'<html lang="{language}"' in html
        for other in LANGUAGES:
            assert f'hreflang="{other}" href="http://testserver/{other}/learn/{page}"' in html
        assert not re.search(r"(?<!\d)\*|\|", html[html.index("<main") : html.index("</main>")])
    assert len(titles) == len(PAGES)
    assert not Player.objects.exists()


def test_the_sitemap_has_every_page_in_every_language(rf):
    xml = sitemap(rf.get("/sitemap.xml"), SITEMAPS).render().text
    assert set(re.findall(r"<loc>http://testserver(.+?)</loc>", xml)) == {
        f"/{language}/learn/{page}" for language in LANGUAGES for page in PAGES
    }


def test_the_rules_have_their_diagrams_without_a_script(client):
    html = client.get("/eu/learn/rules/").text
    rules = sum(len(section.rules) for section in reference.SECTIONS)
    assert html.count("board-diagram") + html.count("<table") == rules > 25
    assert "tutorial/lesson.js" not in html


def test_the_glossary_gives_each_term_in_every_language(client):
    entries = client.get("/es/learn/glossary/").context["entries"]
    assert len(entries) == len(TERMS)
    assert entries[0].term == "abandonar"
    assert entries[0].elsewhere == [("eu", "Euskara", "amore eman"), ("en", "English", "resign")]


def test_a_term_is_marked_and_the_rest_stays_text():
    with translation.override("es"):
        assert typeset("la *golpeas|hit* <b>") == (
            'la <a href="/es/learn/glossary/#term-hit"><dfn>golpeas</dfn></a> &lt;b&gt;'
        )
        assert "dfn" not in typeset("8/3*(2) 6/1*(2) 20/16*/15*")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_term_leads_to_its_entry_in_the_glossary(client, language):
    glossary = client.get(f"/{language}/learn/glossary/").text
    pages = "".join(client.get(f"/{language}/learn/{page}").text for page in PAGES)
    keys = set(re.findall(rf'href="/{language}/learn/glossary/#(.*?)"', pages))
    assert len(keys) > 50
    assert keys <= set(re.findall(r'<div id="(.+?)">', glossary))


def test_every_fact_of_a_review_leads_to_a_lesson_and_a_term():
    for fact in Fact:
        lessons, terms = ideas.reading(scene("24 13x6 8x3 6x5"), [fact])
        assert len(lessons) == len(terms) == 1


@pytest.mark.parametrize(
    ("state", "is_cube", "slugs"),
    [
        (scene(dice=(2, 1)), False, ["openings"]),
        (scene("24 13x6 8x3 6x5", dice=(2, 1)), False, ["equity"]),
        (scene(), True, ["doubling"]),
        (scene(length=5), True, ["doubling", "match-score"]),
    ],
)
def test_a_mistake_that_no_fact_explains_leads_to_a_lesson_too(state, is_cube, slugs):
    assert [lesson.slug for lesson in ideas.reading(state, [], is_cube=is_cube).lessons] == slugs


@pytest.mark.slow
def test_a_mistake_links_to_the_lesson_that_teaches_its_idea():
    state = scene(dice=(3, 1))
    context = {"state": state, "grade": assess_play(state, (Step(13, 10), Step(10, 9)))}
    with translation.override("eu"):
        html = render_to_string("review/verdict.html", context)
    assert 'href="/eu/learn/strategy-course/points/"' in html
    assert 'href="/eu/learn/glossary/#term-make-a-point"' in html


def test_each_course_keeps_its_own_progress(client):
    assert answer(client, "openings/six-five", "24/18 18/13").json()["solved"]
    assert client.get("/en/learn/strategy-course/").context["begun"]
    assert not client.get("/en/learn/").context["begun"]
    assert client.get("/en/learn/openings/").status_code == 404


def test_a_right_answer_makes_a_guest_and_is_kept_once(client):
    for _ in range(2):
        assert answer(client, "board/home", "3").json()["solved"]
    assert solved(Player.objects.get(is_guest=True)) == {"board/home"}
    assert "Exercises solved: 1 of 2" in client.get("/en/learn/").text


def test_the_course_continues_at_the_first_unfinished_lesson(client):
    answer(client, "board/home", "3")
    answer(client, "board/their-six", "19")
    assert client.get("/en/learn/").context["unfinished"].lesson.slug == "setup"


def test_a_wrong_answer_is_explained_in_the_lessons_language_and_not_kept(client):
    assert answer(client, "must-play/larger-die", "24/18 18/13", "eu").json() == {
        "solved": False,
        "message": "13. puntua itxita dago.",
    }
    assert not Player.objects.exists()


def test_bad_requests_are_refused(client):
    assert answer(client, "board/home", "<b>").status_code == 400
    assert answer(client, "board/home", "26").status_code == 400
    assert answer(client, "opening/tie", "3").status_code == 400
    assert answer(client, "moving/doublets", "13").status_code == 400
    assert answer(client, "board/nothing", "1").status_code == 404
    assert client.get("/en/learn/nothing/").status_code == 404
    assert client.get("/en/learn/board/home/answer/").status_code == 405


def test_the_course_goes_on_when_no_more_guests_may_be_made(client, monkeypatch):
    def refuse(request):
        raise RateLimitedError

    monkeypatch.setattr("tutorial.views.player_or_guest", refuse)
    verdict = answer(client, "board/home", "3").json()
    assert verdict["solved"]
    assert "could not be saved" in verdict["message"]


def test_the_last_lesson_offers_the_easiest_ai(client):
    with translation.override("en"):
        html = client.get(reverse("lesson", args=[list(all_lessons())[-1]])).text
    assert 'action="/play/ai/"' in html
    assert 'name="level" value="1"' in html


def test_progress_is_merged_exported_and_erased():
    guest, account = create_guest(), Player.objects.create_user("Ane")
    for player, exercise in (guest, "home"), (guest, "their-six"), (account, "home"):
        SolvedExercise.objects.create(player=player, lesson="board", exercise=exercise)
    players.merge(guest, account)
    assert solved(account) == {"board/home", "board/their-six"}
    assert len(players.export(account)["solved_exercises"]) == 2
    players.erase(account)
    assert not solved(account)
