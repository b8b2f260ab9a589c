import re
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest

from gradlab.core.data.dataset import Role
from gradlab.files.lesson_edits import applied, scenes_of
from gradlab.files.lessons import SHIPPED, lesson_from_bytes, lesson_to_bytes, load_lesson, shipped_path
from gradlab.study.lessons.figures import Moment
from gradlab.study.lessons.goal import Attempt
from gradlab.study.lessons.lesson import with_figures
from gradlab.study.lessons.markup import quoted_figures
from gradlab.study.report import report
from gradlab.study.solve import solve
from gradlab.text.refusals import Refusal
from tests.makers import scene_of

LESSONS = {name: load_lesson(shipped_path(name)) for name in SHIPPED}
HEAD = 'format = "gradlab-lesson"\nversion = 1\n[[step]]\ntext = "fine"\n[[step]]\n'


def test_the_two_lessons_cover_all_twenty_claims():
    assert {claim for name in "ab" for step in LESSONS[name].steps for claim in step.claims} >= set(
        range(1, 21)
    )


@pytest.mark.parametrize("name", SHIPPED)
def test_every_text_is_in_both_languages_with_the_same_figures(name):
    for step in LESSONS[name].steps:
        for words in filter(
            None,
            [step.title, step.text, step.ask, step.hint, step.reason, *(beat.text for beat in step.beats)],
        ):
            assert set(words) == {"en", "it"}
            assert quoted_figures(words["en"]) == quoted_figures(words["it"])


@pytest.mark.parametrize("step", LESSONS["challenges"].steps, ids=lambda step: step.title["en"])
def test_each_challenge_starts_unsolved_and_its_solution_solves_it(step):
    solution = applied(step.scene, step.beats[0].edits)
    assert not step.goal.met(step.scene, Moment(solve(step.scene)))
    assert step.goal.met(step.scene, Moment(solve(solution)))


def test_a_challenge_cannot_be_won_by_breaking_its_rules():
    hurry, sabotage = LESSONS["challenges"].steps[1:3]
    assert not hurry.goal.met(hurry.scene, Moment(solve(hurry.scene.edit({"model.scaling": "standard"}))))
    assert not sabotage.goal.met(
        sabotage.scene, Moment(solve(applied(sabotage.scene, {"move": [[1, 5, 0], [2, 5, 0]]})))
    )


def test_figures_are_live_and_texs_braces_are_left_alone():
    text = r"{{eta_limit}} and $\frac{{a}}{b}$"
    assert with_figures(text, Moment(solve(scene_of("lecture-line")))) == r"0.771 and $\frac{{a}}{b}$"


def test_each_figure_of_the_line_is_the_lectures():
    moment = Moment(solve(scene_of("lecture-line", descent__eta="best")))
    text = "{{L}} {{mu}} {{kappa}} {{safe_eta}} {{best_eta}} {{eta_limit}} {{factor}} {{steps}} {{exact_w1}}"
    assert with_figures(text, moment) == "2.594 0.131 19.8 0.3855 0.7339 0.771 0.9039 150 3.157"


def test_a_lesson_cannot_quote_the_test_score_until_it_is_revealed():
    sealed = scene_of("lecture-sine")
    result = solve(sealed.edit({"test.revealed": True}))
    rows = sealed.data.rows(Role.TEST)
    predicted = np.polyval(result.solution.optimum.fit.raw[0, ::-1], sealed.data.x[rows, 0])
    assert with_figures("{{validation}} {{test}}", Moment(solve(sealed))) == "0.09513 –"
    assert Moment(result).figure("test") == pytest.approx(np.mean((predicted - sealed.data.y[rows]) ** 2))


@pytest.mark.parametrize("name", SHIPPED)
def test_a_lesson_survives_saving(name):
    content = lesson_to_bytes(LESSONS[name])
    back = lesson_from_bytes(content)
    assert lesson_to_bytes(back) == content
    assert [(s.text, s.beats, s.goal, s.scene.model) for s in back.steps] == [
        (s.text, s.beats, s.goal, s.scene.model) for s in LESSONS[name].steps
    ]


def test_a_version_1_lesson_opens():
    (step,) = load_lesson(Path(__file__).parents[1] / "fixtures" / "version-1.gradlesson").steps
    assert (step.title["it"], step.scene.descent.eta, step.beats[0].edits, step.goal.moves) == (
        "Sabotaggio",
        0.76,
        {"move": [[4, 1.05, 5.0]]},
        1,
    )


def test_momentum_in_an_earlier_lesson_keeps_the_rate_that_it_ran_at():
    slide = """set.descent = { optimiser = "momentum", eta = "best" }
        then = [
            { set.descent = { optimiser = "gd", eta = "best" } },
            { set.pins = [{ optimiser = "momentum", eta = "best" }] },
        ]"""
    scenes = scenes_of(lesson_from_bytes((HEAD + slide).encode()).steps[1])
    assert [scene.descent.eta for scene in scenes] == ["1/L", "best", "best"]
    assert scenes[-1].pins[0].eta == "1/L"


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("set = { model.degree = 30 }", "Slide 2: set: model.degree: .*30"),
        ('txet = "a"', "Slide 2: .*txet"),
        ('text = "{{nothing}}"', "Slide 2: text: .*nothing"),
        ('data = "mars"', "Slide 2: data: .*mars"),
        ('cards = ["pie"]', "Slide 2: cards: .*pie"),
        ('controls = ["__import__"]', "Slide 2: controls"),
        ("[[step.then]]\nset = { move = [[99, 1, 1]] }", "Slide 2: then 1: move: .*99"),
        ('goal = { conditions = [{ figure = "1+1" }] }', "Slide 2: goal: .*figure"),
        ('scene = "{"', "Slide 2: scene"),
        ("text = ", "damaged.*line 6"),
    ],
)
def test_a_fault_names_its_step_and_field(fault, words):
    with pytest.raises(Refusal, match=words):
        lesson_from_bytes((HEAD + fault + "\n").encode())


def test_the_example_in_the_manual_opens_and_does_what_the_manual_says():
    manual = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text("utf-8")
    example, picture = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    question, challenge = lesson_from_bytes(example.encode()).steps
    asked, answered = (Moment.of(solve(scene), 0, None) for scene in scenes_of(question))
    assert with_figures(question.text["en"], asked).endswith("which here is 0.771.")
    assert (asked.figure("diverges"), answered.figure("diverges")) == (0, 1)
    given, solution = scenes_of(challenge)
    assert challenge.goal.shortfall(given, Attempt(given))
    assert challenge.goal.shortfall(given, Attempt(solution)) is None
    pictured = lesson_from_bytes((HEAD + picture).encode()).steps[1].scene
    assert pictured.display.frames == (("surface", -1, 6, -1, 6),)


def test_a_slide_can_keep_a_set_up_and_show_it_side_by_side():
    # TOML gathers the two `display` keys before `kept`.
    slide = 'set.display.hide = ["all"]\nset.kept = [{ model = { degree = 3 } }]\nset.display.beside = 1\n'
    scene = lesson_from_bytes((HEAD + slide).encode()).steps[1].scene
    assert scene.beside.model.degree == 3


def test_a_click_that_freezes_a_fit_solves_it_only_once():
    scene = scene_of("sine", solver="descent")
    with patch("gradlab.study.freezing.report", wraps=report) as solving:
        first, again = (applied(scene, {"freeze": True}) for _ in range(2))
    assert len(first.frozen) == 1
    assert again == first
    assert solving.call_count == 1
