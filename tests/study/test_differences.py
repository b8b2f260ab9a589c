"""The list of what differs between two experiments."""

import gradlab
from gradlab.study.differences import differences


def test_penalising_the_intercept_is_listed_only_while_there_is_a_penalty():
    plain = gradlab.scene([0.0, 1, 2], [1.0, 3, 2])
    ridged = plain.edit({"model.ridge": 1.0})
    edit = {"model.penalise_bias": True}
    assert differences(plain, plain.edit(edit)) == []
    assert differences(ridged, ridged.edit(edit)) == ["Penalise the intercept: yes instead of no"]
