"""What each view plots, against plain NumPy."""

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication
from pytest import approx
from sklearn.metrics import confusion_matrix

from gradlab.core.analyses.compression import Compression
from gradlab.files.catalogue import choosing, opening_scene
from gradlab.gui.plotting.annotations import Arrow
from gradlab.gui.plotting.areas import Image, Polygons, Rectangles
from gradlab.gui.plotting.dots import Dots
from gradlab.gui.plotting.inset import Inset
from gradlab.gui.plotting.labels import Label
from gradlab.gui.plotting.lines import Line
from gradlab.study.history import SceneHistory
from gradlab.text.numerals import number, parse
from tests.makers import dotted
from tests.peers import logistic_regression


def show(user, view, data="lecture-line", step=0, **edits):
    scene = opening_scene().edit(choosing(data)).edit({"display.cards": [view], **dotted(edits)})
    user.session.swap_history(SceneHistory(scene), step)
    user.settle()


def design(user):
    data = user.scene.data
    x, y = data.x[data.training], data.y[data.training]
    return np.vander(x[:, 0], user.scene.model.degree + 1, True) if x.shape[1] == 1 else np.c_[
        np.ones(len(x)), x
    ], y


def descend(X, y, eta, steps):
    path = [np.zeros(X.shape[1])]
    for _ in range(steps):
        path.append(path[-1] - eta * 2 * X.T @ (X @ path[-1] - y) / len(y))
    return np.array(path)


def cost(X, y, w):
    return np.mean((w @ X.T - y) ** 2, axis=-1)


def best(X, y):
    return np.linalg.lstsq(X, y, rcond=None)[0]


def places(mark):
    return np.column_stack(np.broadcast_arrays(mark.x, mark.y))


def place(user, view, layer):
    """Returns the place of the one dot in a layer."""
    (dot,) = user.marks(view, Dots, layer)
    return np.array([dot.x, dot.y])


def numbers(user, view):
    return [value for value in map(parse, user.texts(view)) if value is not None]


def test_the_fit_has_both_curves_and_both_equations(user):
    show(user, "fit", step=3, descent__eta=0.5)
    X, y = design(user)
    for layer, w in (("iterate", descend(X, y, 0.5, 3)[-1]), ("exact", best(X, y))):
        (line,) = user.marks("fit", Line, layer)
        assert line.y == approx(w[0] + w[1] * line.x)
        assert any(text.endswith(f"ŷ = {w[0]:.3g} + {w[1]:.3g} x") for text in user.texts("fit"))


def test_a_descent_that_has_not_begun_does_not_cross_an_exact_fit(user):
    show(user, "fit", solver="exact")
    assert user.marks("fit", Line, colour="iterate") == []


@pytest.mark.thorough
def test_an_abridged_equation_keeps_the_term_that_matters(user):
    show(user, "fit", "xor", model__degree=2, solver="exact", display__cards=["fit"] * 4)
    user.present(1024, 768)
    (equation,) = (text for text in user.texts("fit") if "σ(" in text)
    assert "…" in equation
    assert "x₁x₂" in equation.replace(" ", "").replace("·", "")


def test_the_surface_has_the_path_and_contours_at_their_stated_values(user):
    show(user, "surface", step=5, descent__eta=0.6)
    X, y = design(user)
    (path,) = user.marks("surface", Line, "path")
    assert places(path) == approx(descend(X, y, 0.6, 5))
    assert place(user, "surface", "optimum") == approx(best(X, y))
    values = user.marks("surface", Label, colour="muted")
    assert len(values) >= 3
    for label in values:
        assert cost(X, y, places(label)) == approx(float(label.text.partition("=")[2]), rel=0.02)


@pytest.mark.parametrize(("data", "degree"), [("lecture-sine", 5), ("lecture-line", 5), ("parabola", 9)])
def test_with_many_weights_the_dot_is_on_its_own_contour_and_far_from_the_star(user, data, degree):
    show(user, "surface", data, 60, model__degree=degree, solver="descent", steps=60, display__show=["level"])
    X, y = design(user)
    w = descend(X, y, user.frame.run.rate.eta, 60)[-1]
    assert np.linalg.norm(w - best(X, y)) > 0.5 * np.linalg.norm(best(X, y))
    dot, star = (place(user, "surface", layer) for layer in ("iterate", "optimum"))
    assert Compression(user.frame.solution).heights(*dot) == approx(cost(X, y, w) - cost(X, y, best(X, y)))
    assert (user.pixel("surface", *dot) - user.pixel("surface", *star)).manhattanLength() > 60


