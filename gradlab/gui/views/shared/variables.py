"""Numbers, dates and categories on an axis, in a note and in a menu."""

from gradlab.core.data.variables import Variable
from gradlab.gui.plotting import ticks
from gradlab.gui.plotting.date_ticks import dates
from gradlab.gui.plotting.figure import Option
from gradlab.gui.widgets.view import Menu
from gradlab.study.scene.scene import Scene, can_colour
from gradlab.text.language import tr
from gradlab.text.numerals import number


def scale_of(variable: Variable) -> ticks.Scale:
    if variable.levels:
        return ticks.named(*((k, level[:14]) for k, level in enumerate(variable.levels)))
    return dates(variable.origin) if variable.origin else ticks.linear


def shown_value(variable: Variable, value: float) -> str:
    if variable.origin:
        return variable.written(value).partition(".")[0].replace("T", " ")
    return variable.written(value)[:24] if variable.levels else number(value, 3)


def variables_menu(scene: Scene) -> Menu:
    """A choice for the horizontal axis, then for the vertical one or the colours."""
    data = scene.data
    variables = list(enumerate(data.variables))
    if len(variables) < 2:
        return []
    shown = [*scene.shown_variables, *filter(None, [scene.colouring])]
    first = data.variables.index(shown[0])
    second = data.variables.index(shown[1]) if shown[1:] else scene.display.features[1]

    def option(name: str, across: int, other: int, variable: Variable, axis: int) -> Option:
        return Option(
            name,
            {"display.features": (across, other), "display.map": "features"},
            shown[axis : axis + 1] == [variable],
        )

    menus = {
        tr("Horizontal axis"): [
            option(v.name, k, first if k == second else second, v, 0) for k, v in variables
        ],
        tr("Vertical axis"): [
            option(v.name, second if k == first else first, k, v, 1)
            for k, v in variables
            if data.classes
            and not (v.levels or shown[0].levels)
            and (k != first or len(scene.shown_variables) > 1)
        ],
        tr("Colour by"): [
            option(v.name, first, k, v, 1) for k, v in variables if k != first and can_colour(data, v)
        ],
    }
    return [[(title, options) for title, options in menus.items() if options]]
