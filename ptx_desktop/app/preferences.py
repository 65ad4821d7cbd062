"""The settings dialog. Every change takes effect as it is made."""

from functools import partial
from typing import Final, NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QLayout,
    QSlider,
    QWidget,
)

from ptx_desktop.app.files import reporting
from ptx_desktop.look.art.topics import TopicPicture
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.layouts import Margins, Stretch, column, frame, row
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.widgets import button, label
from ptx_desktop.storage.profile.progress import forget, load_progress
from ptx_desktop.storage.profile.settings import Settings
from ptx_desktop.wording.language import LANGUAGES, _, pgettext

_TEXT_SCALES: Final = (0.9, 1.0, 1.15, 1.3)
_VOLUME_STEPS: Final = 20
_PICTURE: Final = 60
_TALL_PICTURE: Final = 240  # over the group that has a column to itself


class _Choice(NamedTuple):
    label: str
    options: dict[object, str]  # each value, with its words


class _Group(NamedTuple):
    heading: str
    settings: tuple[str, ...]


def _choices() -> dict[str, _Choice]:
    """By the name of the setting. A language goes by its own name."""
    languages: dict[object, str] = {None: _("As the system")}
    languages.update(LANGUAGES.items())
    speeds: dict[object, str] = {
        0.0: pgettext("animation", "Off"),
        0.6: pgettext("animation", "Slow"),
        1.0: pgettext("animation", "Normal"),
        1.7: pgettext("animation", "Fast"),
        3.0: pgettext("animation", "Very fast"),
    }
    return {
        "language": _Choice(_("Language"), languages),
        "theme": _Choice(_("Theme"), {"dark": pgettext("theme", "Dark"), "light": pgettext("theme", "Light")}),
        "text_scale": _Choice(_("Text size"), {scale: f"{scale:.0%}" for scale in _TEXT_SCALES}),
        "animation_speed": _Choice(_("Animation"), speeds),
    }


def _switches() -> dict[str, str]:
    return {
        "muted": _("Mute all sound"),
        "reduce_motion": _("Reduce motion: nothing flies across the table"),
        "end_turn_automatically": _("End my turn when nothing is left to do"),
        "tips": _("Show a tip the first time that something happens"),
        "warn_of_wins": _("Warn me when a rival can win next turn"),
        "ask_before_losing": _("Ask before I end a turn into a sure loss"),
        "offer_take_back": _("While the coach is on, offer to take back a serious mistake"),
    }


def _volumes() -> dict[str, str]:
    return {"effects_volume": _("Effects volume"), "ambience_volume": _("Ambience volume")}


def _groups() -> dict[str, _Group]:
    """By the name of its picture."""
    return {
        "display": _Group(_("Display"), (*_choices(), "reduce_motion")),
        "sound": _Group(_("Sound"), (*_volumes(), "muted")),
        "advice": _Group(
            _("Help at the table"),
            ("end_turn_automatically", "tips", "warn_of_wins", "ask_before_losing", "offer_take_back"),
        ),
    }


class Preferences(QDialog):
    changed = Signal()
    sound_changed = Signal()  # instead of `changed`, for the mute and the volumes

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        Backdrop(self, "sky")
        self.title = label("", "title")
        self.labels = {name: label("", wraps=False) for name in (*_choices(), *_volumes())}
        self.sliders = {name: QSlider(Qt.Orientation.Horizontal) for name in _volumes()}
        self.boxes = {name: QComboBox() for name in _choices()}
        self.switches = {name: QCheckBox() for name in _switches()}
        self.tips_again = button("", self._forget_tips)
        self.tips_again.setEnabled(bool(load_progress().tips))
        self.done_button = button("", self.accept, primary=True)
        self.headings = {name: label("", "term", wraps=False) for name in _groups()}
        for name, box in self.boxes.items():
            self.labels[name].setBuddy(box)
            box.currentIndexChanged.connect(partial(self._choose, name))
        for name, slider in self.sliders.items():
            slider.setRange(0, _VOLUME_STEPS)
            slider.setPageStep(_VOLUME_STEPS // 4)
            slider.setValue(round(getattr(settings, name) * _VOLUME_STEPS))
            slider.setTracking(False)  # each change is written to the profile
            slider.valueChanged.connect(partial(self._slide, name))
            self.labels[name].setBuddy(slider)
        for name, switch in self.switches.items():
            switch.setChecked(getattr(settings, name))
            switch.toggled.connect(partial(self._change, name))
        display, sound, advice = map(self._panel, _groups())
        panels = row(display, column(sound, advice, spacing=12), spacing=12)
        buttons = row(self.tips_again, Stretch(), self.done_button)
        page = column(self.title, panels, buttons, spacing=12, margins=Margins(20, 14, 20, 16))
        page.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(page)
        self.done_button.setDefault(True)
        self._write_texts()

    def _panel(self, group: str) -> QWidget:
        form = QFormLayout()
        form.setHorizontalSpacing(24)
        form.setVerticalSpacing(10)
        for name in _groups()[group].settings:
            if name in self.switches:
                form.addRow(self.switches[name])
            else:
                form.addRow(self.labels[name], self.boxes.get(name) or self.sliders[name])
        picture = Plate(TopicPicture(group), _TALL_PICTURE if group == "display" else _PICTURE)
        parts = (picture, self.headings[group], form, Stretch())
        return frame(column(*parts, spacing=10, margins=Margins(14, 14, 14, 12)), "glass")

    def _write_texts(self) -> None:
        """Put all the text in the language of the moment. A value from a hand-edited file is listed as it is."""
        self.setWindowTitle(_("Settings"))
        self.title.setText(_("Settings"))
        self.tips_again.setText(_("Show the tips again"))
        self.done_button.setText(_("Close"))
        for name, group in _groups().items():
            self.headings[name].setText(group.heading)
        for name, text in _switches().items():
            self.switches[name].setText(text)
        for name, text in _volumes().items():
            self.labels[name].setText(text)
            self.sliders[name].setAccessibleName(text)
        for name, (text, options) in _choices().items():
            box, chosen = self.boxes[name], getattr(self._settings, name)
            if chosen not in options:
                options[chosen] = f"{chosen:.0%}" if isinstance(chosen, int | float) else chosen
            self.labels[name].setText(text)
            box.setAccessibleName(text)
            with QSignalBlocker(box):
                box.clear()
                for value, words in options.items():
                    box.addItem(words, value)
                box.setCurrentIndex(list(options).index(chosen))

    def _choose(self, name: str, index: int) -> None:
        self._change(name, self.boxes[name].itemData(index))

    def _slide(self, name: str, step: int) -> None:
        self._change(name, step / _VOLUME_STEPS)

    def _change(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        (self.sound_changed if name == "muted" or name in self.sliders else self.changed).emit()
        if name == "language":
            self._write_texts()

    def _forget_tips(self) -> None:
        with reporting(self, _("The settings could not be saved")):
            forget("tips")
            self.switches["tips"].setChecked(True)
            self.switches["tips"].setFocus()
            self.tips_again.setEnabled(False)
