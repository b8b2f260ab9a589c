"""The lecture's main job: points in, η along, and the descent on screen."""

import threading

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from gradlab.core.numerics.pausing import pause
from gradlab.core.solvers.newton import Newton
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.state.playback import FLAT_OUT


def bounds(user):
    return {card.name: card.plot.port.bounds for card in user.window.stage.board.cards}


def test_it_opens_paused_on_the_lectures_line_with_a_hint(user):
    assert (len(user.scene.data), user.scene.descent.eta, user.frame.step) == (50, "1/L", 0)
    assert not user.session.playback.playing
    assert user.control("descent.eta").field.text() == "0.3855"


def test_clicked_points_get_their_fit_and_the_axes_stay(user):
    before = user.plot("fit").port.bounds
    user.click(user.window.sidebar.data.clear)
    assert user.verdict.headline == "No points"
    for x, y in ((0.2, 1.0), (0.5, 2.5), (0.9, 4.5)):
        user.click(user.plot("fit"), user.pixel("fit", x, y))
    assert user.frame.exact.raw[0] == pytest.approx([0, 5], abs=0.1)
    assert user.plot("fit").port.bounds == before


def test_play_walks_to_the_optimum_and_stops(user):
    user.choose(user.window.transport.speed, 1000)
    user.click(user.window.transport.play)
    user.wait_until(lambda: not user.session.playback.playing)
    assert user.window.transport.position.text == "step 279 of 279"
    assert "step 279:  ŷ = 1.93 + 3.16 x" in user.texts("fit")


@pytest.mark.thorough
def test_a_drag_is_live_at_the_same_step_and_one_entry_for_undo(user):
    user.key("Right", "Right", "Right")
    before, axes, slider = user.scene, bounds(user), user.control("descent.eta")
    limit = slider.share_of(user.frame.run.rate.named["2/L"])
    start, end = user.pixel("fit", *before.data.x[3], before.data.y[3]), user.pixel("fit", 1.0, 0.7)
    user.drag(user.plot("fit"), start, end, release=False)
    assert (user.frame.data.x[3, 0], user.frame.data.y[3]) == pytest.approx((1.0, 0.7), abs=0.03)
    assert (user.frame.step, bounds(user)) == (3, axes)
    assert slider.share_of(user.frame.run.rate.named["2/L"]) < limit
    user.release(user.plot("fit"), end)
    moved = user.scene
    user.key("Ctrl+Z")
    assert user.frame.scene is not moved
    assert user.frame.data is before.data
    user.key("Ctrl+Shift+Z")
    assert user.frame.data is moved.data


def test_a_result_is_shown_even_though_a_newer_edit_is_waiting(user):
    """During a drag nearly every result is stale, and dropping those would freeze the plots."""
    session, shown = user.session, []

    def note():
        shown.append((session.frame.scene.model.ridge, session.scene.model.ridge))

    arrived = threading.Event()
    session.scheduler._worker.produced.connect(lambda *_: arrived.set(), Qt.ConnectionType.DirectConnection)
    session.shown.connect(note)
    session.edit({"model.ridge": 1})
    assert arrived.wait(30)
    session.edit({"model.ridge": 2})
    user.settle()
    assert (shown[0], shown[-1]) == ((1, 2), (2, 2))


def test_being_thrown_out_of_the_optimum_is_said_and_shown(user):
    user.choose(user.control("solver"), "rmsprop")
    assert user.verdict.headline == "Reaches w*, and leaves"
    assert {"reaches w*", "thrown out"} <= set(user.texts("loss"))


@pytest.mark.thorough
def test_the_eta_slider_snaps_to_each_mark_and_resolves_small_steps(user):
    control = user.control("descent.eta")
    for name, value in user.frame.run.rate.named.items():
        user.drag(
            control.slider,
            control.slider.point_at(0.1),
            control.slider.point_at(control.share_of(value)) + QPointF(2, 0),
        )
        assert user.scene.descent.eta == name
    assert (
        control.slider.point_at(control.share_of(0.771)).x()
        - control.slider.point_at(control.share_of(0.734)).x()
        > 12
    )
    user.click(control.slider, control.slider.point_at(0.05))
    assert user.scene.descent.eta < 0.734 / 1000


