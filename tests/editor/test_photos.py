"""Photographs in the editor, and a pack's journey as one file."""

from dataclasses import replace
from threading import Event

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, QRectF, Qt, QTimer, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage, QPainter, QPolygonF, QTransform
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ptx_desktop.editor.photos import commands
from ptx_desktop.editor.progress import ProgressDialog
from ptx_desktop.look.canvas import image_of
from ptx_desktop.look.cutting import Cut
from ptx_desktop.look.faces.card import CARD, card_face
from ptx_desktop.look.faces.popup import PopupFace
from ptx_desktop.storage.packs.folder import bundled_pack, read_pack
from ptx_desktop.storage.packs.library import installed_packs, picture_path, picture_paths
from ptx_desktop.storage.profile.editing import origin_of
from tests.editor.desk import click, file_named, press, push, type_keys, typing, words
from tests.look.photos import oriented, picture_bytes, with_thumbnail
from tests.look.test_pictures import red_corner

SKEWED = ((0.2, 0.1), (0.85, 0.15), (0.95, 0.9), (0.05, 0.85))
HUES = [QColor.fromHsv(40 * at, 255, 255) for at in range(9)]
IMPORT = push("Import the pictures")


@pytest.fixture
def photos(tmp_path):
    folder = tmp_path / "photos"
    folder.mkdir()
    for name in ("001.jpg", "kites.JPG", "IMG_4410.jpg", "IMG_4411.jpg"):
        (folder / name).write_bytes(oriented(with_thumbnail(picture_bytes(160, 120)), 6))
    (folder / "notes.txt").touch()
    return folder


def import_folder(desk, folder, *answers):
    desk.do(desk.cards.photos_button.menu().actions()[0].trigger, file_named(folder), *answers)


