"""From a table with categories and dates to scores and pictures."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

import gradlab
from gradlab.core.data.dataset import Role
from gradlab.gui.dialogs.preview import Preview
from gradlab.gui.plotting.date_ticks import dates
from gradlab.gui.views.shared.slice import Slice
from gradlab.study.scene.view_names import VIEW_NAMES
from gradlab.text.numerals import number, percent
from tests.makers import everyday

RANDOM = np.random.default_rng(0)
HOUSES = pd.DataFrame(
    {
        "id": range(1, 41),
        "zone": RANDOM.choice(["centre", "docks", "north"], 40),
        "rooms": RANDOM.integers(1, 6, 40),
        "area": RANDOM.uniform(40, 160, 40).round(),
        "sold": pd.Timestamp("2024-03-04") + pd.to_timedelta(RANDOM.integers(0, 900, 40), "D"),
    }
)
HOUSES["price"] = (
    2 * HOUSES.area + 9 * HOUSES.rooms + 50 * (HOUSES.zone == "centre") + RANDOM.normal(0, 5, 40)
).round()


def preview(user):
    dialog = next(found for found in user.window.findChildren(Preview) if found.isVisible())
    user.wait_until(lambda: dialog.message.text() != "Reading…")
    return dialog


def accept(user, *ticks):
    for column in ticks:
        dialog = preview(user)
        dialog.features.setCurrentRow(column)
        QTest.keyClick(dialog.features, Qt.Key.Key_Space)
    QTest.mouseClick(preview(user).accept_button, Qt.MouseButton.LeftButton)
    user.settle()
    user.activate()


def paste(user, table):
    QApplication.clipboard().setText(table.to_csv(index=False))
    user.key("Ctrl+V")
    return preview(user)


@pytest.mark.thorough
def test_from_import_to_a_held_out_score(user):
    assert "tick zone, sold" in paste(user, HOUSES).message.text()
    accept(user, 1)
    assert user.scene.data.features == ("zone = docks", "zone = north", "rooms", "area")
    assert ([v.name for v in user.scene.shown_variables], user.scene.colouring.name) == (["area"], "zone")
    user.click(user.button("scores", "Split the points"))
    user.settle()
    report = gradlab.fit(user.scene)
    assert {number(report.validation_rmse), "?"} <= set(user.texts("scores"))
    assert {"zone = north", number(report.weights[2])} <= set(user.texts("coefficients"))


def read_as(user, column, kind):
    kinds = preview(user).kinds
    for combo, name in ((kinds.column, column), (kinds.kind, kind)):
        combo.showPopup()
        combo.view().setCurrentIndex(combo.model().index(combo.findData(name), 0))
        QTest.keyClick(combo.view(), Qt.Key.Key_Return)
    return preview(user)


def test_the_user_says_what_a_column_is(user):
    table = pd.DataFrame(
        {
            "gene": ["a", "A", "B", "a", "A", "B"],
            "day": [20231230, 20231231, 20240101, 20240102, 20240104, 20240108],
            "y": [0, 11, 22, 3, 15, 29],
        }
    )
    dialog = paste(user, table)
    assert "could be a number, or a date" in dialog.message.text()
    assert dialog.kinds.column.currentText() == "day"
    QTest.keyClicks(read_as(user, "#2", "DATES").kinds.date_format, "%Y%m%d")
    assert preview(user).grid.item(2, 1).text() == "2024-01-01"
    dialog.features.setCurrentRow(0)
    QTest.keyClick(dialog.features, Qt.Key.Key_Space)
    assert "“a” = “A”" in preview(user).message.text()
    assert dialog.kinds.column.currentText() == "gene"
    assert "merged" not in read_as(user, "#1", "TEXT").message.text()
    accept(user)
    assert gradlab.fit(user.scene.edit({"solver": "exact"})).weights == pytest.approx([10, -10, 10, 1])
    user.set({"points": user.scene.data.without([0])})
    user.click(user.window.sidebar.data.columns)
    accept(user)
    assert user.scene.data.features == ("gene = a", "gene = B", "day")


def test_a_loss_with_no_exact_solver_reports_no_scores_until_the_descent_has_moved(user):
    separable = gradlab.scene(np.arange(8.0), np.array(list("ffffpppp")), model="logistic")
    user.set({"model.kind": "logistic", "points": separable.data, "model.loss": "squared", "solver": "exact"})
    user.key("Ctrl+5")
    for name in ("predicted", "coefficients", "scores"):
        words = " ".join(user.texts(name))
        assert "no exact solution" in words
        assert not any(letter.isdigit() for letter in words)
    user.key("End")
    assert "100% right" in user.texts("predicted")
    assert "100%" in user.texts("scores")


def test_a_new_table_takes_away_the_optimiser_that_came_with_a_network(user):
    user.set({"model.hidden": (8,), "descent.optimiser": "adam", "descent.eta": 0.02, "steps": 10})
    paste(user, HOUSES)
    accept(user)
    assert (user.scene.model.hidden, user.scene.descent.optimiser, user.scene.descent.eta) == (
        (),
        "gd",
        "0.2/L",
    )


def test_columns_are_chosen_again_without_the_file_or_a_question(user):
    paste(user, HOUSES)
    accept(user)
    user.set({"split": (0.25, 0, 3), "model.ridge": 0.5})
    roles = user.scene.data.roles.tolist()
    user.click(user.window.sidebar.data.columns)
    accept(user, 2, 4)
    data = user.scene.data
    assert (data.features, data.roles.tolist(), user.scene.model.ridge) == (("area", "sold"), roles, 0.5)
    assert len(list(user.window.workspace.unsaved())) == 1
    # Once a point is added, the choice is among the points' own columns.
    user.key("A")
    user.click(user.window.sidebar.data.columns)
    accept(user, 1)
    assert (user.scene.data.features, len(user.scene.data)) == (("sold",), 41)


def test_a_row_stays_in_its_set_when_other_columns_bring_other_rows(user):
    def sets():
        return dict(zip(user.scene.data.y.tolist(), user.scene.data.roles.tolist(), strict=True))

    paste(user, HOUSES.assign(rooms=HOUSES.rooms.mask(HOUSES.id % 7 == 0), price=HOUSES.id * 1.5))
    accept(user)
    user.set({"split": (0.25, 0.25, 3)})
    user.set({"test.revealed": True})
    seen = [sets()]
    for _ in range(3):
        user.click(user.window.sidebar.data.columns)
        accept(user, 2)
        seen.append(sets())
    assert (list(map(len, seen)), user.scene.test.looks) == ([35, 40, 35, 40], 1)
    assert all(roles.items() <= seen[-1].items() for roles in seen)


def test_the_class_whose_probability_is_modelled_can_be_chosen(user):
    status = np.where(HOUSES.area + RANDOM.normal(0, 30, 40) > 130, "fault", "ok")
    dialog = paste(user, HOUSES[["rooms", "area"]].assign(status=status))
    user.choose(dialog.positive, "fault")
    accept(user)
    assert user.frame.exact.raw[0, 2] > 0
    found = (user.frame.exact.scores[0] > 0) & (status == "fault")
    cells = {percent((status == "ok").mean()), f"{found.sum()} of {(status == 'fault').sum()}"}
    assert cells <= set(user.texts("scores"))


@pytest.mark.thorough
def test_a_saved_table_holds_no_earlier_one_and_opens_safe_from_clicks(user, launch, answers, tmp_path):
    paste(user, HOUSES)
    accept(user)
    answers.append(tmp_path / "houses.gradlab")
    user.key("Ctrl+S")
    paste(user, HOUSES[["rooms", "area"]].assign(sold=HOUSES.id % 3 == 0))
    accept(user)
    assert user.scene.regression.target != "price"
    gradlab.save(user.scene.edit({"split": (0, 0.5, 0)}), tmp_path / "sold.gradlab")
    (user,) = launch(tmp_path / "sold.gradlab")
    user.click(user.plot("fit"), user.pixel("fit", 100.5, 3.2))
    assert len(user.scene.data) == 40
    user.click(user.window.sidebar.data.columns)
    user.wait_until(lambda: user.window.findChildren(Preview))
    grid = preview(user).grid
    sealed = [grid.item(row, 3).text() == "?" for row in range(40)]
    assert sealed == (user.scene.data.roles == Role.TEST).tolist()


def showing(user, features, **edits):
    data = gradlab.scene(HOUSES, "price", features=features).data
    user.set({"data": data, "solver": "exact", "model.scaling": "standard", **edits})
    return Slice(user.frame)


def test_an_adjusted_point_is_its_own_residual_away_from_its_own_curve(user):
    cut = showing(user, ["area", "zone", "rooms"], **{"model.degree": 2})
    (x, y), fit = cut.places(np.arange(40)), user.frame.exact
    levels = HOUSES.zone.map({"centre": 0, "docks": 1, "north": 2})
    curve = [fit.scores_at(cut.inputs(at, level=level))[0, 0] for at, level in zip(x, levels, strict=True)]
    assert y - curve == pytest.approx(HOUSES.price.to_numpy() - fit.scores[0])


def test_a_point_dragged_to_another_strip_changes_its_level(user):
    cut = showing(user, ["zone"])
    row = int(HOUSES.price.argmax())
    x, y = map(float, cut.places(row))
    user.drag(user.plot("fit"), user.pixel("fit", x, y), user.pixel("fit", (round(x) + 1) % 3, y))
    user.settle()
    assert user.scene.data.variables[0].numbers(user.scene.data.x[row]) == (round(x) + 1) % 3


def test_letters_typed_in_the_table_are_no_shortcuts(user):
    showing(user, ["zone", "area"], **{"display.cards": ["points"]})
    table = user.window.findChild(QTableView)
    user.click(table.viewport(), table.visualRect(table.model().index(0, 0)).center())
    user.key("D", "O", "C", "K", "S", "Return")
    user.settle()
    assert (len(user.scene.data), user.scene.data.x[0, :2].tolist()) == (40, [1, 0])


@pytest.mark.thorough
@pytest.mark.parametrize("model", everyday(["linear"], also=["logistic", "softmax"]))
@pytest.mark.parametrize("features", everyday([["sold", "zone", "rooms"]], also=[["zone"]]))
def test_every_view_draws_categories_and_dates(user, model, features):
    y = HOUSES.price if model == "linear" else HOUSES.id % (2 if model == "logistic" else 3)
    data = gradlab.scene(HOUSES[features], y, model=model).data
    user.set({"data": data, "model.degree": 2, "model.scaling": "standard", "steps": 50})
    names = list(VIEW_NAMES)
    for first in range(0, len(names), 4):
        user.set({"display.cards": names[first : first + 4]})
        user.window.grab()
    assert user.frame.problem.features.terms[-1] == "zone = north"


@pytest.mark.parametrize(
    ("low", "high", "labels"),
    [
        (-10, 1500, ["2025", "2026", "2027", "2028"]),
        (0, 100, ["2024-04", "2024-05", "2024-06"]),
        (-0.1, 2.1, ["2024-03-04", "2024-03-05", "2024-03-06"]),
    ],
)
def test_date_ticks_are_round_and_in_their_places(low, high, labels):
    expected = [((pd.Timestamp(label) - pd.Timestamp("2024-03-04")).days, label) for label in labels]
    assert dates("2024-03-04")(low, high, 6) == expected


def test_precision_and_the_auc_are_explained_under_the_pointer_only_where_they_are_scored(user):
    user.set({"display.cards": ["scores"]})
    user.move(user.plot("scores"))
    assert user.plot("scores").probe is None
    exam = gradlab.scene(np.arange(6.0), np.array(list("ffpfpp")), model="logistic")
    user.set({"model.kind": "logistic", "points": exam.data})
    user.move(user.plot("scores"), user.plot("scores").rect().center() / 2)
    words = " ".join(user.plot("scores").probe.lines)
    assert "Precision is the share of “p” answers that are right" in words
    assert "AUC is the area under the ROC curve" in words