@pytest.mark.thorough
@pytest.mark.parametrize("data", ["parabola", "three-blobs"])
def test_the_start_can_be_dragged_on_a_fold(user, data):
    show(user, "surface", data, model__degree=2, steps=10)
    start = place(user, "surface", "start")
    user.drag(user.plot("surface"), user.pixel("surface", *start), user.pixel("surface", 0.3, 0.5))
    assert place(user, "surface", "start") == approx([0.3, 0.5], abs=0.02)


def test_a_folds_shading_follows_the_start_while_its_frame_stays(user):
    def shading():
        (image,) = user.marks("surface", Image)
        return image.samples.tolist()

    held = {"model__degree": 2, "steps": 10, "display__frames": [("surface", -2, 2, -1, 2)]}
    show(user, "surface", "parabola", **held)
    far, near = shading(), (0.9 * user.frame.exact.weights).tolist()
    user.set({"start": near})
    followed = shading()
    show(user, "loss", "parabola")
    show(user, "surface", "parabola", start=near, **held)
    assert far != followed == shading()


def test_in_a_slice_a_dot_that_only_seems_to_be_at_the_star_says_so(user):
    show(user, "surface", "lecture-sine", 60, model__degree=5, solver="descent", display__plane="steepest")
    (dot,) = user.marks("surface", Dots, "iterate")
    (warning,) = user.marks("surface", Label, "iterate")
    assert dot.style == "ring"
    assert warning.text.endswith("off this slice")


@pytest.mark.thorough
def test_the_surface_frames_itself_again_when_points_are_clicked_in(user):
    user.click(user.window.sidebar.data.clear)
    for x, y in ((0.5, 1), (0.52, 4), (0.1, 2), (0.9, 3), (0.3, 2.2), (0.7, 2.9), (0.2, 2), (0.8, 3)):
        user.click(user.plot("fit"), user.pixel("fit", x, y))
    apart = user.pixel("surface", 0, 0) - user.pixel("surface", *user.frame.exact.raw[0])
    assert apart.manhattanLength() > 0.3 * user.plot("surface").port.height


def test_past_the_limit_the_bounces_are_seen_to_climb(user):
    show(user, "surface", step=5, descent__eta=0.82)
    (inset,) = user.marks("surface", Inset, "climb")
    (climb,) = (mark for mark in inset.marks if isinstance(mark, Line) and mark.colour == "iterate")
    assert (np.diff(climb.y) > 0).all()
    show(user, "valley", step=5, descent__eta=0.82)
    X, y = design(user)
    values, vectors = np.linalg.eigh(2 * X.T @ X / len(y))
    errors = (descend(X, y, 0.82, 5) - best(X, y)) @ vectors[:, -1]
    (bounces,) = user.marks("valley", Line, "path")
    assert (np.abs(bounces.x), bounces.y) == (approx(np.abs(errors)), approx(values[-1] * errors**2 / 2))


def test_in_the_bowl_the_optimum_looks_lowest_and_j_has_an_axis(user):
    show(user, "bowl")
    (shell,) = user.marks("bowl", Polygons, colour="contour")
    (star,) = user.marks("bowl", Dots, "optimum")
    heights = shell.corners[..., 1]
    assert star.y - np.nanmin(heights) < 0.01 * (np.nanmax(heights) - star.y)
    ticks = {float(label.text): float(label.y) for label in user.marks("bowl", Label) if label.text.isdigit()}
    assert (ticks[10] - star.y) / (ticks[5] - star.y) == approx((10 - 0.0894) / (5 - 0.0894), rel=1e-3)


def test_the_loss_and_the_distance(user):
    show(user, "loss", step=20, descent__eta=0.5)
    X, y = design(user)
    path, optimum = descend(X, y, 0.5, 20), best(X, y)
    (excess,) = user.marks("loss", Line, "loss")
    (distance,) = user.marks("loss", Line, "distance")
    assert 10**excess.y == approx(cost(X, y, path) - cost(X, y, optimum))
    assert 10**distance.y == approx(np.linalg.norm(path - optimum, axis=1))


@pytest.mark.thorough
def test_the_weights_are_named_with_their_values(user):
    show(user, "weights", step=9, descent__eta=0.5)
    path = descend(*design(user), 0.5, 9)
    for symbol, values in zip(("w₀", "w₁"), path.T, strict=True):
        (name,) = (label for label in user.marks("weights", Label, "path") if label.text.startswith(symbol))
        (line,) = user.marks("weights", Line, "path", colour=name.colour)
        assert line.y == approx(values)
        assert name.text.endswith(f" = {values[-1]:.4g}")