def test_divergence_is_seen_to_climb_on_the_loss_while_other_axes_stay_and_one_click_recovers(user):
    axes, slider = bounds(user), user.control("descent.eta").slider
    user.drag(slider, slider.point_at(0.5), slider.point_at(0.9))
    user.choose(user.window.transport.speed, FLAT_OUT)
    user.key("Space")
    user.wait_until(lambda: not user.session.playback.playing)
    assert user.verdict.headline == "Diverges"
    assert np.abs(user.frame.iterate.weights).max() > 1e158
    assert bounds(user) | {"loss": axes["loss"]} == axes
    _, right, _, top = bounds(user)["loss"]
    assert 0.5 * right < np.argmax(np.log10(user.frame.run.loss) > top - 1) < right
    picture = user.plot("fit").grab().toImage()
    assert picture.pixelColor(user.pixel("fit", 0.9, 1.0).toPoint()).lightness() > 150
    user.click(user.window.stage.verdict.remedy)
    assert user.verdict.headline == "Converges"


@pytest.mark.thorough
def test_flat_out_shows_a_growing_run_on_its_way_and_at_its_end(user):
    user.choose(user.window.transport.speed, FLAT_OUT)
    user.session.edit({"descent.eta": 1e-5, "steps": 60_000})
    user.tap("Space")
    user.wait_until(lambda: user.frame.step > 1000)
    assert not user.frame.result.finished
    user.wait_until(lambda: not user.session.playback.playing)
    assert user.frame.step == 60_000
    assert user.frame.result.finished


def test_the_scrubber_holds_still_while_an_edited_run_is_stepped_again(user):
    user.set({"descent.eta": 1e-4})
    scrubber, shares = user.window.transport.scrubber, []
    user.click(scrubber, scrubber.point_at(0.2))
    before = scrubber.share
    user.session.shown.connect(lambda: shares.append((user.frame.result.finished, scrubber.share)))
    user.type("descent.eta", "2e-4")
    assert set(shares) == {(False, before), (True, before)}


def test_closing_in_mid_run_stops_the_threads(user):
    user.session.edit({"descent.eta": 1e-7, "steps": 1_000_000, "descent.optimiser": "momentum"})
    user.tap("Space")
    user.wait_until(lambda: user.frame.step > 0 and user.frame.scene == user.scene)
    assert not user.frame.result.finished
    assert user.window.close()
    assert not user.session.scheduler.running


@pytest.mark.thorough
def test_a_slow_solve_says_so_and_gives_way_to_a_newer_edit(user, monkeypatch):
    def endless(search):
        while True:
            pause()

    monkeypatch.setattr(Newton, "minimise", endless)
    user.session.edit({"model.kind": "logistic"})
    user.wait_until(lambda: user.verdict.headline == "Computing")
    user.key("Ctrl+Z")
    assert user.verdict.headline == "Converges"


@pytest.mark.thorough
def test_dragging_the_line_or_the_start_moves_both_and_rewinds(user):
    user.drag(user.plot("fit"), user.pixel("fit", 0.7, 0), user.pixel("fit", 0.7, 0.5))
    assert user.scene.start[0] == pytest.approx((0.5, 0), abs=0.03)
    pivot, handle = user.marks("fit", Dots, "handles")[0].x
    user.drag(user.plot("fit"), user.pixel("fit", handle, 0.5), user.pixel("fit", handle, 2))
    bias, slope = user.scene.start[0]
    assert (bias + pivot * slope, bias + handle * slope) == pytest.approx((0.5, 2), abs=0.05)
    user.key("Right")
    user.plot("surface").refit()
    user.drag(user.plot("surface"), user.pixel("surface", bias, slope), user.pixel("surface", 2, 2.5))
    assert user.scene.start[0] == pytest.approx((2, 2.5), abs=0.05)
    assert (user.frame.step, len(user.scene.data)) == (0, 50)


@pytest.mark.thorough
def test_continue_from_here(user):
    user.key("Right", "Right")
    weights = user.frame.iterate.raw
    user.click(user.reach(user.window.sidebar.descent.onward))
    assert (user.frame.step, user.frame.iterate.raw.tolist()) == (0, weights.tolist())


@pytest.mark.thorough
def test_brush_erase_pan_and_zoom(user):
    plot, tools = user.plot("fit"), user.control("tools").tools.buttons
    user.click(tools["brush"])
    user.drag(plot, user.pixel("fit", 0.6, 1), user.pixel("fit", 0.9, 1))
    brushed = len(user.scene.data)
    user.click(tools["erase"])
    user.click(plot, user.pixel("fit", *user.scene.data.x[-1], user.scene.data.y[-1]))
    assert 50 < len(user.scene.data) < brushed
    left, right, *_ = plot.port.bounds
    user.click(tools["pan"])
    user.drag(plot, user.pixel("fit", 0.7, 2), user.pixel("fit", 0.2, 2))
    assert plot.port.bounds[:2] == pytest.approx((left + 0.5, right + 0.5), abs=0.02)
    user.pick(user.card("fit").options, "Zoom out")
    assert np.ptp(plot.port.bounds[:2]) == pytest.approx(1.5 * (right - left))
    user.click(user.card("fit").refit)
    assert plot.port.bounds[0] == pytest.approx(left, abs=0.02)


