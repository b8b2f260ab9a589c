"""Lets the thread that does long work rest within it, hear how far it is, or abandon it by raising."""

from collections.abc import Callable
from contextvars import ContextVar

on_pause: ContextVar[Callable[[float | None], None]] = ContextVar("on_pause", default=lambda share_done: None)


def pause(share_done: float | None = None) -> None:
    on_pause.get()(share_done)
