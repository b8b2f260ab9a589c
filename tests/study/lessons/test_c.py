"""What lesson C says, checked on the numbers of the very click that says it."""

from pytest import approx

from gradlab.study.lessons.figures import Moment
from tests.study.lessons.clicks import at, figures


def test_lesson_c_says_what_its_numbers_do():
    assert at("c", "One neuron draws one line").figure("final_accuracy") < 80
    assert at("c", "A hidden layer", 1).figure("final_accuracy") == 100
    few, many = (at("c", "The start now matters", beat).result.runs for beat in (1, 2))
    assert [[run.loss[-1] < 0.05 for run in runs] for runs in (few, many)] == [
        [True, False, False],
        [True] * 3,
    ]
    assert not at("c", "Why not start from zero?", 1).result.run.final.any()
    twins = at("c", "Why not start from zero?", 2).result.run.final[0]
    assert (twins[:3], twins[7]) == (approx(twins[3:6]), approx(twins[8]))
    assert at("c", "Curves that add up", 1).figure("J") < 0.03
    for beat, limit in enumerate((10, 8)):
        moment = at("c", "2/L still rules", beat)
        assert Moment(moment.result).figure("sharpness") < 0.95 * limit
        assert moment.figure("sharpness") == approx(limit, rel=0.15)
    early, late, decayed = figures("c", "Networks overfit too", "step_validation")
    assert max(early, decayed) < 0.08 < late / 2
    assert at("c", "Networks overfit too").result.run.final.size == 49
