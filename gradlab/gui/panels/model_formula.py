"""The entry beside Degree, in which the model's own formula is typed or chosen."""

import re
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from gradlab.core.data.model_formula import model_formula
from gradlab.core.limits import MAX_FORMULA
from gradlab.core.optimisers import OPTIMISERS
from gradlab.gui.state.scene_edits import change
from gradlab.gui.state.session import Session
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, across, label, tooltip
from gradlab.gui.widgets.card_menus import add_action
from gradlab.gui.widgets.invited_field import InvitedField
from gradlab.study.scene.ready_formulas import READY_FORMULAS, offered, using_ready_formula, written
from gradlab.study.scene.scene import Edits
from gradlab.text.language import tr
from gradlab.text.refusals import BadFormula, Refusal

_PATH = "model.formula"


def _numbers_in(formula: str) -> list[str]:
    return re.findall(r"\b\d+", formula)


class FormulaField(InvitedField):
    """Text with a mistake stays in the field, which is red until the mistake is mended or Esc is pressed."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, _PATH, tr("The model's formula"))
        self._window_session = session
        self.mistake = ""
        self.setPlaceholderText(tr("or type a formula"))
        self.setAcceptDrops(False)
        # A text that is too long is refused by name, and never cut short.
        self.setMaxLength(10 * MAX_FORMULA)

    def show_formula(self) -> None:
        self.setText(self._window_session.scene.model.formula)
        self.setCursorPosition(0)
        self.show_mistake("")

    def show_mistake(self, mistake: str) -> None:
        self.mistake = mistake
        theme = self._window_session.theme
        red = theme.colour("bad").name()
        look = f"QLineEdit {{ border-color: {red}; color: {red}; selection-background-color: {red} }}"
        self.setStyleSheet(look if mistake else "")
        usual = tr(
            "Type a formula in x and the weights w0, w1, …, such as w0 sin(w1 x), and press Enter. "
            "With several features, write x1, x2, … for them. The formula takes the place of Degree."
        )
        self.setToolTip(tooltip(mistake or self.text() or usual))
        self.setAccessibleDescription(mistake or usual)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entering = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.key() == Qt.Key.Key_Escape:
            self.show_formula()
        elif entering and self.mistake:
            # The text is tried again, so that its mistake is shown again.
            self.setModified(True)
        super().keyPressEvent(event)
        if entering and self.mistake:
            self.setFocus()


class ModelFormulaControl(QWidget):
    """It is one row high whatever happens, so it never moves another control."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        # The menu offers it again, so that neither Degree nor a ready formula loses it.
        self._last_typed = ""
        self._symbol = label("")
        self.field = FormulaField(session)
        self.back = Button("", self._go_back, tr("Go back to Degree"), "segment")
        self.ready = Button("", tip=tr("Choose a ready formula"), name="segment")
        self._menu = QMenu(self.ready)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.ready.setMenu(self._menu)
        self.setLayout(across(self._symbol, self.field, self.back, self.ready, spacing=3))
        self.field.editingFinished.connect(self._type)
        self.field.textEdited.connect(self._remember)
        session.committing.connect(self._type)
        session.edited.connect(self.refresh)
        session.restyled.connect(self._restyle)
        self._restyle()

    def _restyle(self) -> None:
        theme = self._session.theme
        for button in (self.back, self.ready):
            button.setFixedWidth(theme.px(1.8))
        self.back.setIcon(icon("close", theme, "text"))
        self.field.show_mistake(self.field.mistake)

    def refresh(self) -> None:
        scene = self._session.scene
        state = scene.model.formula, bool(scene.data.classes)
        if state == self._shown:
            return
        self._shown = state
        self._symbol.setText("z =" if scene.data.classes else "ŷ =")
        self.back.setVisible(bool(scene.model.formula))
        self.field.show_formula()

    def _remember(self, text: str) -> None:
        self._last_typed = text.strip() or self._last_typed

    def _type(self) -> None:
        if self.field.isModified():
            self._try(self.field.text())

    def _try(self, text: str) -> None:
        typed = " ".join(text.split())
        scene = self._session.scene
        self.field.setText(typed)
        try:
            scene.edit({_PATH: typed})
            if typed:
                model_formula(typed).check_features(len(scene.data.features))
        except Refusal as refusal:
            self.field.show_mistake(str(refusal))
            if isinstance(refusal, BadFormula) and refusal.place < len(typed):
                self.field.setSelection(refusal.place, refusal.length)
            self._session.notify(str(refusal), problem=True)
            return
        self._use({_PATH: typed} if typed != scene.model.formula else {})

    def _fresh_rate(self) -> Edits:
        """A number that suited one formula's curvature means nothing for another. A named η adapts."""
        descent = self._session.scene.descent
        adapts = isinstance(descent.eta, str) or OPTIMISERS[descent.optimiser].default_eta
        return {} if adapts else self._session.fresh_rate

    def _use(self, edits: Edits) -> None:
        if edits:
            changes = {**self._fresh_rate(), **edits}
            slide = self._session.situation.slide
            if slide and slide.fixes_eta:
                changes.pop("descent.eta", None)
            change(self._session, changes, _PATH, "start")
        self.field.show_formula()

    def _go_back(self) -> None:
        self._try("")
        self.field.clearFocus()

    def _choose(self, name: str) -> None:
        work = partial(using_ready_formula, self._session.scene.edit(self._fresh_rate()), name)
        self._session.work_out(tr(READY_FORMULAS[name].title), work, self._use)

    def _fill_menu(self) -> None:
        scene = self._session.scene
        in_use = scene.model.formula
        menu = self._menu
        menu.clear()
        add_action(menu, tr("No formula: use Degree"), self._go_back, checked=not in_use)
        menu.addSeparator()
        has_units = False
        for name, ready in offered(scene).items():
            text = written(scene, ready)
            has_units |= _numbers_in(text) != _numbers_in(ready.plain_text)
            add_action(menu, f"{tr(ready.title)}: {text}", partial(self._choose, name))
        if has_units:
            reason = tr("The numbers suit your points, because descent needs weights of similar sizes.")
            menu.addAction(reason).setEnabled(False)
        if self._last_typed:
            menu.addSeparator()
            title = tr("Last typed: {formula}").format(formula=self._last_typed)
            add_action(menu, title, partial(self._try, self._last_typed))
