"""A lesson's page, as a student meets it in Chromium."""

import io
import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from gradlab.core.data.dataset import Dataset, Role
from gradlab.files.catalogue import opening_scene
from gradlab.files.lessons import lesson_from_bytes, load_lesson, shipped_path
from gradlab.files.student_copy import student_copy
from gradlab.gui.application import application
from gradlab.gui.export import pictures
from gradlab.gui.export.lesson_page import SIZE, THEME, lesson_page
from gradlab.gui.export.offstage import offstage, settle
from gradlab.gui.state.situation import Screen
from gradlab.gui.state.translation import use_language
from gradlab.study.lessons.lesson import Lesson, Step
from tests.makers import points
from tests.web.browser import PHONE, browsing, handed_back
from tests.web.pages import parcels, unlike

pytestmark = pytest.mark.thorough

LESSON = lesson_from_bytes(rb"""
format = "gradlab-lesson"
version = 3
title = "A small lesson"

[[step]]
chapter = "Descent"
data = "lecture-line"
cards = ["fit", "surface"]
set = { descent.eta = 0.1, steps = 12, solver = "descent" }
title = { en = "The rate", it = "Il passo" }
text = 'Now $\eta$ is {{eta}}. $$J = a + b$$'
notes = "SECRET note"
[[step.then]]
set = { descent.eta = 0.3 }
text = 'Then it is {{eta}}. $$= c$$'
[[step.then]]
play = 10
text = "The loss is {{J}} now."

[[step]]
optional = true
title = "A question"
ask = "What happens at 0.8?"
controls = ["descent.eta", "verdict"]
conceal = true
[[step.then]]
set = { descent.eta = 0.8, steps = 200 }
text = "SECRET answer"

[[step]]
chapter = "Practice"
title = "A guess"
ask = "Draw the line."
guess = "fit"
[[step.then]]
text = "Here it is."

[[step]]
title = "A challenge"
text = "Converge."
hint = "Try less."
reason = "SECRET reason"
goal = { conditions = [{ figure = "steps", at_most = 160 }], free = ["descent.eta"], told = true }
[[step.then]]
set = { descent.eta = 0.6789 }
text = "SECRET solution"
""")


def written(lesson, folder):
    path = folder / "lesson.html"
    path.write_bytes(lesson_page(lesson))
    return path


@pytest.fixture(scope="module", autouse=True)
def with_the_apps_typefaces(qapp):
    application()


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return written(LESSON, tmp_path_factory.mktemp("page"))


def is_at(page, slide):
    expect(page.locator("#place")).to_have_text(f"Slide {slide} of 4")


def loss_after(steps, eta):
    data = LESSON.steps[0].scene.data
    X, w = np.column_stack([np.ones(len(data)), data.x]), np.zeros(2)
    for _ in range(steps):
        w -= eta * 2 * X.T @ (X @ w - data.y) / len(data)
    return np.mean((X @ w - data.y) ** 2)


def shown_loss(page):
    return float(re.search(r"The loss is (\S+) now", page.inner_text("#words"))[1])


def test_clicks_add_words_freeze_figures_and_play_the_run(whole):
    with browsing(whole) as page:
        is_at(page, 1)
        expect(page.locator("#previous")).to_be_disabled()
        page.keyboard.press("ArrowRight")
        expect(page.locator("#words")).to_contain_text("is 0.1.")
        expect(page.locator(".framed")).to_contain_text("Then it is 0.3.")
        first, second = (sign.bounding_box() for sign in page.locator(".displayed mo:text('=')").all())
        assert first["x"] == pytest.approx(second["x"], abs=1.5)
        page.keyboard.press("Space")
        expect(page.locator("#play")).to_have_text("Pause")
        expect(page.locator("#step")).to_have_text("step 12")
        expect(page.locator("#play")).to_have_text("Play")
        assert shown_loss(page) == pytest.approx(loss_after(12, 0.3), rel=1e-3)
        page.fill("#scrubber", "2")
        assert shown_loss(page) == pytest.approx(loss_after(2, 0.3), rel=1e-3)
        page.keyboard.press("PageUp")
        expect(page.locator("#words")).not_to_contain_text("The loss")


