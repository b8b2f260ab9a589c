"""The verdict: every clause is true, and the losses that it quotes are the textbook's."""

import re

import numpy as np

from gradlab.study.report import report
from gradlab.study.verdict.verdict import verdict
from tests.differential.classroom.descending import descended, learning_rate
from tests.differential.classroom.measures import mean_loss
from tests.differential.classroom.minimising import shown_fit
from tests.differential.classroom.textbook import Textbook
from tests.differential.clauses import NUMBER, check_remedy, check_verdict, read
from tests.differential.judge import Truth

RIVALS = {
    "(?:Degree|A model with)": "model.degree",
    "A penalty of λ =": "model.ridge",
    "Stopping at step": "steps",
}


def numbers_in(sentence, pattern):
    """Those at each # of the pattern, or None if the sentence does not have it."""
    match = re.search(pattern.replace("#", f"({NUMBER})"), sentence)
    return match and [read(text) for text in match.groups()]


def clauses(evidence):
    """As for the numerical scenes, with the oracle's weights and curvatures."""
    truth = Truth(evidence.result)
    truth.check_fit()
    truth.check_curvature()
    said = check_verdict(truth)
    if said.remedies:
        check_remedy(evidence.result, said)
    return True


def same_verdict_in_the_report(evidence):
    said = verdict(evidence.result)
    printed = report(evidence.scene.edit({"folds": 0})).verdict
    assert printed == f"{said.headline}: {said.sentence}", f"“{printed}”, but in the window “{said.sentence}”"
    return True


def _fit_of(table, scene, steps):
    """The textbook's fit by the scene's own solver."""
    book = Textbook(table, scene.model)
    if scene.solver != "descent":
        return shown_fit(book)
    said = report(scene.edit({"folds": 0, "steps": steps}))
    eta = learning_rate(book, scene.descent) or said.eta
    return descended(book, scene.descent, eta, scene.start, said.steps)


def _assert_quoted(said, true, what):
    """The verdict rounds to four digits."""
    assert true.holds(said, share=1e-3), f"{what} is {said}, and should be {true}"


def quoted_losses(evidence):
    sentence = verdict(evidence.result).sentence
    said = numbers_in(sentence, r"# on the training points (?:and|but) # on the validation points")
    if not said:
        return False
    fit = _fit_of(evidence.table, evidence.scene, evidence.scene.steps)
    for loss, points in zip(said, (evidence.book.training, evidence.validation), strict=True):
        _assert_quoted(loss, mean_loss(fit, points), "the verdict's loss")
    return True


def overfitting(evidence):
    """It is claimed only of a model that a named simpler one beats on the validation points."""
    said, scene = verdict(evidence.result), evidence.scene
    if "overfit" not in f"{said.headline} {said.sentence}".lower():
        return False
    quoted = {
        path: numbers_in(said.sentence, f"{words} #(?: waves?)? does clearly better.*?with #")
        for words, path in RIVALS.items()
    }
    ((path, (value, loss)),) = [(path, numbers) for path, numbers in quoted.items() if numbers]
    assert (value > scene.value(path)) == (path == "model.ridge"), "the rival is no simpler"
    rival = scene.edit({path: value if path == "model.ridge" else int(value)})
    better, own = (
        mean_loss(_fit_of(evidence.table, one, one.steps), evidence.validation) for one in (rival, scene)
    )
    _assert_quoted(loss, better, "the rival's loss")
    assert 1.5 * better.low <= own.high, f"{better} is not clearly better than {own}"
    return True


@np.errstate(all="ignore")
def network_run(evidence):
    """The recorded J is the textbook's, and "J falls" is not said of a run that climbs far."""
    book, run = evidence.book, evidence.result.run
    if not book.model.hidden:
        return False
    J = np.array([book.J(run.weights_at(step).ravel()) for step in range(run.steps + 1)])
    ordinary = J < 1e100
    assert np.allclose(run.loss[ordinary], J[ordinary], rtol=1e-6, atol=1e-9 * J[0]), "the run's J is wrong"
    if verdict(evidence.result).headline == "J falls":
        assert J[-1] < J[0], "J has not fallen"
        assert J.max() <= 2 * J[0], f"“J falls”, but J climbs from {J[0]} to {J.max()}"
    return True


CHECKS = (clauses, same_verdict_in_the_report, quoted_losses, overfitting, network_run)
