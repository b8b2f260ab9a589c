"""A card's menu of options."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from gradlab.gui.plotting.figure import Figure, Option
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import literal
from gradlab.gui.widgets.plot import Plot
from gradlab.gui.widgets.view import Menu, options_for
from gradlab.study.scene.layers import LAYERS
from gradlab.study.scene.moves import drawing, emphasising
from gradlab.study.scene.scene import Scene
from gradlab.text.language import tr


def add_action(menu: QMenu, text: str, action: Callable[[], object], checked: bool | None = None) -> QAction:
    entry = menu.addAction(literal(text))
    entry.setCheckable(checked is not None)
    entry.setChecked(bool(checked))
    entry.triggered.connect(lambda: action())
    return entry


def _empty(menu: QMenu) -> None:
    for submenu in menu.findChildren(QMenu):
        # PySide frees the Python side of the entries only here.
        submenu.clear()
        submenu.deleteLater()
    menu.clear()


def _layer_menu(scene: Scene, figure: Figure) -> Menu:
    emphasis = scene.display.emphasis
    shown = [
        Option(tr(LAYERS[name]), drawing(scene, name, marks is None), marks is not None)
        for name, marks in figure.layers.items()
    ]
    emphasised = [
        Option(tr(LAYERS[name]), emphasising(scene, name, name not in emphasis), name in emphasis)
        for name, marks in figure.layers.items()
        if marks
    ]
    menus = {tr("Show"): shown, tr("Emphasise"): emphasised if len(emphasised) > 1 else []}
    return [[(title, options) for title, options in menus.items() if options]]


def _add_options(menu: QMenu, session: Session, entries: Iterable[Option | tuple[str, list[Option]]]) -> None:
    for entry in entries:
        if isinstance(entry, Option):
            add_action(menu, entry.label, partial(session.edit, entry.edits), entry.checked)
        else:
            _add_options(menu.addMenu(literal(entry[0])), session, entry[1])
    menu.addSeparator()


def fill_options(menu: QMenu, plot: Plot) -> None:
    session = plot.session
    view = plot.view
    _empty(menu)
    if session.frame and not view.notice(session.frame):
        for group in (*_layer_menu(session.scene, plot.figure), *view.menu(session.frame)):
            _add_options(menu, session, group)
    if session.frame and "fit" not in session.scene.display.cards and not session.scene.beside:
        _add_options(menu, session, options_for(session.frame, "display.companion"))
    if view.movable:
        add_action(menu, tr("Zoom in"), lambda: plot.zoom(2 / 3))
        add_action(menu, tr("Zoom out"), lambda: plot.zoom(3 / 2))
    add_action(menu, tr("Fit the axes to the contents"), plot.refit)
    menu.addSeparator()
