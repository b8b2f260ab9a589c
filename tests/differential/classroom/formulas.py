"""Scenes with a nonlinear formula, held to the same formula written by hand in NumPy."""

from dataclasses import replace

import numpy as np
from scipy.optimize import minimize

from gradlab.core.data.dataset import Role
from gradlab.study.report import report
from gradlab.study.solve import solve
from gradlab.text.refusals import Refusal
from tests.differential.classroom.scenes import generated_scene, pick, random_descent
from tests.differential.clauses import Witness, check_clauses, check_remedy, clause, near
from tests.differential.judge import Truth, run_script
from tests.differential.kinks import losses

# The last weight of a formula that begins "w2 +" stands alone, and so pays no penalty.
BY_HAND = {
    "w0 sin(w1 x1)": lambda w, x: w[0] * np.sin(w[1] * x),
    "w2 + w0 exp(w1 x1)": lambda w, x: w[2] + w[0] * np.exp(w[1] * x),
    "w0 x1^w1": lambda w, x: w[0] * x ** w[1],
    "w0 / (1 + e^(-w1 (x1 - w2)))": lambda w, x: w[0] / (1 + np.exp(-w[1] * (x - w[2]))),
    "w0 ln(x1 + w1)": lambda w, x: w[0] * np.log(x + w[1]),
    "w0 (x1 - w1)": lambda w, x: w[0] * (x - w[1]),
}


