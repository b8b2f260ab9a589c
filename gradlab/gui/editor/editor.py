"""The panel in which a lesson is written, beside the cards."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QFrame, QListWidget, QMenu, QScrollArea

from gradlab.gui.editor.chapter_page import ChapterPage
from gradlab.gui.editor.editing import Editing
from gradlab.gui.editor.goal_page import GoalPage
from gradlab.gui.editor.mistakes import mistakes
from gradlab.gui.editor.pages import ClickPage, ControlsPage, NotesPage, Page, WordsPage
from gradlab.gui.style.icons import icon
from gradlab.gui.widgets.basics import Button, Segmented, across, down, holding, label, named, tooltip
from gradlab.gui.widgets.card_menus import add_action
from gradlab.gui.widgets.reader import Reader
from gradlab.gui.widgets.text_field import TextField
from gradlab.study.lessons.chapters import kind_of
from gradlab.study.lessons.figure_names import FIGURE_NAMES
from gradlab.study.lessons.lesson import Step, in_language, with_figures
from gradlab.study.lessons.rewording import as_typed, reworded
from gradlab.study.lessons.summary import summary
from gradlab.text.language import tr

_WITHOUT_MARKUP = ("title", "chapter")


@dataclass(frozen=True)
class Commands:
    """What the editor asks of its window."""

    add_step: Callable[[], None]
    save: Callable[[bool], None]
    hand_out: Callable[[], None]
    close: Callable[[], None]


def _click_name(step: Step, beat: int) -> str:
    """An answer is not spelt out, as the list may be seen after presenting."""
    if step.has_an_answer and beat == 1:
        return "      " + (tr("solution") if step.goal else tr("answer"))
    click = step.beats[beat - 1]
    words = " ".join(in_language(click.text).split())
    return "      " + tr("click {number}").format(number=beat) + f": {words or summary(click)}"


class LessonEditor(QFrame):
    def __init__(self, editing: Editing, commands: Commands) -> None:
        super().__init__()
        self.editing, self._session = editing, editing.session
        self._places: list[tuple[int, int]] = []
        self._tab, self._complaint, self._unrecorded = "words", "", False
        self._veiled = False
        # Comparing scenes takes a moment, so it waits for a pause.
        self._compared = QTimer(self, singleShot=True, interval=250)
        self._compared.timeout.connect(self._show_problem)
        self._session.edited.connect(self._compared.start)
        # Not QTimer.singleShot, which for ever keeps an editor that closes before it fires.
        self._laid_out = QTimer(self, singleShot=True, interval=0)
        self._laid_out.timeout.connect(self._scroll_to_chosen)
        self.setObjectName("panel")
        self.lesson_title = TextField(self._session, tr("Lesson title"), 1)
        self.outline = named(QListWidget(), tr("Slides"))
        self.outline.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.words, self.controls, self.goal = WordsPage(editing), ControlsPage(editing), GoalPage(editing)
        self.notes, self.click = NotesPage(editing), ClickPage(editing)
        self.chapter = ChapterPage(editing)
        self._pages = {
            "words": self.words,
            "controls": self.controls,
            "goal": self.goal,
            "notes": self.notes,
            "chapter": self.chapter,
        }
        self.tabs = Segmented(
            {
                "words": tr("Words"),
                "controls": tr("Controls"),
                "goal": tr("Goal"),
                "notes": tr("Notes"),
                "chapter": tr("Chapter"),
            }
        )
        self.preview, self.problem = Reader(self._session, tr("Preview")), label("", "", True)
        self._make_buttons(commands)
        self._lay_out()
        self.outline.currentRowChanged.connect(self._choose)
        self.outline.itemClicked.connect(self.show_chosen)
        self.outline.itemActivated.connect(self.show_chosen)
        self.tabs.chosen.connect(self._turn_to)
        self.lesson_title.typed.connect(self._retitle)
        editing.changed.connect(self._load)
        editing.workspace.changed.connect(self._show_state)
        self._session.shown.connect(self._show_preview)
        self._session.restyled.connect(self._restyle)
        self._restyle()
        self._load()

    def _make_buttons(self, commands: Commands) -> None:
        editing = self.editing
        self.add = Button(
            tr("Add slide"), commands.add_step, tr("A new slide from the scene in view"), "segment"
        )
        tip = tr("Add a click to this slide, which repeats what you have just changed or played")
        self.add_click = Button(tr("Add click"), self._add_click, tip, "segment")
        tip = tr("Record the chosen slide or click again, from the scene in view")
        self.retake = Button(tr("Retake"), editing.retake, tip, "segment")
        self.up = Button("", partial(editing.shift, -1), tr("Move up"), "flat")
        self.down = Button("", partial(editing.shift, 1), tr("Move down"), "flat")
        self.remove = Button(tr("Remove"), editing.remove, name="segment")
        self.undo = Button(tr("Undo"), partial(editing.undo, 1), name="segment")
        self.redo = Button(tr("Redo"), partial(editing.undo, -1), name="segment")
        self.save = Button(tr("Save"), partial(commands.save, False), name="primary")
        self.more = Button(tr("More"), name="segment")
        self.more.setMenu(menu := QMenu(self))
        add_action(menu, tr("Save as…"), partial(commands.save, True))
        add_action(menu, tr("Hand out the lesson…"), commands.hand_out)
        add_action(menu, tr("Back to my own scene"), editing.player.leave)
        self.insert = Button(tr("Insert"), tip=tr("A formula, a list or a live figure"), name="segment")
        self.insert.setMenu(menu := QMenu(self))
        for name, markup in (
            (tr("Formula"), "$x^2$"),
            (tr("Formula on its own line"), "$$x^2$$"),
            (tr("Next line of a derivation"), "$$= x^2$$"),
            (tr("Words in the colour of a mark"), "[" + tr("words") + "]{iterate}"),
            (tr("Symbol in the colour of a mark"), r"$\ink{iterate}{w}$"),
            (tr("Bold"), "**" + tr("words") + "**"),
            (tr("Italic"), "*" + tr("words") + "*"),
            (tr("List"), "\n- "),
        ):
            add_action(menu, name, partial(self._insert, markup)).setText(f"{name}\t{markup.strip()}")
        figures = menu.addMenu(tr("Live figure"))
        for figure, title in FIGURE_NAMES.items():
            markup = "{{" + figure + "}}"
            add_action(figures, "", partial(self._insert, markup)).setText(f"{tr(title)}\t{markup}")
        self.shut = Button("", commands.close, tr("Close the editor. The draft is kept"), "flat")
        for button in (self.retake, self.up, self.down, self.remove, self.undo, self.redo):
            # Undo is the draft's while the editor has the keys.
            button.clicked.connect(self.outline.setFocus)

    def _lay_out(self) -> None:
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._advice = label("", "muted", True)
        self._scroll.setWidget(holding(down(self._advice, *self._pages.values(), self.click), "bar"))
        recording = across(self.add, self.add_click, self.retake, self.remove, self.up, self.down, spacing=3)
        for button in (self.add, self.add_click, self.retake, self.remove):
            recording.setStretchFactor(button, 1)
        body = down(
            across(self.lesson_title, self.shut),
            self.outline,
            recording,
            self.tabs,
            self._scroll,
            self.problem,
            self.preview,
            across(self.undo, self.redo, self.insert, self.more, self.save, spacing=3),
            spacing=5,
        )
        body.setStretchFactor(self._scroll, 1)
        body.setContentsMargins(8, 8, 8, 8)
        self.setLayout(body)

    def _restyle(self) -> None:
        theme = self._session.theme
        self.setFixedWidth(theme.px(28))
        # Fixed, so that nothing moves under the pointer.
        for part, ems in ((self.outline, 9.3), (self.problem, 2.6), (self.preview, 7.5)):
            part.setFixedHeight(theme.px(ems))
        for button, name in ((self.up, "up"), (self.down, "down"), (self.shut, "close")):
            button.setIcon(icon(name, theme))

    @property
    def page(self) -> Page:
        return self.click if self.editing.beat else self._pages[self._tab]

    def veil(self) -> None:
        """After presenting, the class may still see this screen, and must not read the answers."""
        self._veiled = True
        self._load()

    def show_chosen(self) -> None:
        self._turn_to(self._tab)
        self.editing.show()

    def begin_typing(self) -> None:
        self._turn_to("words")
        field = next(iter(self.page.fields.values()))
        field.setFocus()
        field.moveCursor(QTextCursor.MoveOperation.End)

    def _add_click(self) -> None:
        self.editing.add_click()
        self.begin_typing()

    def _insert(self, markup: str) -> None:
        fields = [
            field
            for name, field in self.page.fields.items()
            if name not in _WITHOUT_MARKUP and field.isEnabled() and field.isVisible()
        ]
        if field := max(fields, key=lambda field: field is self.focusWidget(), default=None):
            field.insertPlainText(markup)
            field.setFocus()

    def _turn_to(self, tab: str) -> None:
        if tab != self._tab:
            # A field that is hidden would pass the keys to Undo, which the next space would press.
            self.outline.setFocus()
        self._tab, self._veiled = tab, False
        self._load()

    def _choose(self, row: int) -> None:
        if row >= 0:
            self.editing.choose(*self._places[row])

    def _retitle(self, text: str, one_key: bool) -> None:
        self.editing.revise("title" if one_key else None, title=reworded(self.editing.lesson.title, text))

    def _show_state(self) -> None:
        draft = self.editing.workspace.draft
        self.undo.setEnabled(draft.history.can_undo)
        self.redo.setEnabled(draft.history.can_redo)
        self.save.setText(tr("Saved") if draft.file and not draft.modified else tr("Save"))
        self.save.setToolTip(tooltip(draft.file.path.name) if draft.file else "")

    def _load_outline(self) -> None:
        editing, names = self.editing, {}
        for index, step in enumerate(editing.lesson.steps):
            names[index, 0] = f"{index + 1}. " + (in_language(step.title) or tr("(no title)"))
            marks = " · ".join(filter(None, [in_language(step.chapter), kind_of(step)]))
            names[index, 0] += f"  [{marks}]" if marks else ""
            names |= {(index, beat): _click_name(step, beat) for beat in range(1, len(step.beats) + 1)}
        with QSignalBlocker(self.outline):
            if list(names) != self._places:
                self._places = list(names)
                self.outline.clear()
                self.outline.addItems(list(names.values()))
            for row, name in enumerate(names.values()):
                self.outline.item(row).setText(name)
            self.outline.setCurrentRow(self._places.index((editing.index, editing.beat)) if names else -1)
        # Once the layout has given it its height.
        self._laid_out.start()

    def _scroll_to_chosen(self) -> None:
        self.outline.scrollTo(self.outline.currentIndex())

    def _load(self) -> None:
        step = self.editing.step
        self._load_outline()
        self._show_state()
        self.lesson_title.show_text(as_typed(self.editing.lesson.title))
        for part in (
            self.add_click,
            self.retake,
            self.up,
            self.down,
            self.remove,
            self.insert,
            self.more,
            self.save,
        ):
            part.setEnabled(step is not None)
        self.tabs.show_choice(self._tab)
        step = None if self._veiled else step
        self.tabs.setVisible(step is not None and not self.editing.beat)
        empty, veiled = (
            tr("Set up a scene and its cards, then press Add slide."),
            tr("Click a slide to go on editing."),
        )
        self._advice.setText(veiled if self._veiled else empty)
        self._advice.setVisible(step is None)
        for page in (*self._pages.values(), self.click):
            page.setVisible(step is not None and page is self.page)
        complaints = []
        if step:
            self.page.load(step)
            for field in (field for name, field in self.page.fields.items() if name not in _WITHOUT_MARKUP):
                found = list(mistakes(field.toPlainText()))
                field.mark((mistake.start, mistake.end) for mistake in found)
                complaints += [mistake.message for mistake in found]
        self._complaint = complaints[0] if complaints else ""
        self._show_problem(compare=False)
        self._compared.start()
        self._show_preview()

    def _show_problem(self, compare: bool = True) -> None:
        if compare:
            self._unrecorded = self.editing.unrecorded
        differs = tr(
            "The cards show changes that are not in the lesson. Add click, Add slide or Retake records them."
        )
        self.problem.setText(
            self._complaint or (differs if self._unrecorded and self.page is not self.goal else "")
        )
        self.problem.setStyleSheet(
            f"color: {self._session.theme.colour('bad' if self._complaint else 'warning').name()}"
        )

    def _show_preview(self) -> None:
        """Its figures are those of the scene in view."""
        step, frame = None if self._veiled else self.editing.step, self._session.frame
        passages = self.page.preview(step) if step and self.isVisibleTo(self.window()) else []
        moment = frame.moment if frame else None
        shown = [(with_figures(text, moment), ink, framed) for text, ink, framed in passages if text.strip()]
        self.preview.show_passages(shown or [(tr("Preview"), "muted", False)])
        self.preview.setVisible(bool(step and self.page.fields))
