"""The cards."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gradlab.gui.panels.sides import Sides
from gradlab.gui.panels.tiling import COMPANION, WISHES, Tiling, best_tiling
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.kept_session import KeptSession
from gradlab.gui.state.session import Session
from gradlab.gui.views import make_companion, make_view
from gradlab.gui.widgets.card import Card
from gradlab.study.scene.moves import showing_cards
from gradlab.study.scene.view_names import VIEW_NAMES


class Board(QWidget):
    export_asked = Signal(object, bool)
    enlarged = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._retired = False
        self.cards: list[Card] = []
        self.companion: Card | None = None
        self._tiling: Tiling | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.sides: Sides | None = None
        self._arranged_for: object = None
        # It is made first, so that it has its frame by the time that the cards are drawn.
        self._kept = KeptSession(session)
        self._kept.setParent(self)
        session.shown.connect(self._show)
        session.mode_changed.connect(self._follow_mode)
        self._deal(session.scene.display.cards)

    def card(self, name: str) -> Card:
        return next(card for card in self.cards if card.name == name)

    @property
    def every_card(self) -> list[Card]:
        """The companion and those of the kept side too."""
        return [*self._own_cards, *(self.sides.twins.values() if self.sides else ())]

    @property
    def _own_cards(self) -> list[Card]:
        return [*self.cards, self.companion] if self.companion else self.cards

    def retire(self) -> None:
        self._retired = True
        self._close_sides()
        for card in self._own_cards:
            card.retire()

    def _show(self) -> None:
        frame = self._session.frame
        if frame and not self._retired:
            if frame.scene.display.cards != tuple(card.name for card in self.cards):
                self._deal(frame.scene.display.cards)
            self._keep_companion(frame.scene.display.has_companion)
            self._follow_the_sides(frame)
            for card in self._own_cards:
                card.redraw()

    def _keep_companion(self, wanted: bool) -> None:
        if wanted == (self.companion is not None):
            return
        if self.companion:
            self.companion.retire()
            self.companion.deleteLater()
            self.companion = None
        else:
            self.companion = Card(self._session, "fit", make_companion(self._session))
            self.companion.setParent(self)
            self.companion.drop_heading()
            self.companion.export_asked.connect(self.export_asked)
        self._tiling = None
        self._place()

    def _follow_the_sides(self, frame: Frame) -> None:
        """Open, close or rearrange the two columns, if anything that decides them has changed."""
        wanted = self._kept.frame and (frame.scene.display.side_cards, self._session.mode, frame.theme)
        if wanted != self._arranged_for:
            self._arranged_for = wanted
            if not wanted:
                self._close_sides()
            elif not self.sides:
                self.sides = Sides(self._session, self._kept, self)
            self._place()
        if self.sides:
            self.sides.name_the_sides()

    def _follow_mode(self) -> None:
        if self.sides:
            self._show()

    def _close_sides(self) -> None:
        if self.sides:
            self.sides.retire()
            self.sides = None

    def _deal(self, names: tuple[str, ...]) -> None:
        """A card that stays keeps its zoom, and one that changes view while enlarged stays enlarged."""
        enlarged = [card.enlarged for card in self.cards]
        only_that = len(names) == len(self.cards) and all(
            c.enlarged or c.name == n for c, n in zip(self.cards, names, strict=True)
        )
        spare = self.cards
        self.cards = []
        for index, name in enumerate(names):
            card = next((card for card in spare if card.name == name), None) or self._new_card(name)
            spare = [other for other in spare if other is not card]
            card.enlarged = only_that and enlarged[index]
            self.cards.append(card)
        for card in spare:
            card.retire()
            card.deleteLater()
        self._tiling = None
        self._place()

    def _new_card(self, name: str) -> Card:
        card = Card(self._session, name, make_view(name, self._session))
        card.setParent(self)
        card.view_chosen.connect(self._choose)
        card.enlarge_toggled.connect(self._enlarge)
        card.export_asked.connect(self.export_asked)
        return card

    def _choose(self, chosen: Card, name: str) -> None:
        scene = self._session.scene
        cards = [name if card is chosen else card.name for card in self.cards]
        if not self.sides:
            self._session.edit(showing_cards(scene, cards))
            return
        # A card that is on the board, but not in the columns, is brought in without losing any other.
        waiting = name in scene.display.cards and not chosen.enlarged
        exchange = {chosen.name: name, name: chosen.name}
        picked = {"display.side_cards": [exchange.get(each, each) for each in self.sides.shown]}
        self._session.edit(picked if waiting else {**showing_cards(scene, cards), **picked})

    def _enlarge(self, chosen: Card) -> None:
        # A card that has just been replaced can still get the click.
        index = -1 if chosen.enlarged or chosen not in self.cards else self.cards.index(chosen)
        self._enlarge_only(index)
        self.enlarged.emit(index)

    def pair_with(self, other: "Board") -> None:
        """The same cards on another screen."""
        self.enlarged.connect(other._enlarge_only)
        other.enlarged.connect(self._enlarge_only)
        self.export_asked.connect(other.export_asked)
        self._enlarge_only(next((k for k, card in enumerate(other.cards) if card.enlarged), -1))

    def _enlarge_only(self, index: int) -> None:
        if self._retired:
            return
        for place, card in enumerate(self.cards):
            card.enlarged = place == index
        self._place()
        self._show()

    def _place(self) -> None:
        shown = self.sides.arrange(self.cards, self.rect()) if self.sides else self._fill_the_board()
        for card in self._own_cards:
            if card not in shown:
                card.retire()

    def _fill_the_board(self) -> list[Card]:
        """Place the cards of a single set-up, and return those that are in view."""
        shown = [card for card in self.cards if card.enlarged] or self._own_cards
        wishes = [
            COMPANION if card is self.companion else WISHES[VIEW_NAMES[card.name].shape] for card in shown
        ]
        self._tiling = best_tiling(wishes, self.size(), self._session.theme.em, self._tiling)
        for card, cell in zip(shown, self._tiling.cells(wishes, self.size()), strict=True):
            card.setGeometry(cell)
            card.restyle()
            card.show()
        return shown

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._retired:
            self._place()

    def paint_page(self, painter: QPainter) -> None:
        if self.sides:
            self.sides.paint_page(painter)
        for card in self._own_cards:
            if not card.isHidden():
                painter.save()
                painter.translate(card.pos())
                card.paint_page(painter)
                painter.restore()