@pytest.mark.thorough
def test_the_race_has_a_curve_and_a_row_for_each_run(user):
    show(user, "race", step=300, descent__eta=0.5, pins=[{"eta": "best"}])
    assert {line.colour: line.x[-1] for line in user.marks("race", Line, "distance")} == {
        "pin0": 150,
        "iterate": 213,
    }
    assert {"0.5", "213", "0.734", "150"} <= set(user.texts("race"))


@pytest.mark.thorough
def test_the_race_names_the_step_of_each_distance_once_a_run_has_ended(user):
    show(user, "race", step=100, descent__eta=0.5, pins=[{"eta": "best"}])
    assert "‖w − w*‖, step 100" in user.texts("race")
    show(user, "race", step=200, descent__eta=0.5, pins=[{"eta": "best"}])
    texts = user.texts("race")
    assert "‖w − w*‖, step 200" not in texts
    assert {"at step", "200"} <= set(texts)
    assert texts[-1] == "150"


@pytest.mark.thorough
def test_each_mode_shrinks_by_its_factor(user):
    show(user, "modes", descent__eta=0.6)
    X, y = design(user)
    flat, steep = np.linalg.eigvalsh(2 * X.T @ X / len(y))
    for colour, value in (("text", steep), ("shallow", flat)):
        (line,) = user.marks("modes", Line, colour=colour)
        assert line.y[1:9] / line.y[:8] == approx(1 - 0.6 * value)


@pytest.mark.thorough
def test_the_rate_is_least_at_the_best_step(user):
    show(user, "rate")
    (line,) = user.marks("rate", Line, colour="iterate")
    assert places(line)[line.y.argmin()] == approx([0.7339, 0.9039], abs=1e-4)


@pytest.mark.thorough
def test_a_classifiers_rate_names_both_limits(user):
    show(user, "rate", "overlapping")
    assert f"2/L = {user.frame.run.rate.named['2/L']:.3g}" in user.texts("rate")
    assert sum("2/L =" in text for text in user.texts("rate")) == 1


@pytest.mark.thorough
def test_conditioning_and_curvatures(user):
    show(user, "conditioning", model__degree=2)
    X, _ = design(user)
    assert {f"κ = {np.linalg.cond(X.T @ X):.3g}", "κ = 1"} <= set(user.texts("conditioning"))
    show(user, "curvatures", "lecture-sine", model__ridge=0.01)
    X, _ = design(user)
    (plain,) = user.marks("curvatures", Dots, colour="truth")
    (lifted,) = user.marks("curvatures", Dots, colour="data")
    before = 10**plain.y
    after = 10**lifted.y
    assert before == approx(np.linalg.eigvalsh(2 * X.T @ X / 15)[::-1])
    assert after - before == approx(2 * 0.01 / 15)


def test_the_far_future_is_where_stepping_leads(user):
    show(user, "future", descent__eta=0.1, display__future=2)
    X, y = design(user)
    (dot,) = user.marks("future", Dots, colour="data")
    assert 10**dot.y == approx(cost(X, y, descend(X, y, 0.1, 100)[-1]))


def test_the_blackboard_has_the_datas_own_numbers(user):
    show(user, "normal")
    X, y = design(user)
    assert numbers(user, "normal") == approx([*(X.T @ X).ravel(), *best(X, y), *X.T @ y], rel=1e-3)
    show(user, "step", step=1, descent__eta=0.5)
    path = descend(X, y, 0.5, 2)
    assert numbers(user, "step") == approx([*path[1], *(path[1] - path[2]) / 0.5, *path[2]], rel=1e-3)
    show(user, "matrices", "lecture-samples", start=[[0.2, 0.5, -0.4, -0.1]])
    (X, y), w = design(user), np.array([0.2, 0.5, -0.4, -0.1])
    assert numbers(user, "matrices") == approx(
        [1, *X.ravel(), *w, *X @ w, *1 / (1 + np.exp(-X @ w)), *y], rel=5e-3
    )


@pytest.mark.thorough
def test_the_residual_stands_upright_only_at_the_optimum(user):
    for solver, upright in (("descent", False), ("exact", True)):
        show(user, "projection", solver=solver, start=[[1, 1]])
        (residual,) = user.marks("projection", Arrow, colour="text")
        assert (residual.start[0] == approx(residual.end[0]), "90°" in user.texts("projection")) == (
            upright,
        ) * 2


