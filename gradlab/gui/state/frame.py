"""Everything that one picture shows."""

from dataclasses import dataclass, field

import numpy as np

from gradlab.core.analyses.decisions import decided
from gradlab.core.arrays import Mask
from gradlab.core.caching import cached_property
from gradlab.core.data.dataset import Dataset, Role
from gradlab.core.fit import Fit
from gradlab.core.problem import Problem
from gradlab.core.runs.outcome import outcome
from gradlab.core.runs.record import Run
from gradlab.core.solvers.solution import Solution
from gradlab.gui.style.theme import Theme
from gradlab.study.comparing import labels
from gradlab.study.history import Ghost, Showing
from gradlab.study.lessons.figures import Moment
from gradlab.study.lessons.lesson import Concealment
from gradlab.study.scene.layers import Layers
from gradlab.study.scene.scene import Scene
from gradlab.study.solve import Result, Unsolved
from gradlab.study.wording import stand_in_name
from gradlab.text.language import tr
from gradlab.text.numerals import count


@dataclass(frozen=True, eq=False)
class Frame:
    """Views read the scene inside the result, so new settings never meet old arrays.

    `selected` is a row of the data. `concealed` hides what the class has been asked to predict.
    """

    answer: Result | Unsolved
    step: int
    selected: int | None
    dragging: bool
    theme: Theme
    concealed: Concealment = Concealment.NOTHING
    # The share of the latest step that the gliding line has still to cover.
    lag: float = 0.0
    showing: Showing = field(default_factory=Showing)
    # On the kept side of two, the answer that the present side shows.
    present: Result | Unsolved | None = None
    # Whether the playhead was left at `step` on other cards.
    parked: bool = False
    # The layers that would give away what the class has been asked to guess.
    withheld: tuple[str, ...] = ()
    # In place of the scene's layers, for a view that chooses its own.
    own_layers: Layers | None = None
    ghost: Ghost | None = None
    # Whether this is one picture of a film of the run, whose descent is in front from step 0.
    filmed: bool = False

    @cached_property
    def before(self) -> "Frame | None":
        """The picture before a lesson's click changed the experiment, of which cards draw a ghost."""
        if not (self.ghost and self.solved and self.result.before) or self.side_by_side:
            return None
        old = self.result.before
        concealed = Concealment.OUTCOME if self.ghost.concealed else Concealment.NOTHING
        return Frame(old, min(self.ghost.playhead, old.steps), None, self.dragging, self.theme, concealed)

    @property
    def on_the_kept_side(self) -> bool:
        return self.present is not None

    @property
    def timeline(self) -> Result:
        """The result with every run that the playhead moves, which is the same on both sides."""
        return self.present if isinstance(self.present, Result) else self.result

    @property
    def side_by_side(self) -> bool:
        """Whether this frame is one of two, on either side."""
        return self.on_the_kept_side or self.scene.beside is not None

    @property
    def scene(self) -> Scene:
        return self.answer.scene

    @property
    def data(self) -> Dataset:
        return self.scene.data

    @cached_property
    def labels(self) -> tuple[str, dict[int, str]]:
        """The name of the scene's own set-up, and those of the kept ones by their indices."""
        return labels(self.result)

    @property
    def chosen_layers(self) -> Layers:
        """The layers before a question conceals any."""
        return self.own_layers or self.scene.display.layers

    @cached_property
    def layers(self) -> Layers:
        layers = self.chosen_layers.without(self.withheld)
        return layers.concealing() if self.concealed else layers

    @property
    def solved(self) -> bool:
        return isinstance(self.answer, Result)

    @property
    def result(self) -> Result:
        assert isinstance(self.answer, Result)
        return self.answer

    @property
    def solution(self) -> Solution:
        return self.result.solution

    @property
    def problem(self) -> Problem:
        return self.result.solution.problem

    @property
    def run(self) -> Run:
        return self.result.run

    @property
    def own_step(self) -> int:
        """The playhead, held at the end of the scene's own run while kept ones go on."""
        return min(self.step, self.run.steps)

    @cached_property
    def iterate(self) -> Fit:
        return self.problem.fit_at(self.run.weights_at(self.step))

    @cached_property
    def gliding(self) -> Fit:
        """The iterate on its way from the step before. It is only drawn: no number comes from it.

        Classes and networks do not glide, because their rings and units would not match the curve.
        """
        if not (self.lag and 0 < self.step <= self.run.steps) or self.data.classes or self.problem.network:
            return self.iterate
        earlier = self.run.weights_at(self.step - 1)
        return self.problem.fit_at(self.lag * earlier + (1 - self.lag) * self.run.weights_at(self.step))

    @cached_property
    def awaits_descent(self) -> bool:
        """Whether the descent has yet to be started on these cards, so the exact solution is in front."""
        if not (self.solved and self.scene.solver == "descent" and self.solution.best):
            return False
        if self.scene.judges_a_finished_fit:
            return (self.parked or not self.step) and self.layers.draws("exact")
        if self.step or self.filmed or not self.scene.descent_is_untouched:
            return False
        display = self.scene.display
        return "fit" in display.cards and self.layers.draws("exact", display.exact)

    @property
    def shows_the_start(self) -> bool:
        """Whether step 0 of the descent is shown behind the exact solution, ready for Play."""
        return self.awaits_descent and not self.scene.judges_a_finished_fit

    @property
    def judged(self) -> Result | Unsolved:
        """The result that the verdict speaks of."""
        return self.result.solved_exactly if self.awaits_descent else self.answer

    @property
    def exact(self) -> Fit | None:
        return self.solution.optimum.fit if self.solution.optimum else None

    @cached_property
    def fit(self) -> Fit:
        """The fit in the foreground: the solver's, or the iterate where the solver has none."""
        best = self.solution.best
        if best and self.awaits_descent:
            return best
        chosen = {"exact": best, "normal": self.result.normal or best}.get(self.scene.solver)
        return chosen or self.iterate

    @property
    def falls_back_on_descent(self) -> bool:
        """The iterate is in front only because the chosen solver has no fit."""
        return self.solved and self.scene.solver != "descent" and self.fit is self.iterate

    @property
    def fit_colour(self) -> str:
        if self.fit is self.iterate:
            return "iterate"
        return "exact" if self.fit is self.solution.best else "normal"

    @property
    def fit_name(self) -> str:
        return self.name_of(self.fit_colour)

    def name_of(self, colour: str) -> str:
        if colour == "iterate" and not (self.step or self.layers.draws("playback")):
            # A lesson that has not yet spoken of steps.
            return tr("the model")
        if colour == "iterate":
            return tr("step {step}").format(step=count(self.own_step))
        if colour == "normal":
            return tr("normal equations")
        if self.solution.stand_in:
            return stand_in_name()
        return tr("exact solution") if self.exact or self.solution.tie else tr("lowest J found")

    @cached_property
    def point(self) -> int | None:
        """The selection as an index into the training points, if it is one of them."""
        if self.selected is None or self.data.roles[self.selected] != Role.TRAINING:
            return None
        return int(np.searchsorted(self.data.training, self.selected))

    @cached_property
    def example(self) -> int:
        return self.result.example(self.selected)

    @property
    def moment(self) -> Moment | None:
        return Moment(self.result, self.step, self.example) if self.solved else None

    @cached_property
    def correct(self) -> Mask:
        """Which training points the classifier in front gets right, at the scene's threshold."""
        said = decided(self.fit.link, self.fit.scores, self.scene.threshold)
        return np.asarray(self.problem.classes[said] == self.problem.y)

    @property
    def subject(self) -> tuple[object, ...]:
        """Changes with a new data set, but not when points are edited."""
        data = self.data
        return (
            bool(data.classes),
            data.features,
            data.target,
            data.title,
            data.recipe and data.recipe.generator,
        )


def kept_colour(scene: Scene, index: int) -> str:
    """Returns the colour of a kept set-up. Those that are frozen have a paler series of their own."""
    frozen_before = sum(1 for set_up in scene.kept[:index] if set_up.frozen)
    return f"ghost{frozen_before}" if scene.kept[index].frozen else f"pin{index - frozen_before}"


def step_to_show(answer: Result | Unsolved, playhead: int, *, parked: bool) -> int:
    """Return the playhead, or the last step where cards await a finished fit that only a descent gives."""
    scene = answer.scene
    if not (parked and isinstance(answer, Result) and scene.needs_a_descent and scene.judges_a_finished_fit):
        return playhead
    return playhead if outcome(answer.run) == "diverged" else answer.run.steps
