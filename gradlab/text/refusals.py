"""The ways in which gradlab says no. The core raises these with facts alone, and gets no say in the words."""

from collections.abc import Sequence

from gradlab.text.language import tr, tr_later
from gradlab.text.numerals import count, number, parse, separator


class Refusal(ValueError):
    """Input that gradlab cannot use. The message names the cause and is fit to show a user.

    Example:
        >>> try:
        ...     gradlab.fit([0, 1, 2], [1, 3])
        ... except gradlab.Refusal as refusal:
        ...     print(refusal)
        x must have a row for each y; their shapes are (3, 1) and (2,).
    """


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
        super().__init__(tr("There are no points to fit."))


class OneClass(Refusal):
    def __init__(self, name: str) -> None:
        message = tr("Every training point is in class “{name}”, and a classifier needs two classes.")
        super().__init__(message.format(name=name))


class TooManyClasses(Refusal):
    def __init__(self, target: str, names: Sequence[str]) -> None:
        numbers = [parse(name) for name in names]
        advice = tr("Use the softmax model.")
        if None not in numbers:
            advice = tr("If they are measurements use the linear model, and if classes, softmax.")
        if None not in numbers and any(value and value % 1 for value in numbers):
            advice = tr("They look like measurements: use the linear model.")
        message = tr("Logistic regression takes two classes, and “{target}” has {count} values ({names}).")
        super().__init__(
            f"{message.format(target=target, count=len(names), names=', '.join(names))} {advice}"
        )


class NoSuchClass(Refusal):
    def __init__(self, name: str, target: str, classes: Sequence[str]) -> None:
        message = tr("“{name}” must be one of two classes, and those of “{target}” are: {names}.")
        message = message if classes else tr("“{name}” cannot be a class: a regression has none.")
        super().__init__(message.format(name=name, target=target, names=", ".join(classes)))


class NoCategory(Refusal):
    def __init__(self, name: str, levels: int, rows: int, most: int) -> None:
        self.name = name
        if levels == 1:
            message = tr("“{name}” has a single value in the rows that are used: leave it out.")
        elif levels == rows:
            message = tr("“{name}” is different in every row, so it names the rows and is no category.")
        else:
            message = tr("“{name}” has {levels} different values, and a category can have up to {most}.")
        super().__init__(message.format(name=name, levels=count(levels), most=most))


class UnknownLevel(Refusal):
    def __init__(self, name: str, value: str, levels: Sequence[str]) -> None:
        message = tr("“{value}” is not among the values of “{name}”: {levels}.")
        super().__init__(message.format(name=name, value=value, levels=", ".join(levels)))


class Levelless(Refusal):
    def __init__(self, name: str) -> None:
        super().__init__(tr("Every point needs one of the values of “{name}”.").format(name=name))


class Gap(Refusal):
    def __init__(self, name: str, row: int) -> None:
        message = tr(
            "“{name}” has no value at index {row}: drop such rows, or fill them with a number or a name."
        )
        super().__init__(message.format(name=name, row=row))


class Mixed(Refusal):
    def __init__(self, name: str) -> None:
        super().__init__(
            tr("“{name}” must be one column, all numbers, all dates or all text.").format(name=name)
        )


class NoFixedLength(Refusal):
    def __init__(self, name: str) -> None:
        message = tr("The durations in “{name}” need a unit of fixed length, such as days or seconds.")
        super().__init__(message.format(name=name))


class ColumnsNeeded(Refusal):
    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(tr("These columns are needed: {names}.").format(names=", ".join(names)))


class RowWidth(Refusal):
    def __init__(self, width: int) -> None:
        super().__init__(tr("Each row must have a value for each of the {n} features.").format(n=width))


class BareText(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("Rows without names must hold numbers."))


class OtherKind(Refusal):
    def __init__(self, name: str) -> None:
        message = tr("“{name}” must hold what it held for the fit: numbers, dates, durations or a category.")
        super().__init__(message.format(name=name))


class TermOverflows(Refusal):
    def __init__(self, term: str) -> None:
        message = tr("The term “{name}” is undefined, or too large, at a training point.")
        super().__init__(message.format(name=term))


class WavesNeedOneFeature(Refusal):
    def __init__(self, features: int) -> None:
        message = tr("Waves need one feature, and these points have {count}. Use powers instead.")
        super().__init__(message.format(count=features))


class PowerOverflows(Refusal):
    def __init__(self, feature: str, degree: int) -> None:
        message = tr("“{name}” to the power {degree} leaves float64: lower the degree or change units.")
        super().__init__(message.format(name=feature, degree=degree))


class Folds(Refusal):
    def __init__(self, folds: int, points: int) -> None:
        message = tr(
            "Cross-validation needs from 2 folds to one for each training point, here {points}, not {folds}."
        )
        super().__init__(message.format(folds=folds, points=points))