def test_the_code_is_the_scripts_own_and_its_copy_runs(user, capsys):
    show(user, "code", step=2, descent__eta=0.5)
    w, shown = descend(*design(user), 0.5, 2)[-1], "".join(user.texts("code"))
    user.click(user.button("code", "Copy the whole script"))
    script = QApplication.clipboard().text()
    for line in ("return 2 * X.T @ (X @ w - y) / len(y)", "w = w - eta * gradient(w, X, y)"):
        assert line in shown
        assert line in script
    assert f"w = ({w[0]:.3g}, {w[1]:.3g})" in shown
    used = (descend(*design(user), 0.5, 1)[-1] - w) / 0.5
    assert f"→ ({used[0]:.3g}, {used[1]:.3g})".replace("-", "−") in shown
    exec(script, {})
    assert "weight of x: 3.157" in capsys.readouterr().out


@pytest.mark.thorough
def test_predictions_weights_scores_and_points(user):
    show(user, "predicted", solver="exact", display__cards=["predicted", "coefficients", "scores", "points"])
    X, y = design(user)
    (dots,) = user.marks("predicted", Dots, colour="data")
    assert places(dots) == approx(np.c_[y, X @ best(X, y)])
    assert numbers(user, "coefficients")[1::3] == approx(best(X, y), rel=1e-3)
    assert numbers(user, "scores")[1] == approx(cost(X, y, best(X, y)) ** 0.5, rel=1e-3)
    model = user.card("points").editor.table.model()
    assert float(model.index(0, 3).data()) == approx(X[0] @ best(X, y), rel=1e-3)


def test_the_confusion_table_is_shaded_by_its_counts(user):
    show(user, "predicted", "overlapping", solver="exact")
    X, y = design(user)
    counts = confusion_matrix(y, logistic_regression(1e-12, tol=1e-10).fit(X[:, 1:], y).predict(X[:, 1:]))
    assert numbers(user, "predicted")[:4] == counts.ravel().tolist()
    assert (
        np.argsort([cell.strength for cell in user.marks("predicted", Rectangles)], kind="stable").tolist()
        == np.argsort(counts.ravel(), kind="stable").tolist()
    )


def test_the_u_of_the_validation_error_fills_its_card(user):
    show(user, "by-degree", "lecture-sine")
    (line,), port = user.marks("by-degree", Line, "validation-error"), user.plot("by-degree").port
    assert 10 ** line.y[[1, 3, 9]] == approx([0.2591, 0.09513, 0.8074], rel=1e-3)
    assert line.y[0] - line.y.min() > 0.25 * (port.bounds[3] - port.bounds[2])


@pytest.mark.thorough
def test_a_look_at_the_test_set_shows_the_chosen_model_alone(user):
    show(user, "by-ridge", "lecture-sine", model__degree=14, model__ridge=0.001, test__revealed=True)
    (line,) = user.marks("by-ridge", Line, "validation-error")
    assert (line.x[line.y.argmin()], 10 ** line.y.min()) == approx((-3, 0.06885), rel=1e-3)
    assert [np.size(dots.x) for dots in user.marks("by-ridge", Dots, colour="test")] == [1]


@pytest.mark.thorough
def test_the_mean_of_the_refits_is_exact(user):
    show(user, "fan", "lecture-sine", model__degree=9)
    X, _ = design(user)
    (mean,) = user.marks("fan", Line, "mean")
    assert mean.y == approx(np.vander(mean.x, 10, True) @ best(X, np.sin(2 * np.pi * X[:, 1])), abs=1e-6)
    assert len(user.plot("fan").figure.backdrop) == 30


@pytest.mark.thorough
def test_bias_variance_and_noise_add_up(user):
    show(user, "parts", "lecture-sine")
    parts, (total,) = (user.marks("parts", Line, layer) for layer in ("parts", "loss"))
    at_degree_3 = {line.colour: 10 ** line.y[3] for line in parts}
    assert at_degree_3 == approx({"truth": 0.04, "bad": 0.007594, "data": 0.01223}, rel=1e-3)
    assert sum(10 ** line.y[:9] for line in parts) == approx(10 ** total.y[:9])


