"""Lets the thread that runs a long solve rest within it, or abandon it by raising."""

from collections.abc import Callable
from contextvars import ContextVar

on_pause: ContextVar[Callable[[], None]] = ContextVar("on_pause", default=lambda: None)


def pause() -> None:
    on_pause.get()()