class BadFormula(Refusal):
    """`place` is the index of the first character at fault, and `length` is how many are."""

    length = 1

    def __init__(self, formula: str, place: int, cause: str, **facts: object) -> None:
        self.place = place
        found = formula[place : place + 8].strip()
        causes = {
            "unexpected": tr("The formula has a mistake at character {place}, “{found}”."),
            "unfinished": tr("The formula stops too soon: something is missing at its end."),
            "variable": tr("A function can use only x, and at character {place} this has “{found}”."),
            "relation": tr("A function needs no =, < or >, and this has one at character {place}."),
            "joined": tr(
                "A function's name runs into what follows at character {place}, “{found}”. "
                "Put the argument in brackets, as in sin(3x) or log10(x), and write a power as sin^2(x)."
            ),
            "ambiguous": tr(
                "The formula can be read in two ways at character {place}, “{found}”. "
                "Add brackets to show where the argument, exponent or divisor before it ends."
            ),
            "number": tr(
                "The number at character {place}, “{found}”, needs an operation before it, such as * or ^."
            ),
            "comma": tr(
                "The comma in “{found}” at character {place} is unclear. "
                "Write decimals with a point and thousands with no mark, and give a function one argument."
            ),
            "power of a function": tr(
                "The power at character {place}, “{found}”, must be a whole number without a sign. "
                "Write any other power after the argument, as in sin(x)^-1 for 1/sin(x)."
            ),
            "no relation": tr("A boundary needs <, > or =, as in x2 > sin(x1)."),
            "long": tr("The formula is too long: it must end before character {place}."),
            "deep": tr("The formula has too many operations inside one another. Write a simpler one."),
            "huge": tr("The number at character {place}, “{found}”, is too large."),
            "no weight": tr("The formula has no weight to fit. Write weights as w0, w1, …, as in w0 + w1 x."),
            "many weights": tr("A formula that is not linear in its weights can have up to {most} of them."),
            "target": tr("A model can use only x and weights, and at character {place} this has “{found}”."),
            "one feature": tr("The formula uses “{name}”, but in these points the only feature is x."),
            "features": tr(
                "The formula uses “{name}”, but in these points the features are x1 to x{features}."
            ),
            "column": tr("A formula does not use the names of columns. Write {x} in place of “{word}”."),
            "function": tr(
                "“{word}” (character {place}) is not a known function, such as exp, ln, sqrt or sin."
            ),
            "word": tr(
                "“{word}” (character {place}) means nothing in a formula. "
                "Write the weights as w0, w1, … and use {x} for the data, as in w0 exp(w1 {first})."
            ),
        }
        super().__init__(causes[cause].format(place=place + 1, found=found, **facts))


class NoSuchFeature(BadFormula):
    def __init__(self, formula: str, place: int, name: str, features: int) -> None:
        cause = "one feature" if features == 1 else "features"
        super().__init__(formula, place, cause, name=name, features=features)
        self.length = len(name)


class UnknownWord(BadFormula):
    """A word in a model's formula that names nothing. `features` are the names of the points' columns."""

    def __init__(self, formula: str, place: int, word: str, features: Sequence[str] = ("x",)) -> None:
        symbols = ["x"] if len(features) == 1 else [f"x{k + 1}" for k in range(len(features))]
        rest = formula[place:].lower()
        # A column's name may go on past the word, as "body mass" does.
        columns = [name for name in features if len(name) >= len(word) and rest.startswith(name.lower())]
        if columns:
            word = max(columns, key=len)
            super().__init__(formula, place, "column", word=word, x=symbols[features.index(word)])
        elif len(word) > 1 and rest[len(word) :].startswith("("):
            super().__init__(formula, place, "function", word=word)
        else:
            x = "x" if len(features) == 1 else "x1, x2, …"
            super().__init__(formula, place, "word", word=word, x=x, first="x" if x == "x" else "x1")
        self.word = word
        self.length = len(word)


def point_named(features: Sequence[str], point: Sequence[float]) -> str:
    """Returns a point as a person would find it in the table, such as "x = 0.25"."""
    return "; ".join(f"{name} = {number(x, 6)}" for name, x in zip(features, point, strict=True))


class UndefinedAt(Refusal):
    def __init__(self, features: Sequence[str], point: Sequence[float]) -> None:
        message = tr("The formula is undefined, or too large, at the point with {point}.")
        super().__init__(message.format(point=point_named(features, point)))


class NoValue(Refusal):
    def __init__(self, formula: str, place: Sequence[float]) -> None:
        message = tr("“{formula}” has no value at x = {place}, or one too large. Change it, or its range.")
        coordinates = separator().join(number(x, 3) for x in place)
        super().__init__(message.format(formula=formula, place=coordinates))


class EmptyRange(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("The range must end above where it begins."))


class TakesNoFormula(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("Only a typed function or boundary takes a formula."))


class CannotFreeze(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("This fit's numbers are too large to keep, so it cannot be frozen."))
