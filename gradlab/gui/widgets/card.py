"""A titled frame around one view."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QPainter
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy

from gradlab.files.catalogue import showing_example
from gradlab.gui.plotting.figure import Headline, Option
from gradlab.gui.state.detours import open_detour, try_out
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, MenuButton, across, down, holding, literal
from gradlab.gui.widgets.card_menus import add_action, fill_options
from gradlab.gui.widgets.gallery import Gallery
from gradlab.gui.widgets.plot import Plot
from gradlab.gui.widgets.popup import Explanation
from gradlab.gui.widgets.readout import Readout
from gradlab.gui.widgets.veil import Veil
from gradlab.gui.widgets.view import View
from gradlab.gui.widgets.words import Words
from gradlab.study.scene.view_names import VIEW_NAMES, VIEW_TITLES
from gradlab.study.wording import sentences
from gradlab.text.language import tr, tr_later

_MOST_BUTTONS = 3


class Card(QFrame):
    view_chosen = Signal(object, str)
    enlarge_toggled = Signal(object)
    export_asked = Signal(object, bool)

    def __init__(self, session: Session, name: str, view: View, leader: Plot | None = None) -> None:
        super().__init__()
        self.session = session
        self.name = name
        self.view = view
        self.enlarged = False
        self.setObjectName("panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.plot = Plot(session, view, leader)
        self.plot.setAccessibleName(tr(VIEW_TITLES[name]))
        self.plot.refreshed.connect(self._show_surroundings)
        self.title = MenuButton(
            tr(VIEW_TITLES[name]), self._open_gallery, tr("Choose what this card shows"), "title"
        )
        self.help = Button("", self._explain, tr("How to read this card"), "flat")
        self.caption = Readout(session, align=Qt.AlignmentFlag.AlignRight)
        self.plot.heading_room = self.caption.width
        self.caption.resized.connect(self.redraw, Qt.ConnectionType.QueuedConnection)
        self.refit = Button("", self.plot.refit, tr("Fit the axes to the contents"), "flat")
        self.options = Button("", tip=tr("Options, zoom and export"), name="flat")
        self.options.setMenu(QMenu(self))
        self.options.menu().aboutToShow.connect(self._fill_options)
        self.enlarge = Button("", self._toggle, tr("Enlarge this card, or put it back"), "flat")
        self.buttons = [Button("") for _ in range(_MOST_BUTTONS)]
        for button in self.buttons:
            button.clicked.connect(self._press)
        self._offered: Sequence[Option] = ()
        self._footer = holding(across(None, *self.buttons, None))
        self.editor = view.editor(session)
        header = across(
            self.title, self.caption, self.refit, self.help, self.options, self.enlarge, spacing=2
        )
        body = down(
            header,
            *filter(None, [view.fields(session)]),
            self.plot,
            *filter(None, [self.editor]),
            self._footer,
            spacing=0,
        )
        body.setContentsMargins(6, 4, 6, 5)
        self.setLayout(body)
        self.veil = Veil(self.plot, self)
        self.refit.hide()
        self._footer.hide()
        self.plot.setHidden(self.editor is not None)
        session.analyses.progressed.connect(self._progress)
        session.restyled.connect(self.restyle)
        self.restyle()

    def drop_heading(self) -> None:
        """Leave only the picture, for a card too small to have a title and buttons."""
        for part in (self.title, self.caption, self.help, self.options, self.enlarge):
            part.hide()

    def in_words(self) -> Words:
        """An editor is made of Qt's own widgets, which speak for themselves."""
        shown = "" if self.editor else self.plot.picture_in_words()
        summary = "" if self.plot.notice else tr(VIEW_NAMES[self.name].summary)
        return Words(self.title.text(), sentences(shown, summary), tab_stop=True)

    def restyle(self) -> None:
        theme = self.session.theme
        names = {
            self.refit: "refit",
            self.help: "help",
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
        # In a drag, the frame of the newest edit is on its way and will show the progress too.
        frame_is_due = self.session.dragging and not self.session.scheduler.caught_up
        if id(self.view) in askers and not frame_is_due:
            self.redraw()

    def _show_title(self) -> None:
        title = self.view.title(self.session.frame)
        self.title.setText(title)
        self.plot.setAccessibleName(title)

    def _show_surroundings(self) -> None:
        self._show_title()
        picture = self.plot.picture
        if isinstance(picture.heading, Headline):
            self.caption.show_headline(picture.heading.text, picture.heading.colour)
        else:
            self.caption.show_text(picture.heading)
        self.refit.setVisible(self.plot.framing.steered.chosen and not self.title.isHidden())
        self._offered = [*picture.buttons, *self._way_to_an_example()]
        if self.plot.notice and self.session.frame and self.session.frame.on_the_kept_side:
            # These buttons would change the present set-up, which is not what the notice is about.
            self._offered = []
        for button, option in zip_longest(self.buttons, self._offered[:_MOST_BUTTONS]):
            button.setVisible(option is not None)
            if option:
                button.setText(literal(option.label))
                button.setEnabled(option.enabled)
        self._footer.setVisible(bool(self._offered))

    def _way_to_an_example(self) -> list[Option]:
        """Return the button that every notice gets, unless a lesson is keeping its answer back."""
        allowed = self.session.mode.allowed
        if not self.plot.notice or allowed.concealed or not (allowed.remedies and allowed.leaving_the_script):
            return []
        return [Option(tr("See an example"), {}, action=self._show_example)]

    def _show_example(self) -> None:
        if open_detour(self.session, tr_later("An example"), showing_example(self.name)):
            self.session.seek(VIEW_NAMES[self.name].example.step)

    def _press(self) -> None:
        option = self._offered[[button is self.sender() for button in self.buttons].index(True)]
        if option.action:
            option.action()
        elif self.plot.notice:
            try_out(self.session, option.label, option.edits)
        else:
            self.session.edit(option.edits)

    def _toggle(self) -> None:
        self.enlarge_toggled.emit(self)

    def _open_gallery(self) -> None:
        Gallery(self.title, self.session, self.name).chosen.connect(self._choose)

    def _choose(self, name: str) -> None:
        self.view_chosen.emit(self, name)

    def _explain(self) -> None:
        Explanation(self.help, self.session.theme, VIEW_NAMES[self.name])

    def _fill_options(self) -> None:
        menu = self.options.menu()
        fill_options(menu, self.plot)
        self._add_exports(menu)

    def _add_exports(self, menu: QMenu) -> None:
        add_action(menu, tr("Copy this card as a picture"), lambda: self.export_asked.emit(self, True))
        # The companion is none of the scene's cards, so the dialog cannot draw it alone.
        if not self.title.isHidden():
            add_action(menu, tr("Export this card…"), lambda: self.export_asked.emit(self, False))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._add_exports(menu)
        menu.popup(event.globalPos())

    def paint_page(self, painter: QPainter) -> None:
        """The card without its buttons, as shapes."""
        theme = self.session.theme
        header = QRectF(self.title.geometry())
        painter.setPen(theme.colour("border"))
        painter.setBrush(theme.colour("card"))
        painter.drawRoundedRect(
            QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme.em / 2, theme.em / 2
        )
        painter.setFont(theme.font(1.1, True))
        painter.setPen(theme.colour("text"))
        if not self.title.isHidden():
            painter.drawText(
                header.adjusted(theme.em / 3, 0, 0, 0),
                Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip,
                self.title.text(),
            )
        if self.editor and self.session.frame:
            self.plot.setGeometry(self.editor.geometry())
            self.plot.show_frame(self.session.frame)
        for part, shift in (
            (self.caption, self.enlarge.geometry().right() - self.caption.geometry().right() - theme.px(0.4)),
            (self.plot, 0),
        ):
            if part is self.caption and self.caption.text == self.plot.figure.hint:
                continue
            painter.save()
            painter.translate(part.x() + shift, part.y())
            part.paint_page(painter)
            painter.restore()
