"""The keys and the notation."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from gradlab.gui.style.theme import Theme
from gradlab.gui.widgets.basics import across, named
from gradlab.study.scene.shipped import PUBLISHED
from gradlab.text.language import tr
from gradlab.version import __version__


def _notation() -> dict[str, str]:
    return {
        "n": tr("the number of training points (also written m)"),
        "X": tr("a row for each point: 1, then its other terms, such as x and x²"),
        "w": tr("the weights; w₀ is the intercept (also called the bias, b)"),
        "z, ŷ": tr("the score z = w·x, and the prediction made from it (also written a)"),
        "σ": tr("the sigmoid 1/(1 + e⁻ᶻ); in the Data panel, the noise's standard deviation"),
        "ℓ": tr("one point's loss: the squared residual (ŷ − y)², or the cross-entropy"),
        "J": tr("(Σ ℓ + λ‖w‖²)/n, which every solver minimises"),
        "w*, J*": tr("the exact solution (the optimum), and the minimum of J"),
        "η": tr("the learning rate (also called the step size, α)"),
        "λ": tr("the strength of the ridge penalty"),
        "D": tr("the identity matrix with 0 for the intercept, which is then not penalised"),
        "hᵢ": tr("the eigenvalues of the Hessian H, steepest first (also written λᵢ)"),
        "L, μ, κ": tr("the largest and the smallest of them, and the condition number L/μ"),
    }


def _terms() -> dict[str, str]:
    return {
        tr("Residual"): tr("the prediction minus the true value, ŷ − y"),
        tr("Error rate"): tr("the share of the points that are given the wrong class"),
        tr("Precision"): tr("of the points predicted to be in a class, the share that really are"),
        tr("Recall"): tr("of the points that really are in a class, the share that are found"),
        "AUC": tr(
            "the area under the ROC curve: the chance that a point of the second class scores "
            "higher than one of the first. Guessing gets 0.5, and a perfect ranking 1"
        ),
        tr("Hessian"): tr("the matrix of second derivatives of J, which says how J curves"),
        tr("Eigenvector"): tr(
            "a direction that a matrix only stretches. Those of the Hessian are the axes of the "
            "bowl, and each one's eigenvalue is the curvature along it"
        ),
        tr("Whitening"): tr("mixing the columns of X so that they are uncorrelated and have variance 1"),
        "tanh": tr("the hyperbolic tangent, an S-shaped curve from −1 to 1"),
        "XOR": tr("“exclusive or”: two classes in opposite corners, which no straight line separates"),
    }


def _table(title: str, rows: Iterable[tuple[str, str]]) -> str:
    cells = "".join(
        f"<tr><td style='white-space: pre'><b>{escape(key)}</b></td><td>{escape(text)}</td></tr>"
        for key, text in rows
    )
    return f"<h3>{escape(title)}</h3><table cellspacing='4'>{cells}</table>"


def show_help(parent: QWidget, actions: list[QAction], theme: Theme) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    keys = [
        ("  ".join(key.toString(native) for key in a.shortcuts()[:2]), a.toolTip())
        for a in actions
        if a.shortcuts()
    ]
    keys += [
        ("Tab", tr("Go to the next control")),
        ("↑ ↓", tr("Change the slider in focus")),
        ("↵", tr("Press the button in focus")),
    ]
    credits = (
        (tr(shipped.title), shipped.credit)
        for shipped in {s.credit: s for s in reversed(PUBLISHED.values())}.values()
    )
    pages = [
        _table(tr("Keys"), keys),
        _table(tr("Notation"), _notation().items())
        + _table(tr("Terms"), _terms().items())
        + _table(tr("Data sets"), credits),
    ]
    dialog = QDialog(parent)
    dialog.setWindowTitle(f"gradlab {__version__}")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    browsers = [named(QTextBrowser(), tr("Keys and notation")) for _ in pages]
    for browser, page in zip(browsers, pages, strict=True):
        browser.setHtml(page)
    dialog.setLayout(across(*browsers))
    dialog.resize(min(theme.px(72), parent.width()), round(0.85 * parent.height()))
    dialog.show()
