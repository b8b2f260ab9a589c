"""What a screen reader finds in Qt's accessibility tree, and what is announced to it."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from gradlab.files.lessons import SHIPPED, load_lesson, shipped_path
from gradlab.gui.panels.transport import loss_to_show
from gradlab.gui.plotting.description import markup_in_words
from gradlab.gui.plotting.formula_words import formula_in_words
from gradlab.gui.plotting.labels import Lettering
from gradlab.gui.plotting.sheet import Sheet
from gradlab.gui.widgets.card import Card
from gradlab.gui.widgets.number import NumberControl
from gradlab.study.lessons.lesson import Beat, Concealment, Lesson, Step, in_language
from gradlab.study.lessons.markup import with_values
from gradlab.study.scene.view_names import VIEW_TITLES
from tests.gui.scenes import arrange

MARKUP = re.compile(r"</?(qt|b|br|p)>|&\w+;|\\[a-zA-Z]|\$|\*\*\w|\]\{|\{\{|[_^]\{")
LANGUAGES = ["English", "Italiano"]


class Listener:
    """Stands where a screen reader would. The narrator looks only when the test says so."""

    def __init__(self, user):
        self.user = user
        self.announced = []
        user.window.narrator.timer.stop()

    def listen(self):
        """Return what is announced in the next few looks."""
        self.announced.clear()
        for _ in range(3):
            self.user.window.narrator.look()
        return list(self.announced)

    def hears(self, widget):
        """Return the name, the value and the description."""
        self.listen()
        return texts(QAccessible.queryAccessibleInterface(widget))

    def everything(self):
        """Return all the text in the window's tree, including that of hidden widgets."""
        self.listen()
        found = tree(QAccessible.queryAccessibleInterface(self.user.window))
        return "\n".join(text for interface in found for text in texts(interface))


def texts(interface):
    kinds = QAccessible.Text.Name, QAccessible.Text.Value, QAccessible.Text.Description
    return [interface.text(kind) for kind in kinds]


def tree(interface):
    yield interface
    for child in filter(None, map(interface.child, range(interface.childCount()))):
        yield from tree(child)


@pytest.fixture
def listener(user, monkeypatch):
    made = Listener(user)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: made.announced.append(e.message()))
    return made


@pytest.mark.parametrize(
    ("tex", "words"),
    [
        (r"\hat y = w^\top x", "y hat = w transpose x"),
        (r"\frac{a + b}{2} c", "((a + b) over 2) c"),
        (r"e^{-z} + 1", "e to the power (− z) + 1"),
        (r"\sum_{i=1}^n x_i^2", "∑ from i = 1 to n of x sub i squared"),
        (r"\ink{exact}{\mathbf{w}^*}", "w star"),
        (r"\sqrt{x + 1} - 2", "square root of (x + 1) − 2"),
        (r"w^{(t)}", "w superscript ( t )"),
        (r"x^", "x^"),
    ],
)
def test_a_formula_is_read_in_words(tex, words):
    assert formula_in_words(tex) == words


def test_markup_is_read_without_its_signs():
    markup = "The **bold** [line]{exact} costs \\$5:\n\n- $w_0$\n- *two*"
    assert markup_in_words(markup) == "The bold line costs $5: w sub 0. two."


def test_nothing_is_put_into_words_without_a_screen_reader(user, monkeypatch):
    asked = []
    monkeypatch.setattr(Card, "in_words", lambda card: asked.append(card))
    user.key("Right")
    user.window.narrator.look()
    assert asked == []


def test_a_screen_reader_that_starts_later_needs_no_edit(user, listener):
    user.window.narrator.timer.start()
    user.wait_until(lambda: listener.announced, seconds=20)
    assert user.verdict.sentence in listener.announced[0]


def test_a_card_gives_the_loss_of_the_step_in_view(user, listener):
    # At step 0 both weights are 0, so J is the mean of y².
    start = f"J = {(user.frame.data.y**2).mean():.4g}."
    assert listener.hears(user.card("loss"))[2].startswith(start)
    user.key("Right")
    assert start not in listener.hears(user.card("loss"))[2]
    assert user.card("loss").focusPolicy() == Qt.FocusPolicy.TabFocus


