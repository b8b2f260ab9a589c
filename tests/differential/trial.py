"""All the checks on one scene."""

from gradlab.files.catalogue import opening_scene
from gradlab.study.solve import solve
from gradlab.text.refusals import Refusal
from tests.differential.clauses import check_remedy, check_verdict
from tests.differential.judge import Truth, run_script
from tests.differential.scenes import random_edits


def tried(seed):
    return checked(opening_scene().edit(random_edits(seed)))


def checked(scene):
    """Words for what the scene turned out to be. Raises AssertionError at a false statement."""
    try:
        result = solve(scene)
    except Refusal:
        return ["refused"]
    truth = Truth(result)
    truth.check_fit()
    truth.check_curvature()
    said = check_verdict(truth)
    sort = "reference with corners" if truth.kinked else "reference" if truth.problem.convex else "not convex"
    found = [f"{sort}: {type(result.solution.reference).__name__}", f"verdict: {said.headline}"]
    if said.remedies:
        found.append("remedy: offered" if check_remedy(result, said) else "remedy: none passed its trial")
    printed, _ = run_script(result)
    return [*found, "script: warns that it differs" if "Warning" in printed else "script: agrees"]