def test_an_answer_waits_for_its_click_and_a_solution_never_comes(whole):
    with browsing(whole, fragment="#2") as page:
        is_at(page, 2)
        expect(page.locator("main")).not_to_contain_text("SECRET")
        expect(page.locator("#verdict")).to_contain_text("The outcome is hidden")
        expect(page.locator("#in-the-app")).to_contain_text("controls of this slide are only in")
        page.get_by_role("button", name="Reveal").click()
        expect(page.locator(".framed")).to_have_text("SECRET answer")
        expect(page.locator("#verdict")).to_contain_text("Diverges")
        page.keyboard.press("PageDown")
        expect(page.locator("#in-the-app")).to_contain_text("mark your guess only in")
        page.keyboard.press("Space")
        page.keyboard.press("Space")
        is_at(page, 4)
        expect(page.locator("#in-the-app")).to_contain_text("You solve this challenge in")
        expect(page.locator(".framed")).to_contain_text("160")
        expect(page.locator("#next")).to_be_disabled()
        expect(page.get_by_text("Try less.")).to_be_hidden()
        page.get_by_text("Hint").click()
        expect(page.get_by_text("Try less.")).to_be_visible()
    assert not re.search("SECRET (reason|solution)", parcels(whole)["contents"])


def test_the_outline_the_links_and_back_lead_to_their_slides(whole):
    with browsing(whole) as page:
        is_at(page, 1)
        page.click("#next")
        page.click("#place")
        expect(page.locator("nav h3")).to_have_text(["Chapter 1: Descent", "Chapter 2: Practice"])
        page.get_by_role("link", name="2. A question Optional").click()
        is_at(page, 2)
        page.click("#skip")
        is_at(page, 3)
        assert page.url.endswith("#3")
        page.go_back()
        is_at(page, 2)
        page.go_back()
        expect(page.locator(".framed")).to_contain_text("Then it is")
        for fragment, slide in (("#99", 4), ("#nonsense", 1)):
            page.goto(whole.as_uri() + fragment)
            is_at(page, slide)


def test_pictures_fade_and_runs_play_unless_the_reader_wants_less_motion(whole):
    fades = "() => (document.getElementById('next').click(), document.getAnimations().length)"
    with browsing(whole) as page:
        is_at(page, 1)
        assert page.evaluate(fades) == 1
        expect(page.locator(".board")).to_have_count(1)
        page.emulate_media(reduced_motion="reduce")
        assert page.evaluate(fades) == 0
        assert (page.inner_text("#step"), page.inner_text("#play")) == ("step 12", "Play")


