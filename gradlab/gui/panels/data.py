"""The Data panel."""

from collections.abc import Callable

from gradlab.core.data.generators import GENERATORS
from gradlab.core.declaration import Panel
from gradlab.gui.dialogs.split import SplitDialog
from gradlab.gui.panels.controls import make_control
from gradlab.gui.panels.section import Section
from gradlab.gui.state import scene_edits
from gradlab.gui.state.session import Session
from gradlab.gui.widgets.basics import Button, Combo, across, tooltip
from gradlab.study.scene.moves import with_card
from gradlab.study.scene.shipped import LECTURES, PUBLISHED, SHIPPED
from gradlab.text.language import tr
from gradlab.text.numerals import count


class DataPanel(Section):
    def __init__(
        self, session: Session, import_table: Callable[[], None], choose_columns: Callable[[], None]
    ) -> None:
        super().__init__(session, tr("Data"), Panel.DATA)
        self.chooser = Combo(tr("Data set"))
        self.chooser.add({name: tr(shipped.title) for name, shipped in LECTURES.items()})
        for classified in (False, True):
            self.chooser.add(
                {name: tr(g.title) for name, g in GENERATORS.items() if bool(g.classes) == classified}
            )
        self.chooser.add({name: tr(shipped.title) for name, shipped in PUBLISHED.items()})
        self.chooser.chosen.connect(self._choose)
        self.resample = Button(
            tr("Resample"), lambda: scene_edits.resample(session), tr("Draw other points by the same rule")
        )
        self.clear = Button(
            tr("Clear"), lambda: scene_edits.clear(session), tr("Remove all the points"), "segment"
        )
        self.table = Button(
            tr("Table"),
            lambda: session.edit(with_card(session.scene, "points")),
            tr("Edit the points as numbers"),
            "segment",
        )
        self.importer = Button(
            tr("Import…"), import_table, tr("Open a table. You can also drop or paste one."), "segment"
        )
        self.split = Button(tr("Hold out points…"), lambda: SplitDialog(self.window(), session).open())
        self.columns = Button(tr("Columns…"), choose_columns, tr("Choose what to predict, and from what"))
        choosing = across(self.chooser, self.resample, self.columns)
        choosing.setStretch(0, 1)
        self.controls["tools"] = make_control(session, "tools")
        buttons = across(self.table, self.importer, self.clear, spacing=3)
        self.fill(
            [
                self.controls["tools"],
                choosing,
                *self.rows(folded=False, besides=("recipe.formula",)),
                buttons,
            ],
            [*self.rows(folded=True), self.split],
        )
        session.edited.connect(self._refresh)
        self._refresh()

    def _choose(self, name: str) -> None:
        scene_edits.choose_data(self.session, name)

    def _refresh(self) -> None:
        data = self.session.scene.data
        points = len(data.training)
        summary = (
            tr("{n} to train on") if data.roles.any() else tr("1 point") if points == 1 else tr("{n} points")
        )
        self.summary.show_text(summary.format(n=count(points)))
        shipped = SHIPPED.get(data.title)
        self.chooser.setPlaceholderText(data.title or tr("Your own points"))
        self.chooser.show_choice(data.title if shipped else data.recipe.generator if data.recipe else "")
        description = tr(GENERATORS[data.recipe.generator].description) if data.recipe else ""
        self.chooser.setToolTip(tooltip(shipped.credit if shipped else description))
        from_a_table = bool(data.title) and data.recipe is None and data.title not in LECTURES
        self.resample.setEnabled(data.recipe is not None)
        self.resample.setVisible(not from_a_table)
        self.columns.setVisible(from_a_table)
