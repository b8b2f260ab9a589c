"""What a newcomer meets: a descent that can be watched, and controls that stay where they are."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from gradlab.gui.plotting.lines import Line
from gradlab.gui.plotting.marks import THICK
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.state.tabs import show_tab

FIRST_SCREEN = (
    "tools",
    "model.kind",
    "model.degree",
    "model.ridge",
    "model.scaling",
    "model.hidden",
    "descent.eta",
)


def gentle_eta(data):
    design = np.column_stack([np.ones(len(data.training)), data.x[data.training]])
    return 0.2 / np.linalg.eigvalsh(2 * design.T @ design / len(design))[-1]


def bold_colours(user):
    return [key.colour for key in user.plot("fit").figure.legend if key.width == THICK]


def places(user):
    sidebar = user.window.sidebar
    return [sidebar.controls[name].mapTo(sidebar, QPoint(0, 0)) for name in FIRST_SCREEN]


def messages(user):
    heard = []
    user.session.notified.connect(lambda message, problem: heard.append(message))
    return heard


@pytest.mark.thorough
def test_eta_starts_gently_and_follows_the_points(newcomer):
    user = newcomer
    assert user.window.stage.verdict.hinting
    assert user.frame.run.rate.eta == pytest.approx(gentle_eta(user.scene.data))
    user.type("descent.eta", "0.7")
    user.click(user.window.sidebar.data.clear)
    for across, up in ((0.2, 0.4), (0.9, 0.8), (0.6, 0.55)):
        user.click(user.plot("fit"), user.pixel("fit", *user.plot("fit").port.at(across, up)))
        assert user.frame.run.rate.eta == pytest.approx(gentle_eta(user.scene.data))
    assert len(user.scene.data) == 3
    user.type("descent.eta", "0.7")
    user.choose(user.window.sidebar.data.chooser, "anscombe-1")
    assert user.frame.run.rate.eta == pytest.approx(gentle_eta(user.scene.data))


def test_the_exact_solution_is_in_front_until_a_descent_is_started(newcomer):
    user = newcomer
    user.type("model.degree", "8")
    assert bold_colours(user) == ["exact"]
    assert user.verdict.headline == "Exact solution"
    user.click(user.window.transport.step)
    assert bold_colours(user) == ["iterate"]
    assert user.verdict.headline != "Exact solution"
    user.click(user.window.transport.restart)
    user.type("descent.eta", "5")
    assert bold_colours(user) == ["iterate"]
    assert user.verdict.headline == "Diverges"


def test_the_line_glides_while_its_equation_is_that_of_a_true_step(newcomer):
    user = newcomer
    seen = []

    def look():
        if user.frame.step == 1:
            line = user.marks("fit", Line, "iterate")[0]
            slope = np.polyfit(line.x, line.y, 1)[0]
            seen.append((slope, user.plot("fit").figure.legend[0].text))

    user.session.shown.connect(look)
    user.choose(user.window.transport.speed, 1)
    user.tap("Space")
    user.wait_until(lambda: len(seen) >= 3)
    user.session.playback.pause()
    data = user.scene.data
    true_slope = gentle_eta(data) * 2 * np.mean(data.x[:, 0] * data.y)
    slopes = [slope for slope, _ in seen]
    assert slopes == sorted(slopes)
    assert 0 < slopes[1] < 0.99 * true_slope
    assert slopes[-1] == pytest.approx(true_slope)
    assert len({text for _, text in seen}) == 1


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["en", "it"])
def test_the_first_screen_fits_and_holds_still(launch, tmp_path, language):
    Preferences(tmp_path / "home").choose_language(language)
    user = launch()[0]
    sidebar = user.window.sidebar
    before = places(user)
    assert all(sidebar.controls[name].isVisible() for name in FIRST_SCREEN)
    assert sidebar.verticalScrollBar().maximum() == sidebar.horizontalScrollBar().maximum() == 0
    for action in (
        lambda: user.click(sidebar.data.clear),
        lambda: user.choose(sidebar.data.chooser, "function"),
        lambda: user.set({"model.loss": "huber", "model.penalty": "lasso", "descent.batch": 3, "steps": 20}),
        lambda: user.choose(user.control("solver"), "adam"),
        lambda: user.click(user.control("model.kind").buttons["logistic"]),
        lambda: user.click(user.control("model.hidden").buttons["1"]),
    ):
        action()
        assert places(user) == before
        assert sidebar.verticalScrollBar().maximum() == 0
        assert not sidebar.controls["model.loss"].isVisible()
        assert not sidebar.controls["descent.batch"].isVisible()


def test_eta_is_disabled_in_place_while_solving_exactly(newcomer):
    newcomer.choose(newcomer.control("solver"), "exact")
    eta = newcomer.control("descent.eta")
    assert eta.isVisible()
    assert not eta.isEnabled()


def test_a_hidden_layer_is_named_and_owns_up_to_what_else_it_changed(newcomer):
    user = newcomer
    user.set({"model.degree": 3, "steps": 20})
    heard = messages(user)
    user.click(user.control("model.hidden").buttons["1"])
    assert heard == [
        "Other settings changed too. Degree: 1 instead of 3. Scaling: Standard instead of Raw. "
        "Learning rate η: 0.05 instead of 0.2/L."
    ]
    assert user.window.sidebar.model.summary.text == "neural network"
    assert user.control("model.kind").buttons["linear"].text() == "Nonlinear"


@pytest.mark.thorough
def test_a_third_class_brings_softmax_in_the_same_edit(newcomer):
    user = newcomer
    user.click(user.control("model.kind").buttons["logistic"])
    two_classes = user.scene
    heard = messages(user)
    user.choose(user.control("tools").classes, 2)
    user.click(user.plot("fit"), user.pixel("fit", *user.plot("fit").port.at(0.03, 0.97)))
    assert user.scene.model.kind == "softmax"
    assert user.frame.problem.outputs == 3
    assert "softmax" in heard[0]
    user.key("Ctrl+Z")
    assert user.scene == two_classes


def test_a_descent_from_another_tab_stays_behind_the_exact_solution_until_it_is_moved(newcomer):
    user = newcomer
    user.type("descent.eta", "5")
    for _ in range(3):
        user.click(user.window.transport.step)
    show_tab(user.session, "results")
    user.settle()
    assert (user.frame.step, bold_colours(user), user.verdict.headline) == (3, ["exact"], "Exact solution")
    user.click(user.window.transport.step)
    assert (user.frame.step, bold_colours(user), user.verdict.headline) == (4, ["iterate"], "Diverges")
    show_tab(user.session, "descent")
    user.settle()
    assert (user.frame.step, bold_colours(user)) == (4, ["iterate"])


def test_a_fit_through_every_point_is_explained(newcomer):
    user = newcomer
    user.click(user.window.sidebar.data.clear)
    for across, up in ((0.2, 0.4), (0.9, 0.8), (0.6, 0.25)):
        user.click(user.plot("fit"), user.pixel("fit", *user.plot("fit").port.at(across, up)))
    for degree in (1, 2, 14):
        user.type("model.degree", str(degree))
        assert ("passes through every training point" in user.verdict.sentence) == (degree > 1)
