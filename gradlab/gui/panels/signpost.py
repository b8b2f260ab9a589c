"""The line above a slide's title: its chapter, and whether it is optional or a recap."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.widgets.basics import Button, across, label
from gradlab.study.lessons.chapters import after_skipping, chapter_name, kind_of
from gradlab.study.lessons.lesson import Lesson
from gradlab.text.language import tr


class Signpost(QWidget):
    """It takes no room on a slide about which it has nothing to say."""

    def __init__(self, player: LessonPlayer) -> None:
        super().__init__()
        self.chapter = label("", "chapter", wrap=True)
        self.kind = label("", "kind")
        self.skip = Button(tr("Skip"), player.skip, tr("Skip the optional slides") + " (K)", "small")
        row = across(self.chapter, self.kind, self.skip, spacing=6)
        row.setStretch(0, 1)
        row.setAlignment(self.kind, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(row)

    @property
    def words(self) -> str:
        return " · ".join(filter(None, [self.chapter.text(), self.kind.text()]))

    def show_slide(self, lesson: Lesson, index: int, *, steering: bool) -> None:
        step = lesson.steps[index]
        self.chapter.setText(chapter_name(lesson, index))
        self.kind.setText(kind_of(step))
        self.kind.setVisible(bool(self.kind.text()))
        self.skip.setVisible(steering and step.optional and after_skipping(lesson, index) is not None)
        self.setVisible(bool(self.words))
