"""The About box."""

from importlib.metadata import version
from typing import Final

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtWidgets import QDialog, QWidget

from ptx_desktop.bundled import bundled
from ptx_desktop.look.art.panorama import Panorama
from ptx_desktop.look.backdrop import Backdrop
from ptx_desktop.look.layouts import Margins, Stretch, column, row, scrolling
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.widgets import button, label
from ptx_desktop.wording.language import _

_SIZE: Final = QSize(680, 560)
_PICTURE_HEIGHT: Final = 220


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
    dialog = QDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    Backdrop(dialog, "sky")
    dialog.setWindowTitle(_("About"))
    dialog.setAccessibleDescription(" ".join((f"{heading}.", *paragraphs)))
    credits = column(Plate(Panorama(), _PICTURE_HEIGHT), label(heading, "heading"), *map(label, paragraphs), Stretch())
    page, close = scrolling(credits), button(_("Close"), dialog.accept, primary=True)
    page.setAccessibleName(heading)
    dialog.setLayout(column(page, row(Stretch(), close), margins=Margins(18, 18, 18, 14)))
    dialog.resize(_SIZE.boundedTo(parent.size()))
    close.setDefault(True)
    dialog.open()