def test_only_the_largest_bars_carry_values_that_are_too_wide_for_all(user):
    show(user, "bars", "lecture-sine", solver="exact", model__degree=14)
    (bars,) = user.marks("bars", Rectangles)
    numbered = {label.x for label in user.marks("bars", Label)}
    assert numbered == set(np.argsort(np.abs(bars.y1))[-3:])


@pytest.mark.thorough
def test_shrinking_weights_and_bars_are_named_with_their_values(user):
    show(user, "shrinkage", "lecture-sine", model__ridge=0.01, display__cards=["shrinkage", "bars"])
    X, y = design(user)
    w = np.linalg.solve(X.T @ X + 0.01 * np.eye(4), X.T @ y)
    assert f"w₃ (on x³) = {w[3]:.3g}" in user.texts("shrinkage")
    assert sorted(line.y[line.x == -2][0] for line in user.marks("shrinkage", Line)) == approx(sorted(w))
    (bars,) = user.marks("bars", Rectangles)
    assert bars.y1 == approx(w)
    assert sorted(numbers(user, "bars")) == approx(sorted(w), rel=5e-3)


@pytest.mark.thorough
def test_the_sigmoid_the_branches_and_the_likelihood(user):
    cards, w = ["sigmoid", "branches", "likelihood", "probabilities"], np.array([0.2, 0.5, -0.4, -0.1])
    show(user, "sigmoid", "lecture-samples", start=[w.tolist()], display__cards=cards)
    X, y = design(user)
    p = 1 / (1 + np.exp(-X @ w))
    own = np.where(y, p, 1 - p)
    (curve,) = user.marks("sigmoid", Line, colour="text")
    (slope,) = user.marks("sigmoid", Line, "derivative", dash="")
    (ones,) = user.marks("branches", Dots, "points", colour="class1")
    (zeros,) = user.marks("likelihood", Rectangles, colour="class0")
    assert slope.y == approx(np.gradient(curve.y, curve.x), abs=1e-3)
    assert places(ones) == approx(np.c_[p, -np.log(own)][y == 1])
    assert zeros.y1 == approx(own[y == 0])
    assert numbers(user, "likelihood")[-3:] == approx(
        [own.prod(), np.log(own).sum(), -np.log(own).mean()], rel=5e-3
    )
    arrows = sorted(user.marks("probabilities", Arrow, "gradient"), key=lambda arrow: arrow.start)
    assert [arrow.end[1] - arrow.start[1] for arrow in arrows] == approx([p[0] - 1, 1 - p[0]])


@pytest.mark.thorough
def test_each_click_on_the_graph_multiplies_in_one_more_link(user):
    show(user, "graph", "lecture-samples", start=[[0.2, 0.5, -0.4, -0.1]], display__links=0)
    p = 1 / (1 + np.exp(-0.3))
    for product, local in ((-1 / p, -1 / p), (p - 1, p * (1 - p)), (4 * (p - 1), 4)):
        assert approx(product, rel=1e-3) not in numbers(user, "graph")
        user.click(user.plot("graph"))
        assert approx(product, rel=1e-3) in numbers(user, "graph")
        assert f"× {number(local)}" in [text.removesuffix(" (x₃)") for text in user.texts("graph")]


@pytest.mark.thorough
def test_the_next_step_is_to_scale_and_the_bowls_cut_is_j_along_d(user):
    show(user, "surface", descent__eta=0.3, display__show=["move"])
    (arrow,) = user.marks("surface", Arrow, "move")
    assert [arrow.start, arrow.end] == approx(descend(*design(user), 0.3, 1))
    show(user, "bowl", display__show=["section"])
    (section,) = user.marks("bowl", Line, "section")
    x, y = places(section).T
    assert np.ptp(np.diff(y[~np.isnan(y)], 2)) < 1e-9 < np.nanmin(np.diff(y, 2))
    assert x[np.nanargmin(y)] == approx(0, abs=1e-9)


@pytest.mark.thorough
def test_a_fold_does_not_claim_the_least_norm_and_a_penalty_is_not_called_loss(user):
    show(user, "surface", "lecture-sine", model__degree=20)
    assert "w*: many equally good fits" in user.texts("surface")
    show(user, "loss", model__ridge=1, model__degree=1, display__loss="loss")
    assert "plus the penalty" in user.plot("loss").figure.guide


@pytest.mark.thorough
def test_the_code_card_says_why_a_scene_has_no_script(user, monkeypatch):
    monkeypatch.setattr("gradlab.core.features.powers.Powers.script", lambda self: None)
    show(user, "code")
    assert "This scene has no script" in " ".join(user.texts("code"))
