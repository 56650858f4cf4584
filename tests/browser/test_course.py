"""The two courses, as a beginner takes them."""

import re

import pytest
from django.utils import translation
from playwright.sync_api import expect

from games.rules.plays import step_for
from tutorial.course.lesson import all_lessons, strategy_lessons

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def place(card, point):
    return card.locator(f'.board-place[data-point="{point}"][data-seat="0"]')


def press(card, name):
    card.locator(f'button[name="{name}"]').tap()


def drag(card, origin, target):
    card.locator(".board").scroll_into_view_if_needed()
    mouse = card.page.mouse
    for point, button in (origin, mouse.down), (target, mouse.up):
        box = place(card, point).bounding_box()
        mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=2)
        button()


def solve(card, exercise):
    if exercise.kind in ("find", "place"):
        for point in exercise.solution.split():
            place(card, point).tap()
    elif exercise.kind == "play":
        steps = [tuple(map(int, step.split("/"))) for step in exercise.solution.split()]
        larger_die_first = steps[0] == step_for(steps[0][0], max(exercise.dice))
        for origin, target in steps:
            if larger_die_first:
                place(card, origin).tap()
            else:
                drag(card, origin, target)
        press(card, "confirm")
    elif exercise.kind == "question":
        card.locator(f'button[name="choice"][value="{exercise.solution}"]').tap()
    else:
        card.locator("textarea").fill(exercise.solution)
        expect(card.locator(".badge.bad")).to_have_count(2)
        press(card, "verify")


def read_commentaries(page):
    for commentary in page.locator(".commentary.is-stepped").all():
        notes = commentary.locator("li")
        for _ in range(notes.count() - 1):
            press(commentary, "forward")
        expect(notes.last).to_be_visible()
        expect(notes.first).to_be_hidden()


def take_course(page, lessons):
    page.get_by_role("link", name="Hasi ikastaroa").tap()
    for number, lesson in enumerate(lessons.values(), 1):
        page.wait_for_url(f"**{lesson.get_absolute_url()}")
        for slug, exercise in lesson.exercises.items():
            card = page.locator(f"#{slug}")
            solve(card, exercise)
            expect(card.locator(".feedback.good")).to_have_text(f"Zuzen! {exercise.why}")
        read_commentaries(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        if number < len(lessons):
            page.locator("[rel=next]").tap()
    page.locator(".lesson-place a").tap()
    expect(page.locator(".lessons .complete")).to_have_count(len(lessons))


def test_both_courses_in_basque_on_a_phone(new_page):
    page = new_page(**PHONE)
    page.goto("/eu/learn/")
    with translation.override("eu"):
        take_course(page, all_lessons())
        page.get_by_role("link", name="Joan estrategia-ikastarora").tap()
        take_course(page, strategy_lessons())

    page.goto("/eu/learn/")
    page.get_by_role("button", name="Jokatu AA errazenaren aurka").tap()
    page.wait_for_url(re.compile(r"/m/\w+/"))
    expect(page.get_by_role("group", name="Arauen gida")).to_contain_text("Fitxa argiak dira")


def test_a_wrong_play_is_priced_and_the_figures_wait_for_the_answer(new_page):
    page = new_page(**PHONE)
    page.goto("/es/learn/strategy-course/openings/")
    card = page.locator("#six-five")
    drag(card, 24, 18)
    drag(card, 13, 8)
    press(card, "confirm")
    expect(card.locator(".feedback.bad")).to_contain_text(
        "«24/18 13/8» es un error: cuesta 0,052 de equidad. Así dejas la ficha expuesta"
    )
    expect(card.locator("summary")).to_be_hidden()
    press(card, "undo")
    drag(card, 18, 13)
    press(card, "confirm")
    card.locator("summary").tap()
    expect(card.locator("tbody tr").first).to_contain_text("24/13")


def test_a_wrong_try_a_hint_and_show_me(new_page):
    page = new_page(**PHONE)
    page.goto("/es/learn/must-play/")
    card = page.locator("#both-dice")
    feedback = card.locator(".feedback")

    drag(card, 8, 6)
    expect(feedback).to_have_text("Puedes jugar los dos dados, así que debes hacerlo.")
    drag(card, 24, 18)
    expect(feedback).to_have_text("El punto 18 está bloqueado.")
    press(card, "hint")
    expect(feedback).to_have_text("Solo la ficha del punto 8 puede jugar el 6.")
    press(card, "show")
    expect(place(card, 22)).to_have_attribute("aria-label", re.compile(r"22: 1\b"))

    page.context.set_offline(True)
    press(card, "confirm")
    expect(feedback).to_contain_text("No se ha podido comprobar")
    page.context.set_offline(False)
    press(card, "confirm")
    expect(feedback).to_contain_text("¡Correcto!")

    page.locator(".menu-button").tap()
    page.get_by_role("button", name="Euskara").tap()
    page.wait_for_url("**/eu/learn/must-play/")
    expect(page.locator(".exercise.solved")).to_have_id("both-dice")


def test_an_exercise_by_keyboard(new_page):
    page = new_page()
    page.goto("/en/learn/moving/")
    card = page.locator("#one-checker")
    place(card, 24).focus()
    page.keyboard.press("5")
    expect(card.locator(".feedback")).to_have_text("The 19 point is blocked.")
    page.keyboard.press("6")
    place(card, 18).focus()
    page.keyboard.press("5")
    page.keyboard.press("Enter")
    expect(card.locator(".feedback.good")).to_be_visible()


@pytest.mark.parametrize("language", ["es", "eu", "en"])
def test_the_rules_print_on_one_sheet_without_javascript(new_page, language):
    page = new_page(java_script_enabled=False)
    page.goto(f"/{language}/learn/rules/")
    expect(page.locator(".board-diagram").first).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
