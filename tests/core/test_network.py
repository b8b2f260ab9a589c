"""Networks, against finite differences, scikit-learn and a dense Hessian."""

import numpy as np
import pytest
from pytest import approx
from sklearn.neural_network import MLPClassifier, MLPRegressor

import gradlab
from gradlab.core.analyses.hidden_space import last_layer_sees, widest_spread
from gradlab.core.analyses.sharpness import sharpness
from gradlab.core.losses import LOSSES
from gradlab.core.models.activations import ACTIVATIONS
from gradlab.files.scenes import scene_from_text, scene_to_text
from gradlab.files.spreadsheets import history_csv
from gradlab.study.scene.moves import from_zero, layering
from gradlab.study.solve import solve
from gradlab.study.verdict.remedies import first_that_works
from gradlab.study.verdict.verdict import verdict
from tests.differential.judge import run_script
from tests.makers import descend, random_points, scene_of, solved

EVERY_LOSS = [(kind, loss) for kind in LOSSES for loss in LOSSES[kind]]
DATA = {"linear": "sine", "logistic": "xor", "softmax": "three-blobs"}


def differences(function, w):
    return np.array(
        [np.ravel(function(w + h) - function(w - h)) / 2e-6 for h in 1e-6 * np.eye(w.size)[:, None]]
    )


@pytest.mark.parametrize("hidden", [(3,), (3, 2), (2, 3, 2)], ids=str)
@pytest.mark.parametrize("activation", ACTIVATIONS)
@pytest.mark.parametrize(("kind", "loss"), EVERY_LOSS)
def test_gradient_hessian_and_sharpness_match_finite_differences(kind, loss, activation, hidden):
    problem = solved(
        random_points(kind, n=20), kind=kind, loss=loss, hidden=hidden, activation=activation, ridge=0.3
    ).problem
    objective, w = problem.objective, problem.network.random_start(1)
    assert objective.gradient(w)[0] == approx(differences(objective.value, w)[:, 0], abs=1e-7)
    dense = differences(objective.gradient, w)
    assert objective.hessian(w) == approx(dense, abs=1e-6)
    assert sharpness(objective, w) == approx(np.linalg.eigvalsh(dense)[-1], rel=1e-5)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("activation", "theirs"), [("tanh", "tanh"), ("relu", "relu"), ("sigmoid", "logistic")]
)
@pytest.mark.parametrize("kind", LOSSES)
def test_a_run_from_the_same_weights_matches_scikit_learn(kind, activation, theirs):
    data = random_points(kind)
    solution = solved(data, kind=kind, hidden=(4, 3), activation=activation, ridge=0.5)
    network, halves = solution.problem.network, 2 if kind == "linear" else 1
    start = network.random_start(0)
    # Their squared error has a half, and their penalty too.
    make = MLPRegressor if kind == "linear" else MLPClassifier
    peer = make(
        hidden_layer_sizes=(4, 3),
        activation=theirs,
        solver="sgd",
        momentum=0,
        batch_size=len(data),
        shuffle=False,
        learning_rate_init=0.05 * halves,
        alpha=1 / halves,
        max_iter=1,
        random_state=0,
    )
    peer.fit(data.x, data.y)
    peer.coefs_, peer.intercepts_ = (
        [W[:, 1:].T.copy() for W in network.layers(start)],
        [W[:, 0].copy() for W in network.layers(start)],
    )
    for _ in range(30):
        peer.partial_fit(data.x, data.y)
    for W, weights, biases in zip(
        network.layers(descend(solution, 30, start, eta=0.05).final),
        peer.coefs_,
        peer.intercepts_,
        strict=True,
    ):
        assert approx(np.c_[biases, weights.T], abs=1e-9) == W


@pytest.mark.parametrize("hidden", [(1,), (2,), (7,)], ids=str)
@pytest.mark.parametrize("kind", ["logistic", "softmax"])
def test_the_last_layers_two_axes_give_the_true_probabilities(kind, hidden):
    problem = solved(random_points(kind), kind=kind, hidden=hidden).problem
    fit = problem.fit_at(problem.network.random_start(2))
    seen = last_layer_sees(fit, widest_spread(problem.fit_at(problem.network.random_start(1))))
    assert fit.link.predict(seen.biases[:, None] + seen.slopes @ seen.places.T) == approx(
        fit.link.predict(fit.scores)
    )