def test_a_phone_shows_picture_words_and_buttons_together_and_takes_swipes(whole):
    with browsing(whole, PHONE, "#3") as page:
        is_at(page, 3)
        for part in ("#board .card >> nth=0", "#words", "#next", "#hand-back"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
        device = page.context.new_cdp_session(page)

        def swipe(*places):
            for kind, (x, y) in zip(("touchStart", "touchMove"), places, strict=True):
                device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
            device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

        swipe((200, 600), (130, 450))
        expect(page.locator("#next")).to_have_text("Reveal")
        swipe((300, 200), (100, 210))
        expect(page.locator(".framed")).to_have_text("Here it is.")
        swipe((100, 600), (300, 600))
        expect(page.locator("#next")).to_have_text("Reveal")


def test_the_pictures_look_like_the_apps_own(whole):
    own = {}
    with offstage(LESSON.steps[0].scene, SIZE, THEME, Screen.WEB_LESSON) as (stage, session, player):
        player.start(LESSON)
        for place in ((0, 0), (0, 2), (2, 0)):
            player.go_to(*place)
            settle(session)
            own[place] = Image.open(io.BytesIO(pictures.picture(stage.board, THEME, ".png", 1)))
    with browsing(whole) as page:
        page.emulate_media(reduced_motion="reduce")
        page.add_style_tag(content=f"#screen .board {{ width: {SIZE[0]}px; place-self: start }}")
        page.add_style_tag(content="main { grid-template-columns: 500px 1fr } header { height: 40px }")
        for slide, clicks in own:
            page.goto(f"{whole.as_uri()}#{slide + 1}")
            is_at(page, slide + 1)
            for _ in range(clicks):
                page.click("#next")
            shown = Image.open(io.BytesIO(page.locator("#board").screenshot())).crop((0, 0, *SIZE))
            differences = {other: unlike(shown, picture) for other, picture in own.items()}
            assert differences.pop((slide, clicks)) < 0.003 < min(differences.values())


def test_the_page_hands_back_the_lesson(whole):
    with browsing(whole) as page:
        is_at(page, 1)
        name, content = handed_back(page)
    assert name == "A-small-lesson.gradlesson"
    steps = lesson_from_bytes(content).steps
    assert [step.title for step in steps] == [step.title for step in LESSON.steps]
    assert [len(step.beats) for step in steps] == [2, 1, 1, 0]


def test_no_page_holds_notes_or_solutions_and_homework_holds_no_answer(whole, tmp_path):
    def secrets(path):
        everything = path.read_text("utf-8") + "".join(parcels(path).values())
        return set(re.findall(r"SECRET \w+|eta = 0\.6789", everything))

    path = written(student_copy(LESSON), tmp_path)
    assert (secrets(whole), secrets(path)) == ({"SECRET answer"}, set())
    with browsing(path, fragment="#2") as page:
        expect(page.locator("#in-the-app")).to_have_text("You write your answer in the gradlab app.")
        expect(page.locator("#next")).to_have_text("Next")
        assert lesson_from_bytes(handed_back(page)[1]).for_students


def test_nothing_on_the_page_depends_on_a_sealed_test_set_or_on_points_that_are_not_in_use(tmp_path):
    def with_secret(secret):
        roles = np.array([Role.TRAINING] * 6 + [Role.TEST] * 2, np.int8)
        data = replace(points([*range(6), 2.5, secret], [0, 2, 1, 4, 3, 6, secret, 1]), roles=roles)
        unused = points([secret, 0, 1, 2], [0, 1, 0, 1], classes=2)
        scene = opening_scene().edit({"data": unused}).edit({"data": data})
        return parcels(written(Lesson({}, (Step(scene.edit({"display.cards": ("fit",)})),)), tmp_path))

    assert with_secret(1.25) == with_secret(987.5)


def test_hostile_words_and_names_stay_text(tmp_path):
    hostile = '</script></title>"><img src=x onerror=alert(1)>&amp; {title}'
    words = {"en": hostile}
    tex = r"$\href{javascript:alert(2)}{x} \style{position:fixed}{y} \text{</mtext><img/><mtext>}$"
    data = Dataset(np.arange(3.0)[:, None], np.array([0.0, 2, 1]), ("<img src=x>",), "</svg><i>")
    scene = opening_scene().edit({"data": data, "display.cards": ("fit",)})
    step = Step(scene, words, {"en": f"- **{hostile}** {tex}"}, words, chapter=words)
    with browsing(written(Lesson(words, (step,)), tmp_path)) as page:
        for part in ("h1", "#title", "#chapter", "li strong", ".framed", "nav a", "nav h3"):
            expect(page.locator(part)).to_contain_text(hostile)
        for name in ("<img src=x>", "</svg><i>"):
            expect(page.locator(".card")).to_contain_text(name)
        assert page.title() == hostile
        assert page.locator("img, i, parsererror, main script, main [href], math [style]").count() == 0
        name, content = handed_back(page)
    assert re.fullmatch(r"[\w-]+\.gradlesson", name)
    assert lesson_from_bytes(content).title == words


def test_the_page_is_in_the_language_in_use(tmp_path):
    use_language("it")
    try:
        path = written(replace(LESSON, steps=LESSON.steps[:1]), tmp_path)
    finally:
        use_language("en")
    with browsing(path) as page:
        expect(page.locator("#title")).to_have_text("Il passo")
        expect(page.locator("#words")).to_contain_text("is 0,1.")
        assert (page.get_attribute("html", "lang"), page.inner_text("#next")) == ("it", "Avanti")


def test_the_export_reports_its_progress_and_can_be_cancelled():
    shares = []

    def carry_on(share):
        shares.append(share)
        return share < 0.5

    assert lesson_page(LESSON, carry_on) is None
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 0.5)


def test_lesson_a_is_under_ten_megabytes_and_every_click_is_whole_on_a_phone(tmp_path):
    lesson = load_lesson(shipped_path("a"))
    path = written(lesson, tmp_path)
    assert path.stat().st_size < 10_000_000
    click_through = """() => {
        const seen = [];
        const next = document.getElementById("next");
        const panel = document.getElementById("panel");
        for (;; next.click()) {
            const lines = [panel, ...panel.querySelectorAll(".displayed")];
            const room = panel.getBoundingClientRect();
            const newest = panel.querySelector(".framed")?.getBoundingClientRect() ?? room;
            const cards = [...document.querySelectorAll("#board svg")];
            seen.push({
                inView: newest.top > room.top - 1 && newest.bottom < room.bottom + 1,
                legible: cards.every((card) => card.clientWidth > 0.9 * card.viewBox.baseVal.width),
                place: document.getElementById("place").textContent,
                drawn: !!document.querySelector("#board svg g") && !document.querySelector("parsererror"),
                fits: lines.every((line) => line.scrollWidth <= line.clientWidth + 1),
                filledIn: !/[{]{2}|\\\\[a-z]/.test(panel.textContent),
            });
            if (next.disabled) return seen;
        }
    }"""
    with browsing(path, (390, 660)) as page:
        page.emulate_media(reduced_motion="reduce")
        page.wait_for_selector("#board svg")
        seen = page.evaluate(click_through)
    assert len(seen) == sum(len(step.beats) + 1 for step in lesson.steps)
    assert [click for click in seen if not all(click.values())] == []
