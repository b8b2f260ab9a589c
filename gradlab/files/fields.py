"""Picking typed values out of a parsed document, so that every complaint names its field."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from gradlab.text.language import tr
from gradlab.text.refusals import Refusal

T = TypeVar("T")


@contextmanager
def within(place: str) -> Iterator[None]:
    """Say where a refusal arose."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{place}: {refusal}") from refusal


def typed(value: Any, kind: type[T]) -> T:
    if not isinstance(value, kind):
        kinds = {
            str: tr("text"),
            list: tr("a list"),
            dict: tr("a table of fields"),
            int: tr("a whole number"),
            bool: tr("true or false"),
        }
        raise Refusal(tr("This must be {kind}.").format(kind=kinds[kind]))
    return value


def required(document: Mapping[str, Any], name: str, kind: type[T]) -> T:
    with within(name):
        if name not in document:
            raise Refusal(tr("This field is missing."))
        return typed(document[name], kind)


def optional(document: Mapping[str, Any], name: str, default: T) -> T:
    return required(document, name, type(default)) if name in document else default


def texts(document: Mapping[str, Any], name: str) -> tuple[str, ...]:
    values: list[Any] = optional(document, name, [])
    with within(name):
        return tuple(typed(value, str) for value in values)


def only(document: Mapping[str, Any], *names: str) -> None:
    """A misspelt field would otherwise be dropped without a word."""
    if unknown := set(document) - set(names):
        message = tr("There is no field “{name}”. The fields are: {names}.")
        raise Refusal(message.format(name=min(unknown), names=", ".join(names)))


def check_format(document: Mapping[str, Any], name: str, version: int) -> None:
    if document.get("format") != name:
        raise Refusal(tr("This is not a file of the format “{name}”.").format(name=name))
    found = required(document, "version", int)
    if found > version:
        message = tr("A newer gradlab wrote this file (version {found}; this one reads up to {version}).")
        raise Refusal(message.format(found=found, version=version))
    if found < 1:
        raise Refusal(tr("There is no version {found} of this format.").format(found=found))