@pytest.mark.parametrize("name", ["lecture-line", "lecture-sine", "penguin-mass", "xor", "spiral", "o-rings"])
def test_adding_a_layer_gives_settings_under_which_it_learns(name):
    scene = scene_of(name, steps=1500)
    result = gradlab.fit(scene.edit(layering(scene, (8,))))
    assert result.loss < 0.6 * result.baseline["loss"]


def test_from_zeros_only_the_last_bias_moves():
    scene = scene_of("rare", model__hidden=[3], steps=50)
    assert np.flatnonzero(solve(scene.edit(from_zero(scene))).run.final).tolist() == [9]


def test_the_start_is_drawn_within_its_bounds_and_kept_in_the_file():
    scene = scene_of("xor", model__hidden=[8], descent__seed=4)
    first, last = scene.network.layers(np.array(scene.start))
    assert (np.abs(first).max(), np.abs(last).max()) == approx((np.sqrt(6 / 10), np.sqrt(6 / 9)), rel=0.2)
    moved = scene.edit({"start": [[0.1] * 33]})
    assert scene_from_text(scene_to_text(moved)).start == moved.start != scene.start
    assert scene.edit({"descent.seed": 5}).start != scene.start
    assert history_csv(solve(scene.edit({"steps": 1})).run).count(b"w[") == 33


def test_a_frozen_network_keeps_its_curve():
    scene = scene_of("lecture-sine", model__hidden=[4, 2], model__scaling="standard", steps=40)
    result, later = solve(scene), gradlab.freeze(scene).edit({"model.hidden": []})
    (frozen,) = scene_from_text(scene_to_text(later)).frozen
    assert frozen.scores_at(scene.data.x) == approx(
        result.solution.problem.fit_at(result.run.final).scores_at(scene.data.x)
    )


@pytest.mark.parametrize("place", range(18))
def test_a_script_redoes_a_networks_descent(place):
    (kind, loss), optimiser = (
        EVERY_LOSS[place % 6],
        ["gd", "sgd", "momentum", "nesterov", "adagrad", "rmsprop", "adam"][place % 7],
    )
    scene = scene_of(
        DATA[kind],
        model__loss=loss,
        model__hidden=[3, 2][: 1 + place % 2],
        model__activation=list(ACTIVATIONS)[place // 6],
        model__scaling=["raw", "standard", "whiten"][place % 3],
        model__ridge=place % 4,
        model__penalty=["ridge", "lasso"][place % 5 < 2],
        descent__optimiser=optimiser,
        steps=15,
        folds=2 * (place % 4 == 1),
        fresh=5 * (place % 8 < 4),
        threshold=0.4,
    )
    printed = run_script(solve(scene))[0]
    assert "Warning" not in printed
    figures, expected = dict(line.split(": ", 1) for line in printed.splitlines()), gradlab.fit(scene)
    assert float(figures["training loss"]) == approx(expected.loss)
    assert float(figures.get("loss by cross-validation", 0)) == approx(expected.cv_loss or 0)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"solver": "exact"}, "hidden"),
        ({"solver": "newton"}, "hidden"),
        ({"hidden": 17}, "16"),
        ({"hidden": (16, 16, 16)}, "500"),
    ],
)
def test_what_a_network_cannot_do_is_refused(settings, words):
    with pytest.raises(gradlab.Refusal, match=words):
        gradlab.fit([0, 1, 2], [0, 1, 0], **{"hidden": 4, **settings})


@pytest.mark.parametrize(("eta", "rises"), [(0.5, False), (200, True)])
def test_a_network_whose_loss_has_risen_is_not_said_to_be_training(eta, rises):
    result = solve(scene_of("xor", model__hidden=[4], descent__eta=eta, steps=200))
    assert (result.run.loss[-1] > result.run.loss[0]) == rises
    assert verdict(result).headline == ("J rises" if rises else "J falls")


