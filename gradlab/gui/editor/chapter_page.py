"""The editor's page for a slide's place in the lesson."""

from PySide6.QtWidgets import QCheckBox

from gradlab.gui.editor.editing import Editing
from gradlab.gui.editor.pages import Page
from gradlab.gui.plotting.prose import Passage
from gradlab.gui.widgets.basics import down, label
from gradlab.study.lessons.chapters import chapter_name
from gradlab.study.lessons.lesson import Step
from gradlab.study.lessons.markup import escaped
from gradlab.text.language import tr


class ChapterPage(Page):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        advice = label(tr("To begin a chapter at this slide, give it a name."), "muted", wrap=True)
        name = self.field("chapter", tr("Chapter name"), 1)
        self.optional = QCheckBox(tr("This slide is optional"))
        self.recap = QCheckBox(tr("This slide is a recap"))
        self.optional.clicked.connect(lambda on: editing.change_step(optional=on))
        self.recap.clicked.connect(lambda on: editing.change_step(recap=on))
        self.setLayout(down(advice, name, self.optional, self.recap, None))

    def load(self, step: Step) -> None:
        super().load(step)
        self.optional.setChecked(step.optional)
        self.recap.setChecked(step.recap)

    def preview(self, step: Step) -> list[Passage]:
        return [(escaped(chapter_name(self.editing.lesson, self.editing.index)), "muted", False)]
