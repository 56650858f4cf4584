"""A form sent twice happens once, also when the first answer and its cookies never arrive."""

import copy
import re
import threading

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from accounts import repeats
from accounts.models import Player, Submission
from games.models import Challenge, Match, Report, Terms
from games.services.lobby import challenges
from tavlino.purge import purge
from tests.accounts.people import PASSWORD, account, signed_in
from tests.play import start_match
from tests.programs import ROOT
from tutorial.course.lesson import all_lessons
from tutorial.models import SolvedExercise

AGAINST_AI = {"level": 1, "length": 1}
SAMPLE = (ROOT / "tests/formats/sample.mat").read_bytes()
ANOTHER = SAMPLE[: SAMPLE.index(b" Game 2")]


class Browser:
    """Checks CSRF as the real site does, and can lose an answer."""

    def __init__(self, player=None):
        self.client = Client(enforce_csrf_checks=True, headers={"accept-language": "en"})
        if player:
            self.client.force_login(player)

    def form(self, page):
        """The hidden fields of the page's last form."""
        pattern = r'name="(csrfmiddlewaretoken|once)" value="([^"]+)"'
        return dict(re.findall(pattern, self.client.get(page).text))

    def post(self, path, fields):
        return self.client.post(path, fields)

    def post_unheard(self, path, fields):
        twin = Browser()
        twin.client.cookies = copy.deepcopy(self.client.cookies)
        return twin.post(path, fields)

    @property
    def player(self):
        return signed_in(self.client)


@pytest.fixture(params=["post", "post_unheard"])
def twice(request):
    def send(browser, path, fields):
        first = getattr(browser, request.param)(path, fields)
        second = browser.post(path, fields)
        assert (first.status_code, second.status_code, first.url) == (302, 302, second.url)
        return second

    return send


def test_accepting_an_invitation_twice_seats_the_visitor(twice):
    address = challenges.invite(account(), Terms(3)).get_absolute_url()
    browser = Browser()
    answer = twice(browser, f"{address}accept/", browser.form(address))
    match = Match.objects.get()
    assert (answer.url, match.seats.get(number=1).player) == (f"/m/{match.id}/", browser.player)
    assert Player.objects.count() == 2


def test_a_visitor_who_reloads_after_a_lost_answer_is_seated():
    address = challenges.invite(account(), Terms(3)).get_absolute_url()
    browser = Browser()
    browser.post_unheard(f"{address}accept/", browser.form(address))
    browser.client.get(address, follow=True)
    assert Match.objects.get().seats.get(number=1).player == browser.player


def test_signing_up_twice_signs_in_with_the_guests_matches(twice):
    browser = Browser()
    browser.post("/play/ai/", browser.form("/") | AGAINST_AI)
    fields = browser.form("/accounts/signup/") | {"username": "Maite", "password1": PASSWORD}
    twice(browser, "/accounts/signup/", fields)
    assert (browser.player.username, browser.player.seats.count()) == ("Maite", 1)
    assert PASSWORD not in str(list(Submission.objects.values()))


@pytest.mark.parametrize(
    ("path", "fields", "model"),
    [
        ("/play/ai/", AGAINST_AI, Match),
        ("/play/friend/", {"length": 3}, Challenge),
        ("/import/", {"text": SAMPLE.decode()}, Match),
    ],
)
def test_two_taps_make_one(twice, path, fields, model):
    browser = Browser()
    twice(browser, path, browser.form(path) | fields)
    assert (model.objects.count(), Player.objects.get()) == (1, browser.player)


def test_two_taps_make_one_report(twice):
    maite = account()
    path = f"/m/{start_match([maite, account('Jon')]).id}/report/"
    browser = Browser(maite)
    twice(browser, path, browser.form(path) | {"complaint": "abuse"})
    assert Report.objects.count() == 1


def test_the_same_form_with_other_contents_is_another_request():
    browser = Browser()
    form = browser.form("/import/")
    for data in (SAMPLE, SAMPLE, ANOTHER):
        browser.post("/import/", form | {"file": SimpleUploadedFile("a.mat", data)})
    assert Match.objects.count() == 2


def test_a_client_that_sends_no_key_gets_two():
    browser = Browser()
    form = browser.form("/")
    del form["once"]
    assert len({browser.post("/play/ai/", form | AGAINST_AI).url for _ in range(2)}) == 2


def test_a_refused_form_may_be_sent_again():
    browser = Browser()
    fields = browser.form("/play/challenge/") | {"opponent": "Jon", "length": 3}
    assert browser.post("/play/challenge/", fields).status_code == 400
    account("Jon")
    assert browser.post("/play/challenge/", fields).status_code == 302


def test_another_browser_cannot_collect_the_answer():
    account()
    mine, theirs = Browser(), Browser()
    fields = mine.form("/accounts/login/") | {"login": "Maite", "password": PASSWORD}
    mine.post("/accounts/login/", fields)
    theirs.form("/")
    assert (theirs.post("/accounts/login/", fields).status_code, theirs.player) == (403, None)


def test_answers_are_forgotten_after_an_hour(time):
    browser = Browser()
    browser.post("/play/ai/", browser.form("/") | AGAINST_AI)
    time.passes(minutes=61)
    browser.post("/play/friend/", browser.form("/") | {"length": 3})
    purge()
    assert Submission.objects.count() == 1


def test_a_request_whose_server_died_is_taken_over(time, monkeypatch):
    browser = Browser()
    fields = browser.form("/") | AGAINST_AI
    browser.post("/play/ai/", fields)
    Match.objects.all().delete()
    Submission.objects.update(answer=None)
    monkeypatch.setattr(repeats.time, "sleep", lambda seconds: time.passes(seconds=10))
    assert browser.post("/play/ai/", fields).url == Match.objects.get().get_absolute_url()


def together(*requests):
    answers, start = [], threading.Barrier(len(requests))

    def send(request):
        start.wait()
        answers.append(request())
        connection.close()

    threads = [threading.Thread(target=send, args=[request]) for request in requests]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return answers


@pytest.mark.django_db(transaction=True)
def test_requests_that_overlap_get_one_answer():
    browser = Browser()
    fields = browser.form("/accounts/signup/") | {"username": "Maite", "password1": PASSWORD}
    answers = together(*[lambda: browser.post_unheard("/accounts/signup/", fields)] * 4)
    assert len({(each.url, each.cookies["sessionid"].value) for each in answers}) == 1


@pytest.mark.django_db(transaction=True)
def test_first_answers_in_the_course_that_overlap_make_one_guest():
    lesson = next(iter(all_lessons().values()))
    browser = Browser()
    token = browser.form(f"/en/learn/{lesson.slug}/")["csrfmiddlewaretoken"]

    def solving(exercise):
        fields = {"csrfmiddlewaretoken": token, "answer": exercise.solution}
        path = f"/en/learn/{lesson.slug}/{exercise.slug}/answer/"
        return lambda: browser.post_unheard(path, fields).json()["solved"]

    assert all(together(*map(solving, lesson.exercises.values())))
    assert Player.objects.count() == 1
    assert SolvedExercise.objects.count() == len(lesson.exercises) > 1
