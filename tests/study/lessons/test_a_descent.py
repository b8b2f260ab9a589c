"""What lesson A says of descent, checked on the numbers of the very click that says it."""

from functools import partial

import numpy as np
from pytest import approx

from gradlab.study.lessons.figures import Moment
from gradlab.study.solve import solve
from tests.study.lessons import clicks
from tests.study.lessons.clicks import across_the_valley

at = partial(clicks.at, "a")
figures = partial(clicks.figures, "a")


def path(moment, run=None):
    """Returns the weights of each step, one step to a row."""
    return (run or moment.result.run).path[1][:, 0]


def line_of(moment):
    """Returns X, y and the Hessian of a line with an intercept, worked out from the points alone."""
    problem = moment.result.solution.problem
    X = np.column_stack([np.ones(problem.n), problem.x[:, 0]])
    return X, problem.y, 2 * X.T @ X / problem.n


def test_with_one_weight_the_steps_follow_the_derivative_and_shorten():
    moment = at("One step at a time", 2)
    X, y, _ = line_of(moment)
    x, w = X[:, 1], path(moment)[:, 0]
    derivative = -2 * np.mean(x * y)
    assert at("Searching for the bottom", 1).figure("w1") == w[0] == 0
    assert derivative == approx(-4.32, abs=0.005)
    assert w[1] == approx(-0.5 * derivative)
    assert 0 < w[2] - w[1] < w[1] - w[0]
    assert moment.figure("w1") == approx(x @ y / (x @ x))


def test_the_step_lands_lower_then_equally_high_then_ever_higher():
    short, level, diverging = (at("A step too far", click) for click in range(3))
    assert path(short)[1, 0] == approx(4.32, abs=0.005)
    assert short.figure("exact_w1") == approx(6, abs=0.05)
    assert level.figure("eta") == approx(2.76, abs=0.005)
    assert path(level)[1, 0] == approx(12, abs=0.1)
    assert level.result.run.loss[1] == approx(level.result.run.loss[0])
    assert (np.diff(diverging.result.run.loss) > 0).all()


def test_each_step_multiplies_the_offset_by_the_factor():
    moment = at("Where the limit comes from", 1)
    curvature = line_of(moment)[2][1, 1]
    offsets = path(moment)[:, 0] - moment.figure("exact_w1")
    assert [curvature, 2 / curvature] == approx([0.725, 2.76], abs=0.002)
    assert offsets[:2] == approx([-5.96, 4.84], abs=0.005)
    slopes = figures("The slope and the distance", "gradient")
    assert slopes == approx(curvature * abs(offsets[0]) * np.array([1, 0.5]), rel=1e-3)
    assert offsets[1:] / offsets[:-1] == approx(1 - 2.5 * curvature)
    assert 1 - 2.5 * curvature == approx(-0.81, abs=0.005)


def test_the_first_step_misses_the_solution_and_later_steps_reach_it():
    moment = at("Descent with two weights", 2)
    X, y, _ = line_of(moment)
    exact, first = np.linalg.lstsq(X, y)[0], path(moment)[1]
    assert first == approx(0.3 * 2 * X.T @ y / len(y))
    assert first == approx([2.15, 1.30], abs=0.005)
    assert first @ exact < 0.9 * np.linalg.norm(first) * np.linalg.norm(exact)
    assert moment.iterate.weights[0] == approx(exact, abs=1e-5)


def test_the_steep_curvature_decides_between_a_glide_a_zigzag_and_an_escape():
    mu, L = np.linalg.eigvalsh(line_of(at("The bowl's two curvatures"))[2])
    assert [mu, L, 2 / L] == approx([0.131, 2.59, 0.771], rel=0.002)
    moments = [at("Which curvature sets the limit?", click) for click in range(3)]
    glide, zigzag, escape = (np.divide(*across_the_valley(moment)[[1, 0]]) for moment in moments)
    assert escape < -1 < zigzag < 0 < glide < 1
    assert [moment.steps() for moment in moments] == [1093, 150, None]
    assert (np.diff(moments[2].result.run.loss) > 0).all()


def test_one_far_point_on_the_line_brings_the_limit_below_eta():
    title = "The limit belongs to the data"
    assert figures(title, "eta") == [0.7, 0.7]
    assert figures(title, "eta_limit") == approx([0.771, 0.647], abs=5e-4)
    assert np.linalg.eigvalsh(line_of(at(title, 1))[2])[1] == approx(3.09, abs=0.005)
    assert at(title, 1).exact.losses[0] < 0.3**2


def test_another_start_ends_at_the_bottom_of_a_higher_valley():
    title = "When there are many valleys"
    assert figures(title, "J") == approx([0.028, 0.62], rel=0.02)
    assert max(figures(title, "gradient")) < 2e-3
    assert figures(title, "sharpness")[1] > 0


def test_the_worked_example_is_the_lectures():
    first, quicker, exploding = at("How many steps does it take?", 2).result.runs
    assert (first.arrival.step, quicker.arrival.step, exploding.arrival) == (213, 152, None)
    assert np.divide([quicker.rate.eta, exploding.rate.eta], 0.77101) == approx([0.9, 1.1], abs=1e-4)
    assert exploding.weights_at(2000)[0, 0] == approx(-6.5e158, rel=0.01)