@pytest.mark.thorough
def test_switching_model_keeps_the_points_of_both(user):
    user.click(user.plot("fit"), user.pixel("fit", 0.5, 1))
    kinds = user.control("model.kind").buttons
    user.click(kinds["logistic"])
    user.click(user.plot("fit"), user.pixel("fit", -3, 2))
    user.click(kinds["linear"])
    assert (len(user.scene.regression), len(user.scene.classification)) == (51, 101)


def test_typed_numbers_and_a_true_zero(user):
    user.type("model.ridge", "0,5")
    user.type("descent.eta", "1e-3")
    assert (user.scene.model.ridge, user.scene.descent.eta) == (0.5, 0.001)
    user.type("model.degree", "99")
    assert (user.control("model.degree").field.text(), user.scene.model.degree) == ("1", 1)
    assert "0 to 20" in user.window.toast.text()
    slider = user.control("model.ridge").slider
    user.click(slider, slider.point_at(0))
    assert user.scene.model.ridge == 0


def test_a_field_shows_its_whole_number(user):
    user.type("descent.eta", "3.09412e-140")
    field = user.control("descent.eta").field
    assert field.width() > field.fontMetrics().horizontalAdvance("3.09412e-140") + 8


def test_the_keys_work_on_a_slider_and_a_field_keeps_its_own(user):
    slider = user.control("model.degree").slider
    slider.setFocus()
    user.key("Right", "PgDown", "Right", "Left", "Up")
    assert (user.frame.step, user.scene.model.degree) == (2, 2)
    user.click(user.control("descent.eta").field)
    user.key("Home", "Right", "B")
    assert user.frame.step == 2
    assert not user.window.presenter.blank


def test_the_wheel_changes_no_control(user):
    before = user.scene
    for widget in (
        user.control("descent.eta").slider,
        user.control("solver"),
        user.window.sidebar.data.chooser,
    ):
        centre = QPointF(widget.rect().center())
        turn = QWheelEvent(
            centre,
            centre,
            QPoint(),
            QPoint(0, -120),
            Qt.MouseButton.NoButton,
            Qt.KeyboardModifier.NoModifier,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
        QApplication.sendEvent(widget, turn)
    assert user.scene is before


@pytest.mark.thorough
def test_generators_and_resample(user):
    user.choose(user.window.sidebar.data.chooser, "moons")
    user.type("recipe.size", "30")
    first = user.scene.data
    user.click(user.window.sidebar.data.resample)
    assert (user.scene.model.kind, len(user.scene.data), user.scene.recipe.seed) == ("logistic", 30, 1)
    assert not np.array_equal(first.x, user.scene.data.x)


def test_the_loss_under_the_pointer(user):
    # The opening run falls early, so its steps are on a log scale.
    user.move(user.plot("loss"), user.pixel("loss", np.log10(1 + 10), 0))
    X, y = user.frame.problem.features.X, user.frame.problem.y
    w = np.zeros(2)
    for _ in range(10):
        w -= user.frame.run.rate.eta * 2 * X.T @ (X @ w - y) / len(y)
    assert user.plot("loss").probe.lines[:2] == ["step 10", f"J = {np.mean((X @ w - y) ** 2):.4g}"]


def test_a_card_changes_view_and_enlarges(user):
    user.choose_view("loss", "One step in numbers")
    user.click(user.card("step").enlarge)
    assert user.card("step").size() == user.window.stage.board.size()
    assert (
        " ".join(user.texts("step")[2:]) == "w, step 0 0 0 −  0.3855 · −7.181 −4.32 = w, step 1 2.768 1.665"
    )


def test_a_fault_in_a_view_is_shown_and_the_scene_survives(user, monkeypatch, caplog):
    monkeypatch.setattr(user.card("fit").view, "draw", lambda frame, port: 1 / 0)
    user.key("Right")
    assert "ZeroDivisionError" in user.window.toast.text()
    assert "ZeroDivisionError" in caplog.text
    assert (QApplication.activeModalWidget(), user.window.transport.position.text) == (None, "step 1 of 279")
    caplog.clear()
