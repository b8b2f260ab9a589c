"""Whether a scene really shows what a Question's advice says. Each may raise `Refusal`."""

import numpy as np

from gradlab.core.analyses.decisions import decided
from gradlab.core.analyses.early_stopping import Watched, watch
from gradlab.core.analyses.folds import USUAL_FOLDS, cross_validate
from gradlab.core.analyses.learning_curve import compared_models, learnt_from, sizes_for
from gradlab.core.analyses.measures import MEAN_LOSS
from gradlab.core.analyses.refits import refits
from gradlab.core.analyses.series import best_fit, refit
from gradlab.core.analyses.uncertainty import GaussianUncertainty
from gradlab.core.data.dataset import Role
from gradlab.core.fit import Fit
from gradlab.core.limits import REFITS
from gradlab.core.problem import Problem
from gradlab.core.runs.record import Run
from gradlab.core.settings import OWN_LOSS, ModelSettings
from gradlab.study.scene.scene import Edits, Scene
from gradlab.study.solve import solve
from gradlab.study.uncertainty import exact_uncertainty


def _fit(scene: Scene) -> Fit | None:
    """Returns the exact solution, or for a network the end of its descent."""
    problem = Problem(scene.data, scene.model)
    return problem.fit_at(solve(scene).run.final) if problem.network else best_fit(problem)


def _run(scene: Scene, edits: Edits) -> Run:
    return solve(scene.edit(edits)).run


def can_be_fitted(scene: Scene) -> bool:
    return _fit(scene) is not None


def huber_resists(scene: Scene) -> bool:
    """The two fits are visibly apart, and Huber's is much nearer to the typical point."""
    huber = _fit(scene)
    squares = _fit(scene.edit({"model.loss": OWN_LOSS}))
    if not (huber and squares):
        return False
    gap = np.median(np.abs(huber.scores - squares.scores))
    near, far = (np.median(np.abs(fit.scores - fit.targets)) for fit in (huber, squares))
    return bool(gap > 0.02 * np.ptp(huber.targets) and near < 0.75 * far)


def band_matches_refits(scene: Scene) -> bool:
    """The refits spread about as the standard errors say, and the prediction band holds most points."""
    uncertainty = exact_uncertainty(solve(scene.edit({"steps": 0})))
    if not (isinstance(uncertainty, GaussianUncertainty) and uncertainty.sigma):
        return False
    data = scene.data
    x = uncertainty.problem.x
    *_, fits = refits(data, scene.model, resample_x=False)
    if len(fits) < REFITS:
        return False
    ratios = np.std([fit.scores_at(x)[0] for fit in fits], axis=0) / uncertainty.curve_errors(x)
    rows = uncertainty.problem.scorable(data.rows(Role.VALIDATION))
    rows = rows if len(rows) else data.training
    low, high = uncertainty.prediction_interval(data.x[rows])
    inside = np.mean((low <= data.y[rows]) & (data.y[rows] <= high))
    return bool(np.nanmin(ratios) > 0.6 and np.nanmax(ratios) < 1.5 and inside >= 0.88)


def squared_error_stalls(scene: Scene) -> bool:
    """In 50 steps the squared error hardly falls, while the cross-entropy loses most of its value."""
    squared = _run(scene, {"steps": 50}).loss
    entropy = _run(scene, {"steps": 50, "model.loss": OWN_LOSS}).loss
    return bool(squared[-1] > 0.95 * squared[0] and entropy[-1] < 0.25 * entropy[0])


def line_makes_more_mistakes(scene: Scene) -> bool:
    """Least squares on the labels gets at least 5% more of the points wrong than logistic regression."""
    problem = Problem(scene.data, scene.model)
    logistic = best_fit(problem)
    line = problem.features.project(problem.targets) @ problem.features.basis.values
    right = np.mean((line > 0.5) == problem.targets)
    return bool(logistic and right <= logistic.correct.mean() - 0.05)


def threshold_trades_mistakes(scene: Scene) -> bool:
    """A threshold of 0.2 has fewer misses and more false alarms than one of 0.5."""
    if not (fit := _fit(scene)):
        return False
    positive = fit.link.class_scores(fit.targets).argmax(0) == 1
    changed = decided(fit.link, fit.scores, 0.2) != decided(fit.link, fit.scores, 0.5)
    return bool((changed & positive).any() and (changed & ~positive).any())


def lasso_selects(scene: Scene) -> bool:
    """Besides the intercept, some weights are exactly 0 and some are not."""
    fit = _fit(scene)
    if not fit:
        return False
    weights = fit.weights[0, fit.basis.terms.besides_intercept]
    return bool(weights.any() and not weights.all())


def folds_can_be_scored(scene: Scene) -> bool:
    """The model in use has a score on every fold."""
    *_, done = cross_validate(scene.data, scene.model, scene.folds or USUAL_FOLDS, scene.descent.seed)
    return bool(np.isfinite(done.mean)) and not done.left_out


def more_points_close_the_gap(scene: Scene) -> bool:
    """From the middle of the flexible model's learning curve to its end, the gap is at least halved."""
    sizes = sizes_for(scene.data)
    if not sizes:
        return False
    _, flexible = compared_models(scene.data, scene.model)
    few, many = (
        learnt_from(scene.data, flexible, size, scene.measure) for size in (sizes[len(sizes) // 2], sizes[-1])
    )
    return bool(many.new < few.new and abs(many.new - many.training) < (few.new - few.training) / 2)


def _watched(scene: Scene) -> Watched:
    *_, watched = watch(solve(scene).run)
    assert watched
    return watched


def stopping_helps(scene: Scene) -> bool:
    """The validation loss falls below a straight fit's, and then rises while the training loss falls."""
    straight = refit(scene.data, ModelSettings(kind=scene.model.kind))
    if straight.scored < 5:
        return False
    watched = _watched(scene)
    rivals = [watched.errors[0], watched.errors[-1], straight.trial(MEAN_LOSS).validation]
    still_learning = watched.training[-1] < watched.training[watched.best]
    return bool(still_learning and watched.errors[watched.best] < 0.8 * np.min(rivals))


def best_step(scene: Scene) -> int:
    """Returns the step with the least validation loss."""
    watched = _watched(scene)
    return int(watched.steps[watched.best])


def last_step_of_a_network(scene: Scene) -> int:
    return scene.steps if scene.model.hidden else 0


def sgd_is_quick_and_noisy(scene: Scene) -> bool:
    """Within one epoch SGD gains most of what there is to gain, and later its J often rises."""
    epoch = len(scene.data.training)
    run = _run(scene, {"steps": 3 * epoch})
    excess = run.suboptimality
    quick = excess[:epoch].min() < 0.2 * excess[0]
    return bool(
        run.solution.optimum and run.steps > epoch and quick and np.mean(np.diff(excess[epoch:]) > 0) > 0.25
    )
