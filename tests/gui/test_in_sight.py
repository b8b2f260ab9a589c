"""What a lecturer is told to use is on the screen."""

import pytest

from gradlab.study.questions.table import QUESTIONS


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "path", "choice"),
    [("lasso", "model.penalty", "ridge"), ("squared", "model.loss", "cross-entropy")],
)
def test_the_bar_has_the_control_that_the_advice_names(user, name, path, choice):
    user.key(QUESTIONS[name].key)
    before = user.scene.value(path)
    (control,) = (each for each in user.window.detour_bar.controls.values() if each.isVisible())
    user.click(control.buttons[choice])
    assert user.scene.value(path) != before
    assert not user.window.sidebar.controls[path].isVisible()
