"""Two columns with the same cards: a kept set-up on the left, and the present one on the right."""

from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from gradlab.gui.panels.side_heading import Outcome, Title
from gradlab.gui.state.kept_session import KeptSession
from gradlab.gui.state.session import Session
from gradlab.gui.views import make_view
from gradlab.gui.widgets.basics import Button, across, down
from gradlab.gui.widgets.card import Card
from gradlab.gui.widgets.card_menus import add_action
from gradlab.study.contrast import contrast
from gradlab.study.scene.layouts import MOST_SIDE_CARDS
from gradlab.study.scene.sides import side_cards, with_side_card
from gradlab.study.scene.view_names import VIEW_TITLES
from gradlab.text.language import tr

# In pixels: between two cards of a side, and between the sides.
_GAP = 6
_AISLE = 14
# In ems.
_TITLE_HEIGHT = 2.3
_LEAST_CARD_HEIGHT = 13


class Heading(QWidget):
    def __init__(self, session: Session, title: Title, button: Button, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = title
        self.button = button
        self.outcome = Outcome(session)
        self.setLayout(down(across(title, button), self.outcome, spacing=2))

    def paint_page(self, painter: QPainter) -> None:
        for part in (self.title, self.outcome):
            if not part.isHidden():
                painter.save()
                painter.translate(part.pos())
                part.paint_page(painter)
                painter.restore()


class Sides(QWidget):
    """The headings and the kept side's cards. It lies behind the board's own cards, and places them."""

    def __init__(self, session: Session, kept: KeptSession, board: QWidget) -> None:
        super().__init__(board)
        self._session = session
        self._kept = kept
        self._named: object = None
        self.shown: list[str] = []
        # The kept side's card for each of the present side's.
        self.twins: dict[Card, Card] = {}
        self.leave = Button(
            tr("Close"),
            partial(session.edit, {"display.beside": 0}),
            tr("Stop showing the two side by side. The kept set-up stays in the list."),
        )
        self.picker = Button(tr("Cards"), tip=tr("Choose which cards are side by side"))
        self.picker.setMenu(QMenu(self))
        self.picker.menu().aboutToShow.connect(self._fill_picker)
        self.left = Heading(kept, Title(kept, tr("Kept"), "muted"), self.leave, self)
        self.right = Heading(session, Title(session, tr("Now"), "accent"), self.picker, self)
        self.lower()

    def name_the_sides(self) -> None:
        present = self._session.frame
        kept = self._kept.frame
        if present and kept and present.scene is not self._named:
            self._named = present.scene
            self.left.title.show_name(contrast(kept.answer, present.answer))
            self.right.title.show_name(contrast(present.answer, kept.answer))

    def arrange(self, cards: list[Card], whole: QRect) -> list[Card]:
        """Place the two columns, and return those of the present side's cards that are in them."""
        self.setGeometry(whole)
        width = (whole.width() - _AISLE) // 2
        right = whole.width() - width
        top = self._place_headings(width, right) + _GAP
        height = whole.height() - top
        shown = self._choose_among(cards, height)
        self._keep_twins_of(shown)
        span = (height + _GAP) // len(shown)
        for row, card in enumerate(shown):
            twin = self.twins[card]
            twin.enlarged = card.enlarged
            for each, left in ((twin, 0), (card, right)):
                each.setGeometry(left, top + row * span, width, span - _GAP)
                each.restyle()
                each.show()
        self.show()
        return shown

    def _place_headings(self, width: int, right: int) -> int:
        """Return their height."""
        mode = self._session.mode
        height = self._session.theme.px(_TITLE_HEIGHT)
        if mode.panels.outcomes:
            height += self.left.outcome.maximumHeight() + 2
        for heading, left in ((self.left, 0), (self.right, right)):
            heading.outcome.setVisible(mode.panels.outcomes)
            heading.button.setVisible(mode.buttons.steering)
            heading.setGeometry(left, 0, width, height)
        return height

    def _choose_among(self, cards: list[Card], height: int) -> list[Card]:
        frame = self._session.frame
        assert frame
        room = min(max(height // self._session.theme.px(_LEAST_CARD_HEIGHT), 1), MOST_SIDE_CARDS)
        self.shown = side_cards(frame.scene.display, room)
        picked = [next(card for card in cards if card.name == name) for name in self.shown]
        return [card for card in cards if card.enlarged] or picked

    def _keep_twins_of(self, cards: list[Card]) -> None:
        for card in [card for card in self.twins if card not in cards]:
            twin = self.twins.pop(card)
            card.plot.pair = None
            twin.plot.pair = None
            twin.retire()
            twin.deleteLater()
        for card in cards:
            if card not in self.twins:
                self.twins[card] = self._twin_of(card)

    def _twin_of(self, card: Card) -> Card:
        # A table of points has no axes to match.
        leader = None if card.editor else card.plot
        twin = Card(self._kept, card.name, make_view(card.name, self._kept), leader)
        twin.setParent(self)
        twin.view_chosen.connect(lambda _, name: card.view_chosen.emit(card, name))
        twin.enlarge_toggled.connect(lambda: card.enlarge_toggled.emit(card))
        twin.export_asked.connect(card.export_asked)
        return twin

    def _fill_picker(self) -> None:
        menu = self.picker.menu()
        menu.clear()
        for name in dict.fromkeys(self._session.scene.display.cards):
            edits = {"display.side_cards": with_side_card(self.shown, name)}
            add_action(menu, tr(VIEW_TITLES[name]), partial(self._session.edit, edits), name in self.shown)

    def retire(self) -> None:
        """Give the present side's cards back, and stop asking for analyses."""
        self._keep_twins_of([])
        self.hide()
        self.left.outcome.retire()
        self.right.outcome.retire()
        self.deleteLater()

    def paint_page(self, painter: QPainter) -> None:
        parts: list[Heading | Card] = [self.left, self.right, *self.twins.values()]
        for part in parts:
            painter.save()
            painter.translate(part.pos())
            part.paint_page(painter)
            painter.restore()