def grid_photo():
    image, perspective = QImage(400, 500, QImage.Format.Format_RGB32), QTransform()
    image.fill(Qt.GlobalColor.gray)
    flat = QPolygonF([QPointF(0, 0), QPointF(3, 0), QPointF(3, 3), QPointF(0, 3)])
    QTransform.quadToQuad(flat, QPolygonF([QPointF(400 * x, 500 * y) for x, y in SKEWED]), perspective)
    with QPainter(image) as painter:
        painter.setTransform(perspective)
        for at, hue in enumerate(HUES):
            painter.fillRect(QRectF(at % 3, at // 3, 1, 1), hue)
    return image


def is_all(image, colour):
    places = [(x, y) for x in (5, image.width() - 6) for y in (5, image.height() - 6)]
    return all(abs(image.pixelColor(x, y).hue() - colour.hue() + 180) % 360 in range(172, 189) for x, y in places)


def test_a_folder_is_matched_and_the_rest_typed_beside_their_photos(desk, mine, photos):
    (photos / "cut.jpg").write_bytes(picture_bytes(400, 200)[:-200])

    def review(dialog):
        assert "Matched: 2. Left over, for new cards: 3. Left out: 1." in words(dialog)
        IMPORT(dialog)

    def told(dialog):
        assert "cut.jpg: This picture is damaged" in dialog.list.item(0).text()
        push("Close")(dialog)

    import_folder(desk, photos, review, told)
    desk.qtbot.waitUntil(lambda: "img-4410" in desk.cards.large.photograph.path)
    assert not desk.window.isWindowModified()
    desk.cards.form.focus("name")
    type_keys("Third\tb\to")
    desk.press("Ctrl+Return")
    assert desk.cards.waiting() == ["img-4411.face.jpg"]
    desk.click(desk.cards.skip_button)
    assert not desk.cards.waiting()
    pictures = [read_pack(mine.folder).card[number].picture for number in (1, 2, 3)]
    assert pictures == ["001.face.jpg", "kites.face.jpg", "img-4410.face.jpg"]
    copy = picture_path(mine.folder, pictures[0])
    assert (QImage(copy).size().toTuple(), red_corner(QImage(copy))) == ((120, 160), (1, 0))
    assert b"Exif" not in copy.read_bytes()


def test_a_cancelled_import_writes_nothing(desk, mine, photos, monkeypatch):
    cancelled = Event()
    monkeypatch.setattr(commands, "stored_copy", lambda _card: cancelled.wait(10))

    def cancel():
        if isinstance(dialog := QApplication.activeModalWidget(), ProgressDialog):
            push("Cancel")(dialog)
            cancelled.set()

    timer = QTimer(interval=5, timeout=cancel)
    timer.start()
    import_folder(desk, photos, IMPORT)
    timer.stop()
    assert cancelled.is_set()
    assert not (mine.folder / "pictures").exists()


def test_a_skewed_grid_is_cut_by_dragging_its_corners(desk, mine, tmp_path):
    grid_photo().save(str(tmp_path / "nine.png"))

    def drag_corners(dialog):
        area = dialog.view.area
        for handle, (x, y) in zip(dialog.view.handles, SKEWED, strict=True):
            to = area.topLeft() + QPointF(x * area.width(), y * area.height())
            QTest.mousePress(handle, Qt.MouseButton.LeftButton)
            QTest.mouseMove(handle, handle.mapFromParent(to.toPoint()))
            QTest.mouseRelease(handle, Qt.MouseButton.LeftButton)
        push("Use this")(dialog)

    cut = desk.cards.photos_button.menu().actions()[1]
    desk.do(cut.trigger, file_named(tmp_path / "nine.png"), drag_corners, IMPORT)
    cards = [QImage(picture_path(mine.folder, name)) for name in desk.cards.waiting()]
    assert [is_all(card, hue) for card, hue in zip(cards, HUES, strict=True)] == [True] * 9
    origin = origin_of(mine.folder, desk.cards.waiting()[5])
    assert is_all(Cut(origin.quarter_turns, origin.corners).card(QImage(origin.path)), HUES[5])


def test_a_picture_is_turned_cropped_and_widened_again_by_keyboard(desk, mine, tmp_path):
    (tmp_path / "a.jpg").write_bytes(picture_bytes(2000, 1000))

    def crop(dialog):
        press("Ctrl+R")
        dialog.square.click()
        for _step in range(5):
            press("Right")
        press("Return")

    desk.click(desk.cards.picture_button, file_named(tmp_path / "a.jpg"), crop)
    image = QImage(picture_path(mine.folder, desk.saved().card[1].picture))
    assert (red_corner(image), image.height()) == ((1, 0), 1008)
    assert 300 < image.width() < 480

    def widen(dialog):
        dialog.square.click()
        for _step in range(5):
            press("Left")
        press("Return")

    desk.click(desk.cards.crop_button, widen)
    image = QImage(picture_path(mine.folder, desk.saved().card[1].picture))
    assert (red_corner(image), image.width()) == ((1, 0), 504)


def test_corners_cannot_cross():
    assert Cut().with_corner(0, (1, 1), square=False) == Cut()
    assert Cut(0, SKEWED, 2, 3).turned(1).turned(-1).columns == 2


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(QPoint(5, 5), *how), QDropEvent(QPointF(5, 5), *how)):
        QApplication.sendEvent(window, event)


def looks(pack):
    paths = picture_paths(pack)
    return [image_of(card_face(pack, card, str(paths.get(card.number, ""))), CARD) for card in pack.cards[:3]]


def test_a_pack_travels_to_a_fresh_profile_and_looks_the_same(desk, mine, photos, open_editor, tmp_path, monkeypatch):
    import_folder(desk, photos, IMPORT)
    desk.press("Ctrl+Shift+E", file_named(tmp_path / "box.ptxpack"))
    sent = read_pack(mine.folder)
    before = looks(sent)
    drawn = {before[0].pixelColor(x, y).name() for x in range(276) for y in range(0, 113, 8)}
    assert {"#fe0000", "#0000fe"} <= drawn  # whole, and unshaded
    desk.window.hide()

    monkeypatch.setenv("PTX_HOME", str(tmp_path / "friend"))
    assert looks(sent) != before
    friend = open_editor()
    drop(friend.window, tmp_path / "box.ptxpack")
    friend.qtbot.waitUntil(lambda: friend.window.bench.editable)
    assert friend.window.bench.installed.pack == sent
    assert looks(friend.window.bench.installed.pack) == before

    friend.do(lambda: drop(friend.window, tmp_path / "box.ptxpack"), typing("\n"))
    friend.qtbot.waitUntil(lambda: friend.window.bench.installed.name == "Mine 2")
    assert [installed.pack for installed in installed_packs()[1:]] == [sent, replace(sent, name="Mine 2")]


@pytest.mark.parametrize("size", [(120, 160), (160, 120)])
def test_a_photograph_covers_no_word_and_shrinks_to_let_its_popup_stand_aside(qapp, tmp_path, size):
    (path := tmp_path / "a.face.jpg").write_bytes(picture_bytes(*size))
    for card in bundled_pack().cards[::5]:
        face = card_face(bundled_pack(), card, str(path))
        setting = face.setting(CARD)
        assert len(setting.impacts) == len(face.lines)
        assert not any(setting.emblem.intersects(row) for row in (*setting.rows, setting.band or QRectF()))
    assert PopupFace("", (), face, widest=800).size.width() <= 800 < PopupFace("", (), face).size.width()


def test_pictures_follow_on_from_the_one_that_was_matched(desk, mine, photos):
    def follow(dialog):
        dialog.list.setCurrentRow(0)
        click(dialog.follow_button)
        IMPORT(dialog)

    import_folder(desk, photos, follow)
    assert [read_pack(mine.folder).card[number].picture for number in (1, 2)] == ["001.face.jpg", "img-4410.face.jpg"]
