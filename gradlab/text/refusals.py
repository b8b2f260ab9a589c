"""The ways in which gradlab says no. The core raises these with facts alone, and gets no say in the words."""

from collections.abc import Sequence

from gradlab.text.language import tr, tr_later
from gradlab.text.numerals import count


class Refusal(ValueError):
    """Input that gradlab cannot use. The message names the cause and is fit to show a user."""


class TooMany(Refusal):
    """`things` is a plural, such as "rows"."""

    def __init__(self, things: str, amount: int, limit: int) -> None:
        message = tr("Too many {things}: {amount}, and the limit is {limit}.")
        super().__init__(message.format(things=things, amount=count(amount), limit=count(limit)))


def refuse_above(limit: int, amount: int, things: str) -> None:
    """`things` is a translated plural."""
    if amount > limit:
        raise TooMany(things, amount, limit)


_COUNTED = {
    "rows": tr_later("rows"),
    "features": tr_later("features"),
    "classes": tr_later("classes"),
    "weights": tr_later("weights"),
    "cells": tr_later("rows × weights"),
}


class OverLimit(TooMany):
    """One of the limits on data and models."""

    def __init__(self, counted: str, amount: int, limit: int) -> None:
        super().__init__(tr(_COUNTED[counted]), amount, limit)


class Ragged(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("Every point needs a value of each feature and one target."))


class OutOfRange(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("Every value must be a number between −10¹⁴⁰ and 10¹⁴⁰."))


class Classless(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("A point belongs to none of the classes."))


class NoPoints(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("There are no rows to fit."))


class OneClass(Refusal):
    def __init__(self, name: str) -> None:
        message = tr("Every training point is in class “{name}”, and a classifier needs two classes.")
        super().__init__(message.format(name=name))


class TooManyClasses(Refusal):
    def __init__(self, names: Sequence[str]) -> None:
        message = tr("Logistic regression takes two classes, and there are {count} ({names}): use softmax.")
        super().__init__(message.format(count=len(names), names=", ".join(names)))


class PowerOverflows(Refusal):
    def __init__(self, feature: str, degree: int) -> None:
        message = tr("“{name}” to the power {degree} leaves float64: lower the degree or change units.")
        super().__init__(message.format(name=feature, degree=degree))