@pytest.mark.thorough
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("scene", ["line", "classes"])
def test_every_view_gives_all_that_is_written_on_it(user, listener, scene, language):
    user.command(language)
    arrange(user, scene)
    views = list(VIEW_TITLES)
    for first in range(0, len(views), 4):
        user.set({"display.cards": views[first : first + 4]})
        assert not MARKUP.findall(listener.everything())
        for card in user.window.stage.board.cards:
            name, _, description = listener.hears(card)
            plot = card.plot
            boxes = [plot.picture.banner, *(mark.box for mark in plot.marks if isinstance(mark, Sheet))]
            written = [
                plot.figure.headline.text if plot.figure.headline else plot.figure.caption,
                plot.picture.note,
                *(key.text for key in plot.picture.legend),
                *(mark.label.text for mark in plot.marks if isinstance(mark, Lettering)),
                *(text for box in filter(None, boxes) for text in user.words_on(box, plot)),
            ]
            assert name == card.title.text()
            assert description
            missing = [text for text in written if " ".join(text.split()) not in description]
            assert card.editor or not missing, card.name


@pytest.mark.thorough
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_slider_gives_its_real_value(user, listener, language):
    user.command(language)
    degree = user.control("model.degree")
    title = {"English": "Degree", "Italiano": "Grado"}[language]
    assert listener.hears(degree.slider)[:2] == [f"{title}: 1", ""]
    degree.slider.setFocus()
    user.key("Up")
    assert listener.hears(degree.slider)[:2] == [f"{title}: 2", ""]
    for control in user.window.findChildren(NumberControl):
        if control.slider.isVisible() and control.field.text():
            assert listener.hears(control.slider)[0].endswith(f": {control.field.text()}")
        assert not QAccessible.queryAccessibleInterface(control.slider).valueInterface()
    user.key("Right", "Right", "Right")
    assert " 3 " in listener.hears(user.window.transport.scrubber)[0]


def test_a_button_is_named_by_its_present_text(user, listener):
    user.set({"descent.eta": 1e-4})
    user.tap("Space")
    assert listener.hears(user.window.transport.play)[0] == "Pause"


def test_a_verdict_is_announced_once_after_a_drag(user, listener):
    listener.listen()
    slider = user.control("descent.eta").slider
    user.press(slider, slider.point_at(slider.share))
    for share in (0.5, 0.7, 0.98):
        user.move(slider, slider.point_at(share))
        user.wait_until(lambda: not user.session.waiting)
        assert listener.listen() == []
    user.release(slider, slider.point_at(0.98))
    user.settle()
    assert listener.listen() == [f"Diverges. {user.verdict.sentence}"]
    user.key("Right")
    assert listener.listen() == []


def test_a_message_is_announced(user, listener):
    listener.listen()
    user.type("model.degree", "many")
    assert listener.listen() == [user.window.toast.text()]


@pytest.mark.thorough
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_click_announces_the_answer_and_only_that(user, listener, language):
    user.command(language)
    player = user.open_lesson("b")
    stage = user.window.stage
    for index in (1, 2, 3):
        player.go_to(index, 0)
        user.settle()
        title = in_language(player.step.title)
        assert title in " ".join(listener.listen())
        before = listener.everything()
        assert not MARKUP.findall(before)
        user.key("PgDown")
        answer = markup_in_words(stage.lesson.text.passages[-1][0])
        announced = " ".join(listener.listen())
        assert answer in announced
        assert answer not in before
        assert title not in announced


@pytest.mark.thorough
@pytest.mark.parametrize("name", SHIPPED)
def test_no_lesson_is_read_with_its_markup(name):
    for step in load_lesson(shipped_path(name)).steps:
        for versions in (step.text, step.ask, step.hint, step.reason, *(beat.text for beat in step.beats)):
            for text in versions.values():
                assert not MARKUP.findall(markup_in_words(with_values(text, lambda figure: "1"))), text


@pytest.mark.thorough
@pytest.mark.parametrize("conceal", [Concealment.OUTCOME, Concealment.CARDS])
def test_a_question_conceals_the_loss_and_the_verdict_until_its_click(user, listener, conceal):
    answers = [loss_to_show(user.frame, digits=4), user.verdict.sentence]
    assert all(answer in listener.everything() for answer in answers)
    question = Step(user.scene, conceal=conceal, controls=("verdict",), beats=(Beat(),))
    user.window.player.start(Lesson({}, (question,)))
    user.settle()
    heard = " ".join([*listener.listen(), listener.everything()])
    assert [answer for answer in answers if answer in heard] == []
    user.key("PgDown")
    assert all(answer in listener.everything() for answer in answers)


def test_a_layer_that_is_left_out_is_not_read(user, listener):
    loss = loss_to_show(user.frame, digits=4)
    assert loss in listener.hears(user.card("loss"))[2]
    user.set({"display.hide": ("headline",)})
    assert loss not in listener.hears(user.card("loss"))[2]


def test_a_hidden_verdict_is_not_in_the_tree(user, listener):
    assert user.verdict.sentence in listener.everything()
    user.window.stage.verdict.hide()
    assert user.verdict.sentence not in listener.everything()