def test_a_larger_eta_hurries_the_flat_direction_and_slows_the_steep_one():
    title = "The flat direction is slow"
    mu, L = np.linalg.eigvalsh(line_of(at(title))[2])
    safe, doubled = figures(title, "eta")
    assert across_the_valley(at(title))[1] == approx(0, abs=1e-9)
    assert safe * mu == approx(0.05, abs=0.001)
    assert 1.9 < doubled / safe < 2
    assert -1 < 1 - doubled * L < -0.9


def test_the_best_learning_rate_has_the_least_factor():
    title = "The best learning rate"
    mu, L = np.linalg.eigvalsh(line_of(at(title))[2])
    etas = np.linspace(0, 1, 10001)
    larger = np.maximum(abs(1 - etas * mu), abs(1 - etas * L))
    assert figures(title, "eta") == approx([1 / L, etas[larger.argmin()]], abs=1e-4)
    assert figures(title, "eta") == approx([0.386, 0.734], abs=6e-4)
    distance = at(title, 1).result.run.distance
    assert distance[1:100] / distance[:99] == approx(0.9, abs=0.005)
    assert at(title, 1).steps() == 150


def test_the_same_move_raises_j_kappa_times_as_much_across_the_valley_as_along_it():
    moments = [at("Why is the bowl narrow?", click) for click in (0, 1)]
    X, y, hessian = line_of(moments[0])
    curvatures, directions = np.linalg.eigh(hessian)
    along, across = (path(moment)[0] - np.linalg.lstsq(X, y)[0] for moment in moments)
    assert (X > 0).all()
    assert along[0] < 0 < min(along[1], *across)
    assert np.abs([along, across] @ directions) == approx(1.2 * np.eye(2), abs=0.01)
    rises = [moment.figure("J") - moment.figure("J_best") for moment in moments]
    assert rises == approx([0.095, 1.9], rel=0.015)
    assert [rises[1] / rises[0], curvatures[1] / curvatures[0]] == approx([20, 20], rel=0.02)


def test_standardising_rounds_a_lines_bowl_and_correlated_inputs_need_whitening():
    assert figures("Standardising the input", "kappa") == approx([20, 1], rel=0.01)
    assert at("Standardising the input", 1).figure("eta") == approx(0.5)
    assert figures("Standardising the input", "steps") == [150, 1]
    assert figures("Whitening", "kappa") == approx([4.8, 4.8, 1], rel=0.01)
    before, after = (at("Whitening", click).result.solution.problem for click in (0, 2))
    assert np.corrcoef(before.x.T)[0, 1] == approx(0.66, abs=0.005)
    assert np.corrcoef(after.features.X[:, 1:].T)[0, 1] == approx(0, abs=1e-9)


def test_momentum_adds_half_of_the_previous_step_and_its_zigzag_dies_sooner():
    moment = at("With and without momentum", 1)
    momentum, plain = moment.result.runs
    X, y, _ = line_of(moment)
    w = path(moment, momentum)
    gradient = 2 * X.T @ (X @ w[2] - y) / len(y)
    assert w[3] - w[2] == approx(-plain.rate.eta * gradient + 0.5 * (w[2] - w[1]))
    assert (
        np.abs(across_the_valley(moment, momentum)[2:13]) < np.abs(across_the_valley(moment, plain)[2:13])
    ).all()
    assert momentum.distance[moment.step] < 0.03 * momentum.distance[0] < 0.1 * plain.distance[12]
    assert [run.arrival.step for run in at("Recap: making descent fast").result.runs] == [44, 150]


def test_the_parts_of_a_step_oppose_each_other_across_the_valley_and_agree_along_it():
    for click, signs in enumerate([[1, -1], [1, 1]]):
        moment = at("Momentum", click)
        before, now, after = path(moment)[moment.step - 1 : moment.step + 2]
        carried = 0.5 * (now - before)
        usual = after - now - carried
        flat_and_steep = np.linalg.eigh(line_of(moment)[2])[1]
        assert list(np.sign((carried @ flat_and_steep) * (usual @ flat_and_steep))) == signs
    assert carried @ usual > 0.95 * np.linalg.norm(carried) * np.linalg.norm(usual)


def test_the_best_inertia_turns_kappa_into_its_root():
    title = "How much momentum?"
    best = Moment(solve(at(title).result.scene.edit({"descent.beta": "best", "descent.eta": "best"})))
    root = np.sqrt(best.figure("kappa"))
    middling, much, little = (run.arrival.step for run in at(title, 2).result.runs)
    assert (much, little, middling) == (361, 125, 44)
    assert best.steps() == 43
    swinging = at(title, 1)
    X, y, hessian = line_of(swinging)
    offsets = path(swinging, swinging.result.runs[1])[:60] - np.linalg.lstsq(X, y)[0]
    assert np.count_nonzero(np.diff(np.sign(offsets @ np.linalg.eigh(hessian)[1][:, 0]))) > 4
    assert [root, best.result.run.descent.settings.inertia] == approx([4.4, 0.4], rel=0.012)
    distance = best.result.run.distance
    assert distance[43] / distance[42] == approx((root - 1) / (root + 1), rel=0.03)
    assert Moment(solve(best.result.scene.edit({"descent.beta": 0.8}))).steps() > 43


def test_line_search_turns_right_angles_and_is_quick_only_from_a_lucky_start():
    assert figures("Line search", "steps") == [8, 140]
    steps = np.diff(path(at("Line search", 1))[:20], axis=0)
    assert (steps[1:] * steps[:-1]).sum(axis=1) == approx(0, abs=1e-9)
