"""A lesson's chapters and slides, to jump by."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from gradlab.gui.documents.progress import Progress
from gradlab.gui.presenting.lesson_player import LessonPlayer
from gradlab.gui.style.theme import Theme
from gradlab.gui.widgets.basics import down
from gradlab.gui.widgets.popup import Popup
from gradlab.study.lessons.chapters import Chapter, chapters, kind_of
from gradlab.study.lessons.lesson import in_language
from gradlab.text.language import tr


def _slide_name(progress: Progress, index: int) -> str:
    step = progress.lesson.steps[index]
    kind = kind_of(step)
    parts = (str(index + 1), kind and f"[{kind}]", in_language(step.title), "✓" * (index in progress.solved))
    return "  ".join(filter(None, parts))


class Outline(QTreeWidget):
    """Choosing a chapter folds or unfolds it, and choosing a slide announces its index."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.slides: list[QTreeWidgetItem] = []
        self._listed: object = None
        self.setAccessibleName(tr("Slides"))
        self.setHeaderHidden(True)
        self.setExpandsOnDoubleClick(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._choose)
        self.itemExpanded.connect(self._show_chapter)

    def show_place(self, progress: Progress) -> None:
        """Mark the present slide, which also unfolds its chapter."""
        names = [_slide_name(progress, index) for index in range(len(progress.lesson.steps))]
        listed = names, chapters(progress.lesson)
        if listed != self._listed:
            self._listed = listed
            self._fill(*listed)
        self.setCurrentItem(self.slides[progress.index])
        self.scrollToItem(self.slides[progress.index], QTreeWidget.ScrollHint.PositionAtCenter)

    def _fill(self, names: list[str], parts: list[Chapter]) -> None:
        self.clear()
        self.setRootIsDecorated(bool(parts))
        self.slides = [QTreeWidgetItem([name]) for name in names]
        self.addTopLevelItems(self.slides[: parts[0].slides.start] if parts else self.slides)
        for chapter in parts:
            heading = QTreeWidgetItem(self, [chapter.name])
            font = heading.font(0)
            font.setBold(True)
            heading.setFont(0, font)
            heading.addChildren([self.slides[index] for index in chapter.slides])

    def _show_chapter(self, heading: QTreeWidgetItem) -> None:
        """Bring as much of an unfolded chapter into view as leaves the current row there too."""
        last = heading.child(heading.childCount() - 1) or heading
        self.scrollToItem(self.itemBelow(last) or last)
        self.scrollToItem(self.currentItem() or heading)

    def unfolded_height(self) -> int:
        """Return a height that has room for every row, with all the chapters unfolded."""
        headings = self.topLevelItemCount() - sum(slide.parent() is None for slide in self.slides)
        return (len(self.slides) + headings + 1) * self.sizeHintForRow(0)

    def _choose(self, item: QTreeWidgetItem) -> None:
        if item.childCount():
            item.setExpanded(not item.isExpanded())
        else:
            self.chosen.emit(self.slides.index(item))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt's own `itemActivated` does not come from Return on macOS.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (item := self.currentItem()):
            self._choose(item)
        else:
            super().keyPressEvent(event)


class OutlinePopup(Popup):
    def __init__(self, opener: QWidget, theme: Theme, player: LessonPlayer) -> None:
        super().__init__(opener, theme)
        assert player.progress
        self._player = player
        self.outline = Outline()
        self.outline.chosen.connect(self._jump)
        self.setContentsMargins(1, 1, 1, 1)
        self.setLayout(down(self.outline))
        self.outline.show_place(player.progress)
        self.ensurePolished()
        height = min(self.outline.unfolded_height(), max(self.height_below, theme.px(30)))
        self.open(QSize(theme.px(36), height))
        self.outline.scrollToItem(self.outline.slides[player.progress.index])
        self.outline.setFocus()

    def _jump(self, index: int) -> None:
        self.close()
        self._player.go_to(index)
