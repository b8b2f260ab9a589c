"""What the user did not ask to change stays as it is."""

import pytest
from PySide6.QtCore import QPointF

from gradlab.files.catalogue import choosing, first_scene
from gradlab.gui.panels.network import LayersControl
from gradlab.study.differences import differences


def choose_layers(user, count):
    user.click(user.window.findChild(LayersControl).buttons[str(count)])


def click_points(user):
    """Return how far, in pixels, any point has been from where it was clicked."""
    user.command("Clear the points")
    plot = user.plot("fit")
    area = plot.port.rect
    places = []
    errors = []
    for k, height in enumerate([0.5, 0.3, 0.35, 0.6, 0.7, 0.65, 0.45, 0.3, 0.4, 0.2]):
        places.append(area.topLeft() + QPointF(area.width() * (k + 1) / 12, area.height() * height))
        user.click(plot, places[-1])
        assert plot.port.rect == area
        data = user.scene.data
        for place, x, y in zip(places, data.x[:, 0], data.y, strict=True):
            errors.append((QPointF(*map(float, plot.port.pixels(x, y))) - place).manhattanLength())
    return max(errors)


@pytest.mark.thorough
def test_points_stay_where_they_were_clicked(user):
    assert click_points(user) < 2


@pytest.mark.thorough
def test_a_detour_gives_back_the_axes_and_leaves_none_to_the_next(user):
    click_points(user)
    own = user.plot("fit").framing.bounds
    user.key("Alt+0")
    direct = user.plot("fit").framing.bounds
    user.key("Esc")
    assert user.plot("fit").framing.bounds == pytest.approx(own)
    user.set({"steps": 500})
    user.key("Alt+1", "Alt+0")
    assert user.plot("fit").framing.bounds == pytest.approx(direct)


@pytest.mark.thorough
def test_a_detour_gives_back_the_class_being_painted(user):
    user.set(choosing("overlapping"))
    session = user.window.session
    session.use_tool("brush", paint_class=1)
    user.key("Alt+0")
    assert session.detour
    user.key("Esc")
    assert session.paint_class == 1


def test_removing_the_layers_gives_back_what_they_replaced(user):
    user.set({"model.degree": 3, "steps": 20, "display.cards": ("fit", "bowl")})
    before = user.scene
    choose_layers(user, 1)
    choose_layers(user, 2)
    choose_layers(user, 0)
    assert (user.scene.model, user.scene.descent) == (before.model, before.descent)
    choose_layers(user, 1)
    user.type("model.degree", "2")
    user.click(user.button("bowl", "Remove the hidden layers"))
    assert (user.scene.model.degree, user.scene.model.scaling) == (2, before.model.scaling)
    assert user.scene.descent == before.descent


def test_differences_name_layers_and_lambda_as_the_sidebar_does():
    scene = first_scene().edit({"model.penalty": "lasso"})
    assert "Lasso λ: 2 instead of 0" in differences(scene, scene.edit({"model.ridge": 2}))
    one = scene.edit({"model.hidden": (8,)})
    two = scene.edit({"model.hidden": (8, 4)})
    assert "Hidden layers: two, of 8 and 4 units instead of one of 8 units" in differences(one, two)