class FormulaWitness(Witness):
    def scores(self, w, x):
        return BY_HAND[self.problem.settings.formula](w.T[:, :, None], x[:, 0])

    def loss_at(self, w):
        return losses(self.problem.settings, self.scores(w, self.problem.x), self.problem.targets).mean()

    def J_at(self, w):
        model = self.problem.settings
        paying = w[:, :2] if model.formula.startswith("w2 +") else w
        sizes = np.abs(paying) if model.penalty == "lasso" else paying**2
        return self.loss_at(w) + (model.ridge * sizes.sum() / self.problem.n if model.ridge else 0)

    def loss(self, step):
        return self.loss_at(self.run.weights_at(step))

    def J(self, step):
        return self.J_at(self.run.weights_at(step))

    def late(self):
        return np.array([self.J(k) for k in range(3 * (self.run.steps - 1) // 4, self.run.steps + 1)])

    def nearby(self, radius):
        """J at many places around the end of the run, as shares of J there."""
        w = self.run.final
        moves = np.random.default_rng(0).normal(size=(100, *w.shape)) * radius * (np.abs(w) + 0.1)
        return np.array([self.J_at(w + move) for move in (*moves, *-moves)]) / self.J_at(w)


@clause(r"It ends at the bottom of a valley\.")
def is_in_a_valley(witness):
    return min(witness.nearby(radius).min() for radius in (1e-5, 1e-3)) > 1 - 1e-6


@clause(r"It ends where J is level but curves downward in some direction, so it is no minimum\.")
def is_on_a_saddle(witness):
    w = witness.run.final
    lower = minimize(lambda v: witness.J_at(v.reshape(w.shape)), w.ravel() + 0.01, method="Nelder-Mead").fun
    return np.abs(witness.nearby(1e-7) - 1).max() < 1e-8 and lower < witness.J_at(w)


@clause(r"The curve passes through every training point\.")
def meets_every_point(witness):
    return np.allclose(witness.scores(witness.run.final, witness.problem.x), witness.problem.targets)


@clause(r"Every training point is classified correctly, yet the weights are still growing\.")
def grows_ever_surer(witness):
    run, problem = witness.run, witness.problem
    z = witness.scores(run.final, problem.x)
    chosen = z.argmax(0) if len(z) > 1 else z[0] > 0
    growing = np.linalg.norm(run.final) > np.linalg.norm(run.weights_at(3 * run.steps // 4))
    return growing and (problem.classes[chosen.astype(int)] == problem.y).all()


@clause(r"The gradient is 0 at the start, so no step moves w\.")
def has_no_gradient(witness):
    return witness.J(0) == witness.J(witness.run.steps) and np.abs(witness.nearby(1e-7) - 1).max() < 1e-11


@clause(r"J hardly changes in the last quarter of the run\.")
def levels_off(witness):
    return np.ptp(witness.late()) < 2e-6 * witness.late()[-1]


@clause(r"Yet J still slopes there, so the run has not reached a minimum\.")
def is_on_a_slope(witness):
    return min(witness.nearby(radius).min() for radius in (1e-11, 1e-8, 1e-5)) < 1


@clause(r"J is still falling at the end\.")
def still_falls(witness):
    late = witness.late()
    return late[-1] < late[0] and late[-1] <= late[-2] * (1 + 1e-12)


@clause(r"In the last quarter of the run, J goes up and down between # and #\.")
def goes_up_and_down(witness, low, high):
    late = witness.late()
    return near(low, late.min()) and near(high, late.max()) and np.diff(late).min() < 0 < np.diff(late).max()


def _scores_at_the_named_point(witness, w, x, named):
    row = np.abs(x[:, 0] - named).argmin()
    assert near(named, x[row, 0], 1e-5)
    return witness.scores(w, x[[row]])


@clause(
    r"Step # reaches weights for which the formula is undefined at the point with \S+ = #(?:; .*?)?, "
    r"so the run ends there\."
)
def leaves_the_domain(witness, step, x):
    z = _scores_at_the_named_point(witness, witness.run.weights_at(int(step)), witness.problem.x, x)
    return step == witness.run.steps and not np.isfinite(z).all()


@clause(
    r"With the starting weights, the formula is undefined at the point with \S+ = #(?:; .*?)?, "
    r"so no step can be taken\."
)
def starts_outside_the_domain(witness, x):
    return leaves_the_domain(witness, 0, x)


@clause(
    r"(?:With the starting weights,|Step \S+ reaches weights for which) the formula has no derivative "
    r"at the point with \S+ = #(?:; .*?)?, so (?:no step can be taken|the run ends there)\."
)
def has_no_derivative(witness, x):
    z = _scores_at_the_named_point(witness, witness.run.final + 1e-7, witness.problem.x, x)
    return not np.isfinite(z).all()


@clause(r"The formula is undefined at the validation point with \S+ = #(?:; .*?)?, so that set has no loss\.")
def cannot_validate(witness, x):
    data = witness.problem.data
    z = _scores_at_the_named_point(witness, witness.run.final, data.x[data.rows(Role.VALIDATION)], x)
    return not np.isfinite(z).all()


def random_scene(seed):
    random = np.random.default_rng([30, seed])
    scene = generated_scene(random)
    settings = {
        "model.formula": pick(random, *BY_HAND),
        "model.ridge": pick(random, 0, 0, 0, 0.1),
        "model.penalty": pick(random, "ridge", "ridge", "lasso"),
        "steps": pick(random, 30, 250, 600),
        "folds": pick(random, 0, 0, 3),
    }
    scene = scene.edit(settings | random_descent(random, settings))
    if scene.descent.optimiser == "line-search":
        # The script takes over a hundred gradients for each of its steps.
        scene = scene.edit({"steps": 12})
    start = random.normal(1, 2, np.shape(scene.start)).tolist()
    return scene.edit({"start": start}) if random.random() < 0.5 else scene


@np.errstate(all="ignore")
def tried(seed):
    """Words for what the scene turned out to be. Raises AssertionError at a falsehood."""
    result = solve(random_scene(seed))
    witness = FormulaWitness(Truth(result))
    said, run = check_clauses(witness), result.run
    found = [f"formula: {said.headline}"]
    if said.tone == "bad":
        if said.remedies:
            check_remedy(result, said)
        return found
    for step in {0, run.steps // 2, run.steps}:
        assert np.isclose(run.loss[step], witness.J(step), rtol=1e-8), "the run's J is wrong"
    printed = report(replace(result.scene, folds=0))
    assert printed.optimum == "unknown"
    assert np.isclose(printed.loss, witness.loss_at(np.atleast_2d(printed.weights)), rtol=1e-8)
    try:
        output, _ = run_script(result)
    except Refusal:
        assert result.scene.descent.optimiser == "newton"
        return found
    ending = "warns that it differs" if "Warning" in output else "agrees"
    return [*found, f"formula's script: {ending}"]
