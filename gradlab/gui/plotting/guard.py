"""An exception that escapes from a paint override can crash Qt, so every one of them is wrapped here."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

P = ParamSpec("P")


def guarded(paint: Callable[P, None]) -> Callable[P, None]:
    @wraps(paint)
    def safely(*arguments: P.args, **keywords: P.kwargs) -> None:
        try:
            paint(*arguments, **keywords)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return safely
