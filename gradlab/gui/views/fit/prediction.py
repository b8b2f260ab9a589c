"""The prediction at the probe, as a sum, under fields in which to type the probe."""

from PySide6.QtWidgets import QWidget

from gradlab.core.data.variables import Variable
from gradlab.gui.plotting.boxes import Box, Typesetter
from gradlab.gui.plotting.figure import Figure, Headline
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.plotting.viewport import Viewport
from gradlab.gui.state.frame import Frame
from gradlab.gui.state.view_session import WidgetSession
from gradlab.gui.views.shared.variables import shown_value
from gradlab.gui.views.shared.working import Worked, work_out
from gradlab.gui.widgets.basics import Combo, across, label
from gradlab.gui.widgets.invited_field import InvitedField
from gradlab.gui.widgets.view import View
from gradlab.study.wording import sentences, typed_value, unseen_level_notes
from gradlab.text.language import tr
from gradlab.text.numerals import typeable
from gradlab.text.refusals import Refusal


class ProbeFields(QWidget):
    """One variable at a time, so that fifty take no more room than one."""

    def __init__(self, session: WidgetSession) -> None:
        super().__init__()
        self._session, self._listed = session, object()
        self.variable, self.level = Combo(tr("Variable")), Combo(tr("Value"))
        self.value = InvitedField(session, "probe", tr("Value"))
        self.setLayout(across(label(tr("Predict at")), self.variable, self.value, self.level, spacing=8))
        self.variable.setSizePolicy(self.value.sizePolicy())
        self.level.setSizePolicy(self.value.sizePolicy())
        self.variable.chosen.connect(self._refresh)
        self.level.chosen.connect(self._put)
        self.value.editingFinished.connect(self._type)
        session.committing.connect(self._type)
        session.edited.connect(self._refresh)
        self._refresh()

    @property
    def _chosen(self) -> Variable:
        return self._session.scene.data.variables[self.variable.currentIndex()]

    def _refresh(self) -> None:
        scene = self._session.scene
        if scene.data.variables != self._listed:
            self._listed = scene.data.variables
            self.variable.clear()
            self.variable.add({k: variable.name[:16] for k, variable in enumerate(scene.data.variables)})
        variable, value = self._chosen, float(self._chosen.numbers(scene.probed))
        self.level.clear()
        self.level.add({k: level[:16] for k, level in enumerate(variable.levels)})
        self.level.show_choice(round(value) if variable.levels else None)
        self.level.setVisible(bool(variable.levels))
        self.value.setVisible(not variable.levels)
        if not (variable.levels or self.value.isModified()):
            # The middle of 2012 to 2023 is not 2018.
            digits = 4 if abs(value) < 10 else 8
            self.value.setText(shown_value(variable, value) if variable.origin else typeable(value, digits))

    def _type(self) -> None:
        if self.value.isModified():
            self.value.setModified(False)
            try:
                self._put(typed_value(self._chosen, self.value.text()))
            except Refusal as refusal:
                self._session.notify(str(refusal), problem=True)
            self._refresh()

    def _put(self, value: float) -> None:
        row = self._session.scene.probed.copy()
        self._chosen.put(row, value)
        self._session.edit({"probe": row.tolist()})


class PredictionView(View):
    def fields(self, session: WidgetSession) -> QWidget:
        self.probe_fields = ProbeFields(session)
        return self.probe_fields

    def draw(self, frame: Frame, port: Viewport) -> Figure:
        setter = Typesetter(frame.theme)
        if not frame.data.has_training_levels(frame.scene.probed[None])[0]:
            reason = sentences(*unseen_level_notes(frame.data))
            text = setter.paragraph(reason, self.room.width() - 2 * frame.theme.em, "text")
            return Figure([Sheet(text)], caption=tr("no prediction"))
        versions = [work_out(frame.problem, frame.fit, frame.scene.probed, most) for most in (9, 5, 3, 2)]

        def sheet(worked: Worked, products: bool) -> Box:
            rows = [
                [
                    setter.text(part.name, "muted"),
                    setter.text(f"{part.product}  =" if part.product and products else ""),
                    setter.text(part.value),
                ]
                for part in worked.parts
            ]
            rows.append(
                [
                    setter.text(tr("sum"), "muted"),
                    setter.text(""),
                    setter.text(worked.total, frame.fit_colour, bold=True),
                ]
            )
            return setter.grid(rows, 0.8, 0.1, (0, 1, 1), shaded=[len(rows) - 1])

        sheets = (sheet(worked, products) for products in (True, False) for worked in versions)
        figure = Figure([Sheet.fitting(port, sheets)], choice=frame.layers)
        figure.headline = Headline(versions[0].result, frame.fit_colour)
        if versions[0].warning:
            figure.banner = setter.paragraph(
                versions[0].warning, self.room.width() - frame.theme.em, "bad", bold=True
            )
        figure.note = tr(
            "The weights used are: {fit}. Click in the data plot to predict somewhere else."
        ).format(fit=frame.fit_name)
        return figure
