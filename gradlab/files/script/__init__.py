"""A short NumPy program that redoes a scene by a textbook method."""

from gradlab.files.script.formula import FormulaScript
from gradlab.files.script.network import NetworkScript
from gradlab.files.script.writer import Listing, Script
from gradlab.study.solve import Result

__all__ = ["Listing", "listing", "script"]


def _writer(result: Result) -> Script:
    if result.solution.problem.formula:
        return FormulaScript(result)
    return NetworkScript(result) if result.solution.problem.network else Script(result)


def script(result: Result) -> str:
    """Returns the whole program, with its data. Raises `Refusal` for a scene that it cannot redo."""
    return _writer(result).code()


def listing(result: Result) -> Listing:
    """Returns the lines of the program that do the work. Raises `Refusal` just where `script` does."""
    return _writer(result).listing()
