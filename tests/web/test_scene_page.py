"""A scene's page, as a student meets it in Chromium."""

import io
import json
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from gradlab.core.data.dataset import Dataset, Role
from gradlab.files.catalogue import opening_scene
from gradlab.files.scenes import scene_from_text, scene_to_text
from gradlab.files.shot import Shot
from gradlab.gui.application import application
from gradlab.gui.export.drawing import drawing
from gradlab.gui.export.offstage import handle_events
from gradlab.gui.export.scene_page import PAGE_EM, as_on_a_page, board_size, scene_page, usual_title
from gradlab.gui.style.theme import Theme
from gradlab.study.scene.moves import keeping
from gradlab.text.refusals import Refusal
from tests.makers import points, scene_of
from tests.web.browser import PHONE, browsing, handed_back
from tests.web.pages import parcels, unlike

pytestmark = pytest.mark.thorough

SHORT = opening_scene().edit({"steps": 14, "descent.eta": 0.3})


@pytest.fixture(scope="module", autouse=True)
def _with_the_apps_typeface(qapp):
    application()


@pytest.fixture
def export(tmp_path):
    def written(scene, slider=None, **words):
        path = tmp_path / "scene.html"
        path.write_bytes(scene_page(scene, slider, **words))
        return path

    return written


@pytest.fixture(scope="module")
def with_eta(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "scene.html"
    path.write_bytes(scene_page(SHORT, "eta"))
    return path


def stills(path):
    return [position["stills"] for position in json.loads(parcels(path)["contents"])["data"]["positions"]]


def loss_after(steps, eta):
    X, y = np.column_stack([np.ones(len(SHORT.data)), SHORT.data.x]), SHORT.data.y
    w = np.zeros(2)
    for _ in range(steps):
        w -= eta * 2 * X.T @ (X @ w - y) / len(y)
    return np.mean((X @ w - y) ** 2)


def shown_loss(page):
    return float(page.inner_text("#loss").split("=")[1])


def test_play_runs_to_the_end_and_the_keys_and_the_scrubber_go_back(with_eta):
    with browsing(with_eta) as page:
        expect(page.locator("#step")).to_have_text("step 0 of 14")
        page.click("#play")
        expect(page.locator("#play")).to_have_text("Pause")
        expect(page.locator("#step")).to_have_text("step 14 of 14", timeout=30_000)
        expect(page.locator("#play")).to_have_text("Play")
        page.keyboard.press("ArrowLeft")
        expect(page.locator(".card").first).to_contain_text("step 13:")
        page.click("#scrubber", position={"x": 2, "y": 20})
        page.keyboard.press("ArrowRight")
        expect(page.locator("#step")).to_have_text("step 1 of 14")
        assert shown_loss(page) == pytest.approx(loss_after(1, 0.3), rel=1e-3)


def test_the_slider_keeps_the_step_and_shows_the_numbers_of_each_position(with_eta):
    with browsing(with_eta) as page:
        expect(page.locator("#value")).to_have_text("0.3")
        for _ in range(3):
            page.keyboard.press("ArrowRight")
        page.press("#slider", "Home")
        etas = []
        for _ in range(9):
            etas.append(float(page.inner_text("#value")))
            assert page.inner_text("#step") == "step 3 of 14"
            assert shown_loss(page) == pytest.approx(loss_after(3, etas[-1]), rel=1e-3)
            diverges = loss_after(300, etas[-1]) > loss_after(0, 0)
            assert ("Diverges" in page.inner_text("#verdicts")) == diverges
            page.keyboard.press("ArrowRight")
        assert (len(set(etas)), diverges) == (9, True)


def test_the_page_hands_back_the_same_scene(with_eta):
    with browsing(with_eta) as page:
        page.wait_for_selector(".card svg")
        name, content = handed_back(page)
    assert name.endswith(".gradlab")
    assert scene_to_text(scene_from_text(content)) == scene_to_text(SHORT)


def test_a_phone_stacks_the_cards_and_keeps_the_controls_in_view(with_eta):
    with browsing(with_eta, PHONE) as page:
        expect(page.get_by_role("img", name="Loss surface")).to_be_attached()
        boxes = [card.bounding_box() for card in page.locator(".card").all()]
        assert all(above["y"] + above["height"] <= below["y"] for above, below in pairwise(boxes))
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
        sizes = page.locator("svg text").evaluate_all(
            "all => all.map(text => text.getAttribute('font-size') * text.ownerSVGElement.getScreenCTM().a)"
        )
        assert min(sizes) > 10
        expect(page.locator("#slider")).to_be_in_viewport()


def the_apps_own(scene, step):
    shot = Shot(size=board_size(scene), step=step)
    for made in drawing(as_on_a_page(scene), shot, theme=Theme(em=PAGE_EM)):
        handle_events()
        content = made
    return Image.open(io.BytesIO(content))


@pytest.mark.parametrize("scene", [SHORT, scene_of("overlapping", steps=14)], ids=["line", "classes"])
def test_the_frames_look_like_the_apps_own_export(export, scene):
    own = {step: the_apps_own(scene, step) for step in (0, 2, 14)}
    width, height = board_size(scene)
    with browsing(export(scene), (width + 20, 2 * height)) as page:
        page.wait_for_selector(".card svg")
        for step in own:
            page.fill("#scrubber", str(step))
            shown = Image.open(io.BytesIO(page.locator("#board").screenshot()))
            shown = shown.crop((0, 0, width, height))
            differences = {other: unlike(shown, picture) for other, picture in own.items()}
            assert differences.pop(step) < 0.003 < min(differences.values())


def test_hostile_names_stay_text(export):
    names = ["</script><script>alert(1)</script>", "<img src=x onerror=alert(2)>", '"]]>&amp;\x01url(#a)']
    source = scene_of("overlapping").data
    data = Dataset(source.x, source.y, tuple(names[:2]), names[2], ("<b>", "</svg><i>"), title=names[0])
    scene = opening_scene().edit({"data": data, "steps": 2, "display.cards": ("fit",)})
    with browsing(export(scene)) as page:
        expect(page.locator("h1")).to_have_text(names[0])
        assert page.title() == names[0]
        for text in ("<img src=x", "</svg><i>"):
            expect(page.locator(".card")).to_contain_text(text)
        assert page.locator("img, i, parsererror, main script").count() == 0
        assert scene_from_text(handed_back(page)[1]).data.features == tuple(names[:2])


def test_side_by_side_has_both_sides_and_both_verdicts(export):
    scene = SHORT.edit(keeping(SHORT)).edit({"descent.eta": 0.9, "display.beside": 1})
    with browsing(export(scene)) as page:
        expect(page.locator(".verdict")).to_have_count(2)
        kept, now = page.locator(".verdict").all_inner_texts()
        assert ("Kept" in kept, "Diverges" in kept, "Now: Diverges" in now) == (True, False, True)
        left, right = (card.bounding_box() for card in page.get_by_role("img", name="Data and fit").all())
        assert (left["y"], left["x"] + left["width"] < right["x"]) == (right["y"], True)


def test_an_exact_solution_stays_one_and_has_nothing_to_play(export):
    scene = scene_of("sine", solver="exact", display__cards=("fit",), model__degree=3)
    with browsing(export(scene, "degree")) as page:
        expect(page.locator("#step")).to_have_text("exact solution")
        expect(page.locator("#play")).to_be_hidden()
        page.press("#slider", "ArrowRight")
        x, y = scene.data.x[:, 0], scene.data.y
        residuals = np.polyval(np.polyfit(x, y, 4), x) - y
        assert shown_loss(page) == pytest.approx(np.mean(residuals**2), rel=1e-3)
        assert scene_from_text(handed_back(page)[1]).solver == "exact"


def test_nothing_on_the_page_depends_on_a_sealed_test_set_or_on_points_that_are_not_in_use(export):
    def with_secret(secret):
        roles = np.array([Role.TRAINING] * 6 + [Role.TEST] * 2, np.int8)
        data = replace(points([*range(6), 2.5, secret], [0, 2, 1, 4, 3, 6, secret, 1]), roles=roles)
        unused = points([secret, 0, 1, 2], [0, 1, 0, 1], classes=2)
        scene = opening_scene().edit({"data": unused}).edit({"data": data})
        return parcels(export(scene.edit({"solver": "exact", "display.cards": ("fit", "scores")})))

    assert with_secret(1.25) == with_secret(987.5)


def test_a_long_run_is_sampled_and_each_picture_is_of_the_step_that_it_names(export):
    path = export(opening_scene().edit({"steps": 1_000_000, "descent.eta": 1e-6}))
    contents = json.loads(parcels(path)["contents"])
    (run,) = stills(path)
    assert (run[0]["step"], run[-1]["step"], len(run) < 50) == (0, 1_000_000, True)
    for still in run:
        _, groups = contents["frames"][still["board"]["cards"][0]["frame"]]
        named = still["where"].split(" of ")[0]
        assert named.replace(",", "") == f"step {still['step']}"
        assert any(f">{named}:" in contents["groups"][group] for group in groups)


def test_a_large_table_gives_a_small_page_which_says_that_it_lacks_the_file(export):
    x, noise = np.random.default_rng(0).normal(size=(2, 200_000))
    path = export(opening_scene().edit({"data": points(x, x + noise), "steps": 3}), "eta")
    assert path.stat().st_size < 5_000_000
    assert "too many points" in path.read_text("utf-8")


def test_pictures_that_do_not_fit_are_left_out_but_every_run_keeps_both_ends(export, monkeypatch):
    monkeypatch.setattr("gradlab.gui.export.scene_page._ROOM", 20_000)
    runs = stills(export(SHORT, "eta"))
    assert [[still["step"] for still in run] for run in runs] == [[0, 14]] * 9


def test_a_run_that_is_played_has_the_descents_verdict_even_if_the_scene_is_solved_exactly(export):
    exact = SHORT.edit({"solver": "exact", "descent.eta": 0.9})
    both = exact.edit(keeping(exact)).edit({"descent.eta": 1.5, "display.beside": 1})
    for scene in (exact, both):
        (run,) = stills(export(scene))
        assert len(run) > 2
        assert all("Diverges" in headline for still in run for _, headline, _ in still["verdicts"])


def test_a_diverging_run_has_its_pictures_before_it_leaves_the_view(export):
    (run,) = stills(export(SHORT.edit({"steps": 10_000, "descent.eta": 0.9})))
    *in_sight, last = (still["step"] for still in run)
    assert 100 < loss_after(in_sight[-1], 0.9) / loss_after(0, 0) < 1e7
    assert last > 100


def test_the_title_and_the_instructions_are_shown_as_text(export):
    words = {"title": "<i>Week 3</i>", "instructions": "Try η < 1 & <img src=x>"}
    with browsing(export(SHORT.edit({"steps": 1}), **words)) as page:
        expect(page.locator("h1")).to_have_text(words["title"])
        expect(page.locator("#instructions")).to_have_text(words["instructions"])


def test_edited_points_do_not_keep_the_name_of_their_data_set():
    iris = scene_of("iris").data
    assert usual_title(iris) == "Iris"
    assert usual_title(iris.without(np.array([0]))) == "Classification"


def test_a_scene_is_not_named_after_a_lesson():
    assert usual_title(SHORT.data) == "Regression"


@pytest.mark.parametrize("sides", [1, 2])
def test_a_descent_that_was_never_played_is_in_front_at_every_stop_and_step(export, sides):
    scene = SHORT.edit({"steps": 1, "descent.eta": "0.2/L"})
    if sides == 2:
        scene = scene.edit(keeping(scene)).edit({"display.beside": 1})
    assert scene.descent_is_untouched
    runs = stills(export(scene, "eta"))
    headlines = [headline for run in runs for still in run for _, headline, _ in still["verdicts"]]
    assert len(headlines) == 9 * 2 * sides
    assert not any("Exact solution" in headline for headline in headlines)


@pytest.mark.parametrize(("eta", "label"), [("1/L", "Degree (η changes too)"), (0.1, "Degree")])
def test_the_slider_says_when_it_also_changes_the_learning_rate(export, eta, label):
    with browsing(export(SHORT.edit({"steps": 1, "descent.eta": eta}), "degree")) as page:
        expect(page.locator("label")).to_have_text(label)


@pytest.mark.parametrize(
    ("size", "parts"), [((1366, 680), "#controls, .verdict, #board"), ((844, 390), "#play, input")]
)
def test_two_rows_of_cards_use_the_width_and_leave_the_controls_in_view(export, size, parts):
    scene = SHORT.edit({"steps": 1})
    with browsing(export(scene.edit(keeping(scene)).edit({"display.beside": 1}), "eta"), size) as page:
        expect(page.locator(".verdict")).to_have_count(2)
        assert page.locator("main").bounding_box()["width"] > 0.95 * size[0]
        for part in page.locator(parts).all():
            expect(part).to_be_in_viewport(ratio=0.99)


def test_cancelling_gives_no_page():
    shares = []
    assert scene_page(SHORT, "eta", carry_on=lambda share: shares.append(share) or share < 0.15) is None
    assert shares == sorted(shares)


def test_a_scene_without_points_is_refused():
    with pytest.raises(Refusal):
        scene_page(opening_scene().edit({"points": SHORT.data.without(SHORT.data.training)}))