def test_dead_relu_units_are_counted():
    # Each unit's bias, and then its two weights; the last row is the output.
    def judged(*units):
        start = [[weight for unit in (*units, (0, 1, 1)) for weight in unit]]
        return verdict(
            solve(scene_of("xor", model__hidden=[2], model__activation="relu", start=start, steps=5))
        )

    dead, alive = (-99, 1, 1), (1, 1, 1)
    assert (judged(dead, dead).headline, judged(dead, alive).headline) == ("Dead units", "J falls")
    assert "1 of 2" in judged(dead, alive).sentence
    assert "ReLU" not in judged(alive, alive).sentence


def test_the_last_layers_view_moves_smoothly_through_a_run():
    result = solve(
        scene_of("circles", model__hidden=[6], model__scaling="standard", descent__eta=0.3, steps=600)
    )
    fits = [result.solution.problem.fit_at(w) for w in result.run.dense]
    places = np.array([last_layer_sees(fit, widest_spread(fits[0])).places for fit in fits])
    assert np.abs(np.diff(places, axis=0)).max() < 0.15 * np.abs(places).max()


def test_a_run_that_collapses_is_not_said_to_fall_and_is_offered_shorter_steps():
    settings = {
        "model__activation": "relu",
        "model__scaling": "standard",
        "descent__eta": 1.2,
        "descent__seed": 6,
        # Such a run is chaotic, and a long one ends differently on another processor.
        "steps": 35,
    }
    result = solve(scene_of("three-blobs", model__hidden=[8, 4, 4], **settings))
    assert result.run.loss[0] > result.run.loss[-1] > 2 * result.run.loss.min()
    assert (verdict(result).tone, verdict(result).headline) == ("warning", "J falls, then rises")
    *_, remedy = first_that_works(result, verdict(result).remedies)
    assert remedy.edits == {"descent.eta": 0.12}
    assert "another start" not in verdict(result).sentence


def test_a_small_rebound_is_told_with_the_step_of_the_least_loss():
    scene = gradlab.scene(np.arange(3.0), np.array([0.0, 1.0, 0.5]))
    edits = {**layering(scene, (8,)), "descent.optimiser": "rmsprop", "descent.eta": 0.01, "steps": 600}
    run = solve(scene.edit(edits)).run
    least = int(run.loss.argmin())
    # Cut at the worst of the bounces that follow.
    result = solve(scene.edit({**edits, "steps": least + int(run.loss[least:].argmax())}))
    assert verdict(result).headline == "J falls, then oscillates"
    assert f"It was lowest at step {least}," in verdict(result).sentence
    assert "another start" not in verdict(result).sentence
    *_, remedy = first_that_works(result, verdict(result).remedies)
    stopped = solve(result.scene.edit(remedy.edits))
    assert (stopped.run.loss[-1], verdict(stopped).headline) == (pytest.approx(run.loss.min()), "J falls")


@pytest.mark.parametrize(("y", "doubted"), [(0.0, False), (1.0, True)])
def test_a_network_with_no_loss_left_is_not_told_that_it_might_go_lower(y, doubted):
    scene = gradlab.scene(np.arange(3.0), np.array([0.0, y, 0.0]))
    # One unit, and a constant output at the mean of y.
    result = solve(scene.edit({**layering(scene, (1,)), "start": [[0.5, 1.0, y / 3, 0.0]], "steps": 0}))
    assert ("another start" in verdict(result).sentence) == doubted == bool(result.run.loss[-1])


def test_a_network_learns_a_tiny_y_and_a_run_that_has_not_is_told():
    x = np.linspace(0, 1, 20)
    scene = gradlab.scene(x, 1e-4 + 5e-5 * x**2)
    scene = scene.edit({**layering(scene, (8,)), "steps": 2000})
    assert gradlab.fit(scene).r2 > 0.9
    result = gradlab.fit(scene.edit({"start": (1 + np.array(scene.start)).tolist(), "steps": 20}))
    assert result.r2 < 0
    assert result.verdict.startswith("Worse than the mean")
