"""A short NumPy program that redoes a scene."""

from gradlab.files.network_script import NetworkScript
from gradlab.files.script_writer import Script
from gradlab.study.solve import Result


def _writer(result: Result) -> Script:
    return NetworkScript(result) if result.solution.problem.network else Script(result)


def script(result: Result) -> str:
    return _writer(result).text()


def essentials(result: Result) -> tuple[list[str], list[str], list[str]]:
    """The script's own lines that build X, that define the gradient, and that find the weights."""
    return _writer(result).essentials()
