"""All the checks on one classroom scene."""

from gradlab.text.refusals import Refusal
from tests.differential.classroom import cards, changes, formulas, reports, verdicts
from tests.differential.classroom.evidence import Evidence
from tests.differential.classroom.scenes import random_case
from tests.differential.classroom.textbook import Undecided

CHECKS = (*reports.CHECKS, *cards.CHECKS, *changes.CHECKS, *verdicts.CHECKS)


def tried(seed):
    return checked(random_case(seed)) + (formulas.tried(seed) if seed % 3 == 0 else [])


def checked(case, checks=CHECKS):
    """Words for what the scene has, and for each check that applied. Raises AssertionError at a falsehood.

    A check returns True if the scene gave it something to judge.
    """
    try:
        evidence = Evidence(case)
    except Refusal:
        return ["refused"]
    found = [f"has {trait}" for trait in evidence.traits()]
    for check in checks:
        name = check.__name__.replace("_", " ")
        try:
            if check(evidence):
                found.append(f"{name}: right")
        except Undecided:
            found.append(f"{name}: undecided")
    return found
