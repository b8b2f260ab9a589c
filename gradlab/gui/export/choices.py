"""The export dialog's rows, of which only those that apply to the format are shown."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from gradlab.files.shot import Shot
from gradlab.files.web.scene_markup import LONGEST_INSTRUCTIONS, LONGEST_TITLE
from gradlab.gui.export.scene_page import board_size, usual_title
from gradlab.gui.export.subject import Subject
from gradlab.gui.state.playback import FLAT_OUT, SPEEDS, speed_name
from gradlab.gui.state.preferences import Preferences
from gradlab.gui.widgets.basics import Combo, across, down, holding, label, literal, named
from gradlab.study.page_slider import SLIDER_TITLES, default_slider, sliders_for
from gradlab.study.scene.view_names import VIEW_TITLES
from gradlab.text.language import tr, tr_later

PAGE = ".html"
FORMATS = {
    ".png": tr_later("Picture (PNG)"),
    ".pdf": tr_later("Vector picture (PDF)"),
    ".svg": tr_later("Vector picture (SVG)"),
    ".gif": tr_later("Animation (GIF)"),
    PAGE: tr_later("Web page (HTML)"),
}
_AS_ON_SCREEN = "screen"
_SIZES = {"wide": (1280, 720), "classic": (960, 720), "half": (640, 720)}
_SIZE_TITLES = {
    "wide": tr_later("Slide, 16:9"),
    "classic": tr_later("Slide, 4:3"),
    "half": tr_later("Half a 16:9 slide"),
    _AS_ON_SCREEN: tr_later("As on screen"),
}
_CAPTION_KEY = "export/caption"
_SCALES = (1, 2, 3, 4)
_WIDEST_GIF = 1280


class Choices(QWidget):
    """Each starts as it was at the last export, except for those that belong to the scene."""

    changed = Signal()

    def __init__(self, subject: Subject, preferences: Preferences, suffix: str | None) -> None:
        super().__init__()
        self._subject = subject
        self._preferences = preferences
        self._remembered: dict[str, Combo] = {}
        formats = {name: tr(title) for name, title in FORMATS.items() if self._may_offer(name)}
        self.format = self._combo("format", tr("Format"), formats, ".png")
        if suffix in formats:
            self.format.show_choice(suffix)
        self.cards = {name: self._card_box(name) for name in subject.scene.display.cards}
        sizes = {name: tr(title) for name, title in _SIZE_TITLES.items()}
        self.shape = self._combo("size", tr("Size"), sizes, "wide")
        self.scale = self._combo("scale", tr("Pixels"), {str(scale): "" for scale in _SCALES}, "2")
        themes = {"light": tr("Light"), "dark": tr("Dark")}
        self.theme = self._combo("theme", tr("Theme"), themes, "dark" if subject.theme.dark else "light")
        self.caption = QCheckBox(tr("The settings and the verdict"))
        self.caption.setChecked(preferences.text(_CAPTION_KEY) != "off")
        self.caption.toggled.connect(self._follow)
        self.first = self._step_field(tr("First step"), 0)
        self.last = self._step_field(tr("Last step"), subject.last_in_sight)
        speeds = {str(speed): speed_name(speed) for speed in SPEEDS if speed != FLAT_OUT}
        self.speed = self._combo("speed", tr("Speed"), speeds, str(Shot.speed))
        self.slider = self._slider()
        self.title = named(QLineEdit(maxLength=LONGEST_TITLE), tr("Title"))
        self.title.setPlaceholderText(usual_title(subject.scene.data))
        self.instructions = named(QLineEdit(maxLength=LONGEST_INSTRUCTIONS), tr("Instructions"))
        self.instructions.setPlaceholderText(tr("What readers should try"))
        self._card_boxes = holding(down(*self.cards.values(), spacing=2))
        self._steps = holding(across(self.first, label("–"), self.last, None))
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for title, field in (
            (tr("Format"), self.format),
            (tr("Cards"), self._card_boxes),
            (tr("Size"), self.shape),
            (tr("Pixels"), self.scale),
            (tr("Theme"), self.theme),
            (tr("Caption"), self.caption),
            (tr("Steps"), self._steps),
            (tr("Speed"), self.speed),
            (tr("Slider"), self.slider),
            (tr("Title"), self.title),
            (tr("Instructions"), self.instructions),
        ):
            self._form.addRow(title, field)
        self._follow()

    def _may_offer(self, suffix: str) -> bool:
        """Playing the descent, or moving a slider, could give away what a lesson is asking."""
        if suffix == PAGE:
            return not (self._subject.asking or self._subject.challenging)
        return not (suffix == ".gif" and self._subject.asking)

    def _combo(self, key: str, title: str, options: Mapping[str, str], usual: str) -> Combo:
        combo = Combo(title)
        combo.add(options)
        combo.setMinimumWidth(self._subject.theme.px(16))
        last = self._preferences.text(f"export/{key}")
        combo.show_choice(last if last in options else usual)
        combo.chosen.connect(self._follow)
        self._remembered[key] = combo
        return combo

    def _slider(self) -> Combo:
        scene = self._subject.scene
        combo = Combo(tr("Slider"))
        combo.add({name: tr(SLIDER_TITLES[name]) for name in sliders_for(scene)} | {"": tr("No slider")})
        combo.show_choice(default_slider(scene))
        return combo

    def _card_box(self, name: str) -> QCheckBox:
        box = QCheckBox(literal(tr(VIEW_TITLES[name])))
        box.setChecked(name in self._subject.cards)
        box.toggled.connect(self._follow)
        return box

    def _step_field(self, title: str, step: int) -> QSpinBox:
        field = named(QSpinBox(maximum=self._subject.last_step, value=step), title)
        field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        field.setMinimumWidth(self._subject.theme.px(5))
        field.valueChanged.connect(self._follow)
        return field

    def remember(self) -> None:
        for key, combo in self._remembered.items():
            self._preferences.remember(f"export/{key}", combo.currentData())
        self._preferences.remember(_CAPTION_KEY, "on" if self.caption.isChecked() else "off")

    def _follow(self) -> None:
        suffix = self.suffix
        for field, applies in (
            (self._card_boxes, len(self.cards) > 1),
            (self.shape, suffix != PAGE),
            (self.scale, suffix == ".png"),
            (self.caption, suffix != PAGE),
            (self._steps, suffix == ".gif"),
            (self.speed, suffix == ".gif"),
            (self.slider, suffix == PAGE),
            (self.title, suffix == PAGE),
            (self.instructions, suffix == PAGE),
        ):
            self._form.setRowVisible(field, applies)
        ticked = [box for box in self.cards.values() if box.isChecked()]
        for box in self.cards.values():
            # A picture needs a card, so the last one stays.
            box.setEnabled(ticked != [box])
        width, height = self._size
        for index, scale in enumerate(_SCALES):
            self.scale.setItemText(index, f"{scale * width} × {scale * height}")
        self.changed.emit()

    @property
    def suffix(self) -> str:
        return str(self.format.currentData())

    @property
    def as_on_screen(self) -> bool:
        return self.suffix != PAGE and self.shape.currentData() == _AS_ON_SCREEN

    @property
    def chosen_cards(self) -> tuple[str, ...]:
        """In the order that they have on screen, which side by side is not always the scene's."""
        others = [name for name in self.cards if name not in self._subject.cards]
        return tuple(name for name in (*self._subject.cards, *others) if self.cards[name].isChecked())

    @property
    def _size(self) -> tuple[int, int]:
        return self._subject.size if self.as_on_screen else _SIZES[self.shape.currentData()]

    @property
    def shot(self) -> Shot:
        """For a web page, the picture with which it opens."""
        dark = self.theme.currentData() == "dark"
        if self.suffix == PAGE:
            size = board_size(self._subject.showing(self.chosen_cards))
            return Shot(size=size, dark=dark, step=0)
        scales = {".png": float(self.scale.currentData()), ".gif": min(_WIDEST_GIF / self._size[0], 1)}
        return Shot(
            suffix=self.suffix,
            size=self._size,
            scale=scales.get(self.suffix, 1),
            step=self._subject.step,
            dark=dark,
            caption=self.caption.isChecked(),
            first=self.first.value(),
            last=self.last.value(),
            speed=int(self.speed.currentData()),
        )
