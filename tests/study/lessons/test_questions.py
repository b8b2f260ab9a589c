"""What lesson D says, checked on the numbers of the very click that says it."""

import numpy as np
from pytest import approx

from tests.study.lessons.clicks import STEPS, at, figures


def test_the_questions_lesson_says_what_its_numbers_do():
    def clicks(title):
        return [at("questions", title, beat) for beat in range(len(STEPS["questions", title].beats) + 1)]

    _, wiggly = clicks("And before you did that?")
    (cubic,) = wiggly.result.scene.frozen
    assert wiggly.figure("training") < cubic.training < cubic.validation < wiggly.figure("validation") / 5
    clean, squared, *robust = figures("questions", "What about outliers?", "exact_w1")
    assert (clean - squared > 1.5, robust) == (True, [approx(clean, abs=0.2)] * 2)
    first, stuck, quick = figures("questions", "Why not squared error for classes?", "J")
    assert stuck > 0.99 * first
    assert quick < 0.3 * clicks("Why not squared error for classes?")[2].figure("J_start")
    few, more = clicks("Why not a straight line?")
    assert more.exact.raw == approx(few.exact.raw, abs=1e-6)
    data = more.result.scene.data
    slope, bias = np.polyfit(data.x[:, 0], data.y, 1)
    assert np.sum(data.x[data.y == 1, 0] < (0.5 - bias) / slope) >= 3
    recall, precision = (figures("questions", "Why 0.5?", name) for name in ("recall", "precision"))
    assert (recall[0] < recall[1], precision[0] > precision[1]) == (True, True)
    ridge, lasso, _ = clicks("What about lasso?")
    assert (ridge.figure("nonzero"), np.flatnonzero(lasso.exact.weights[0]).tolist()) == (6, [0, 1, 3])
    assert (np.diff(clicks("When should descent stop?")[0].result.run.loss) < 0).all()
    _, fixed, decaying = (moment.result.run.suboptimality[-1000:].mean() for moment in clicks("What is SGD?"))
    assert decaying < fixed / 10
