"""A titled frame around one view."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from gradlab.gui.plotting.figure import Option
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, Readout, across, down, holding, literal
from gradlab.gui.widgets.notices import in_brief
from gradlab.gui.widgets.plot import Plot
from gradlab.gui.widgets.view import View
from gradlab.study.needs import unmet_need
from gradlab.study.scene.layouts import VIEW_GROUPS, VIEW_NAMES, VIEW_TITLES
from gradlab.text.language import tr

_MOST_BUTTONS = 3


def add_action(menu: QMenu, text: str, action: Callable[[], object], checked: bool | None = None) -> QAction:
    entry = menu.addAction(literal(text))
    entry.setCheckable(checked is not None)
    entry.setChecked(bool(checked))
    entry.triggered.connect(lambda: action())
    return entry


class Card(QFrame):
    view_chosen = Signal(object, str)
    enlarge_toggled = Signal(object)
    export_asked = Signal(object, bool)

    def __init__(self, session: Session, name: str, view: View) -> None:
        super().__init__()
        self.session, self.name, self.view, self.enlarged = session, name, view, False
        self.setObjectName("panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.plot = Plot(session, view)
        self.plot.setAccessibleName(tr(VIEW_TITLES[name]))
        self.plot.refreshed.connect(self._show_surroundings)
        self.title = Button(tr(VIEW_TITLES[name]), tip=tr(VIEW_NAMES[name].tip), name="title")
        self.title.setMenu(self._menu(self._fill_views))
        self.caption = Readout(session, align=Qt.AlignmentFlag.AlignRight)
        self.plot.setAccessibleDescription(tr(VIEW_NAMES[name].tip))
        self.refit = Button("", self.plot.refit, tr("Fit the axes to the contents"), "flat")
        self.options = Button("", tip=tr("Options, zoom and export"), name="flat")
        self.options.setMenu(self._menu(self._fill_options))
        self.enlarge = Button("", self._toggle, tr("Enlarge this card, or put it back"), "flat")
        self.buttons = [Button("") for _ in range(_MOST_BUTTONS)]
        for button in self.buttons:
            button.clicked.connect(self._press)
        self._offered: Sequence[Option] = ()
        self._footer = holding(across(None, *self.buttons, None))
        self.editor = view.editor()
        header = across(self.title, self.caption, self.refit, self.options, self.enlarge, spacing=2)
        body = down(header, self.plot, *filter(None, [self.editor]), self._footer, spacing=0)
        body.setContentsMargins(6, 4, 6, 5)
        self.setLayout(body)
        self.refit.hide()
        self._footer.hide()
        self.plot.setHidden(self.editor is not None)
        session.analyses.progressed.connect(self._progress)
        session.restyled.connect(self.restyle)
        self.restyle()

    def restyle(self) -> None:
        theme = self.session.theme
        names = {
            self.refit: "refit",
            self.options: "options",
            self.enlarge: "shrink" if self.enlarged else "enlarge",
        }
        for button, name in names.items():
            button.setIcon(icon(name, theme))
            button.setIconSize(QSize(theme.px(1.15), theme.px(1.15)))

    def redraw(self) -> None:
        if self.session.frame and not self.isHidden() and not self.editor:
            self.plot.show_frame(self.session.frame)

    def retire(self) -> None:
        """Stop asking for analyses; a hidden card draws nothing."""
        self.hide()
        self.session.analyses.withdraw(id(self.view))

    def _progress(self, askers: set[int]) -> None:
        if id(self.view) in askers:
            self.redraw()

    def _show_surroundings(self) -> None:
        figure = self.plot.figure
        self.caption.show_text(figure.caption or figure.hint)
        self.refit.setVisible(self.plot.framing.moved_by_hand)
        self._offered = figure.buttons
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(figure.buttons))
            if index < len(figure.buttons):
                button.setText(literal(figure.buttons[index].label))
                button.setEnabled(figure.buttons[index].enabled)
        self._footer.setVisible(bool(figure.buttons))

    def _press(self) -> None:
        self.session.edit(self._offered[[b is self.sender() for b in self.buttons].index(True)].edits)

    def _toggle(self) -> None:
        self.enlarge_toggled.emit(self)

    def _menu(self, fill: Callable[[], None]) -> QMenu:
        menu = QMenu(self)
        menu.aboutToShow.connect(fill)
        return menu

    def _fill_views(self) -> None:
        menu, frame = self.title.menu(), self.session.frame
        menu.clear()
        for group in VIEW_GROUPS:
            for name, words in group.items():
                need = (
                    unmet_need(name, frame.result) if frame and frame.solved and not frame.concealed else None
                )
                entry = add_action(
                    menu, tr(words.title), partial(self.view_chosen.emit, self, name), name == self.name
                )
                if need:
                    # What follows a tab stands at the right, as a shortcut would.
                    entry.setText(f"{entry.text()}\t{in_brief(need)}")
            menu.addSeparator()

    def _add_options(self, menu: QMenu, entries: Iterable[Option | tuple[str, list[Option]]]) -> None:
        for entry in entries:
            if isinstance(entry, Option):
                add_action(menu, entry.label, partial(self.session.edit, entry.edits), entry.checked)
            else:
                self._add_options(menu.addMenu(literal(entry[0])), entry[1])
        menu.addSeparator()

    def _fill_options(self) -> None:
        menu, frame = self.options.menu(), self.session.frame
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        if frame and not self.view.notice(frame):
            for group in self.view.menu(frame):
                self._add_options(menu, group)
        if self.view.movable:
            add_action(menu, tr("Zoom in"), lambda: self.plot.zoom(2 / 3))
            add_action(menu, tr("Zoom out"), lambda: self.plot.zoom(3 / 2))
        add_action(menu, tr("Fit the axes to the contents"), self.plot.refit)
        menu.addSeparator()
        add_action(menu, tr("Copy this card"), lambda: self.export_asked.emit(self, True))
        add_action(menu, tr("Export this card…"), lambda: self.export_asked.emit(self, False))

    def paint_page(self, painter: QPainter) -> None:
        """The card without its buttons, as shapes."""
        theme, header = self.session.theme, QRectF(self.title.geometry())
        painter.setPen(theme.colour("border"))
        painter.setBrush(theme.colour("card"))
        painter.drawRoundedRect(
            QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme.em / 2, theme.em / 2
        )
        painter.setFont(theme.font(1.1, True))
        painter.setPen(theme.colour("text"))
        painter.drawText(
            header.adjusted(theme.em / 3, 0, theme.em, 0), Qt.AlignmentFlag.AlignVCenter, self.title.text()
        )
        if self.editor and self.session.frame:
            self.plot.setGeometry(self.editor.geometry())
            self.plot.show_frame(self.session.frame)
        for part, shift in (
            (self.caption, self.enlarge.geometry().right() - self.caption.geometry().right() - theme.px(0.4)),
            (self.plot, 0),
        ):
            if part is self.caption and not self.plot.figure.caption:
                continue
            painter.save()
            painter.translate(part.x() + shift, part.y())
            part.paint_page(painter)
            painter.restore()
