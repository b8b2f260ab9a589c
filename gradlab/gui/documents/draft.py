"""The lesson that a lecturer is writing."""

import time
from collections.abc import Hashable, Iterator

from gradlab.gui.documents.document import File, Filed, Shelf, Unsaved
from gradlab.study.history import History
from gradlab.study.lessons.lesson import Lesson, in_language
from gradlab.text.language import tr

# Typing without a pause this long is undone as one.
_PAUSE_SECONDS = 1.0


class Draft(Filed[Lesson]):
    def __init__(
        self,
        lesson: Lesson | None = None,
        file: File | None = None,
        modified: bool = False,
        source: File | None = None,
    ) -> None:
        """`source` is the file that the lesson was taken up from."""
        super().__init__(History(lesson or Lesson({}, ())), file, modified)
        self._earlier = {source}
        self._typing: tuple[Hashable, float] = (None, 0.0)

    def continues(self, file: File | None) -> bool:
        """Whether the lesson that was read from that file, or from none, is this draft as it once was."""
        if file is None or file == self.file or file in self._earlier:
            return True
        return self.file is not None and self.file.path == file.path and not file.intact

    def mark_saved(self, value: Lesson, file: File) -> None:
        self._earlier.add(self.file)
        super().mark_saved(value, file)

    def revise(self, lesson: Lesson, typing_in: Hashable = None) -> None:
        place, last = self._typing
        goes_on = typing_in is not None and typing_in == place and time.monotonic() - last < _PAUSE_SECONDS
        if lesson != self.value:
            (self.history.amend if goes_on else self.history.push)(lesson)
            self._typing = typing_in, time.monotonic()

    def undo(self, steps: int) -> None:
        self._typing = None, 0.0
        self.history.move(-steps)

    def unsaved(self, shelf: Shelf) -> Iterator[Unsaved]:
        if (self.value.steps or self.value.title) and (self.modified or self.differs_from_its_file):
            message = tr("The lesson that you are writing, “{title}”, has unsaved changes.")
            yield Unsaved(
                message.format(title=in_language(self.value.title) or tr("My lesson")), (self.value,), self
            )
