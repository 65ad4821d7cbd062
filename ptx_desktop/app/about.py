"""The About box."""

from importlib.metadata import version

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

from ptx_desktop.bundled import bundled
from ptx_desktop.look.widgets import show_message
from ptx_desktop.wording.language import _


def show_about(parent: QWidget) -> None:
    paragraphs = (
        _("This program is unofficial. It is not made or endorsed by the game's designers or publishers."),
        _("Pax Transhumanity was designed by Matt Eklund, with solo rules by Jon Manker."),
        _("The bundled cards and placards are our own, not the printed ones."),
        _(
            "It uses Qt {version} and Qt for Python, copyright © The Qt Company Ltd. and other contributors, "
            "under the GNU Lesser General Public License, version 3."
        ).format(version=qVersion()),
        _("It also uses miniaudio, the Inter font and Material Design Icons. All the licences are in {folder}").format(
            folder=bundled("resources") / "licences"
        ),
    )
    heading = _("Pax Transhumanity for the desktop, version {version}").format(version=version("ptx-desktop"))
    show_message(parent, heading, "\n\n".join(paragraphs))
