"""The fields for a typed function or boundary, and its range."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from gradlab.core.data.generators import formula_of, generate
from gradlab.gui.state.scene_edits import change
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import across, down, label, named, tooltip
from gradlab.gui.widgets.invited_field import InvitedField
from gradlab.study.scene.parameters import PARAMETERS
from gradlab.text.language import tr
from gradlab.text.numerals import parse, typeable
from gradlab.text.refusals import BadFormula, Refusal


class FormulaControl(QWidget):
    """A mistake stays in the field, selected, with its cause underneath. The points stay as they were."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._shown = session, object()
        self.text = InvitedField(session, "recipe.formula", tr("Formula"))
        self.text.setToolTip(
            tooltip(tr("Such as x·sin 3x, or for classes x2 > x1². Enter draws the points."))
        )
        self.ends = [named(QLineEdit(), name) for name in (tr("Least x"), tr("Greatest x"))]
        self.remark = label("", wrap=True)
        span = across(label(tr("x from")), self.ends[0], label(tr("to")), self.ends[1])
        self.setLayout(down(self.text, self.remark, span, spacing=1))
        for field in (self.text, *self.ends):
            field.editingFinished.connect(self._type)
        session.committing.connect(self._type)
        session.edited.connect(self.refresh)

    def refresh(self) -> None:
        recipe = self._session.scene.recipe
        if not (recipe and recipe.formula) or recipe == self._shown:
            return
        self._shown = recipe
        for field, text in zip(
            (self.text, *self.ends), (recipe.formula, *map(typeable, recipe.span)), strict=True
        ):
            field.setText(text)
            field.setCursorPosition(0)
        self._say(tr("Read as {formula}").format(formula=formula_of(recipe).reading), "muted")

    def _say(self, text: str, colour: str) -> None:
        self.remark.setText(text)
        self.remark.setStyleSheet(f"color: {self._session.theme.colour(colour).name()}")

    def _type(self) -> None:
        fields, scene = (self.text, *self.ends), self._session.scene
        if not any(field.isModified() for field in fields):
            return
        for field in fields:
            field.setModified(False)
        if not (scene.recipe and scene.recipe.formula):
            # The points that it was typed for have gone.
            self._shown = None
            return
        typed = " ".join(self.text.text().split())
        span = [field.text() if (value := parse(field.text())) is None else value for field in self.ends]
        try:
            # Both at once, as a new formula may have no value on the old range.
            data = generate(
                replace(scene.recipe, formula=typed, span=PARAMETERS["recipe.span"].checked(span))
            )
        except Refusal as refusal:
            self._shown = None
            self._say(str(refusal), "bad")
            if isinstance(refusal, BadFormula) and typed:
                self.text.setText(typed)
                self.text.setSelection(min(refusal.place, len(typed) - 1), 1)
            return
        self._shown = None
        change(self._session, {"points": data, "test.revealed": False})
