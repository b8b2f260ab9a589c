"""What lesson A says of classes, checked on the numbers of the very click that says it."""

from tests.study.lessons.clicks import at


def test_descent_finds_the_classifiers_optimum():
    assert at("a", "Classes: logistic regression", 1).result.run.converged
