"""The processor time of a page of the card editor with 12-megapixel photographs, beside one with 1.2.

python -m tests.benchmarks.editor_speed
"""

import os
import random
import shutil
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import QEvent, QEventLoop, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from ptx_desktop.editor.pictures import picture_queue
from ptx_desktop.editor.window import EditorWindow
from ptx_desktop.look.pictures import load_picture
from ptx_desktop.storage.packs.folder import bundled_pack
from ptx_desktop.storage.packs.library import copy_pack

USUAL, TENFOLD = (1265, 949), (4000, 3000)
PICTURED = 10  # the cards that the first page shows
RUNS = 5


class Cost(NamedTuple):
    to_appear: float  # in the window's thread
    with_pictures: float  # in all threads


def photographed_pack(size):
    """Its pictures have the same grain at either size, which gives about a photograph's bytes to the pixel."""
    cards = bundled_pack().cards
    pictured = [replace(card, picture=f"{card.number}.jpg") for card in cards[:PICTURED]]
    folder = copy_pack(replace(bundled_pack(), cards=(*pictured, *cards[PICTURED:])), f"{size[0]} wide").folder
    width, height = size[0] // 6, size[1] // 6
    noise = random.Random(1).randbytes(4 * width * height)
    image = QImage(noise, width, height, QImage.Format.Format_RGB32)
    image = image.scaled(*size, mode=Qt.TransformationMode.SmoothTransformation)
    (folder / "pictures").mkdir()
    image.save(str(folder / "photo.jpg"), quality=80)
    for card in pictured:
        shutil.copyfile(folder / "photo.jpg", folder / "pictures" / card.picture)
    return folder


def open_page(window, folder):
    """Show a pack's first page with nothing in memory, as a newly started program would."""
    load_picture.cache_clear()
    picture_queue()._loads.clear()
    thread, process = time.thread_time(), time.process_time()
    window.bench.open(folder)
    window.grab()
    to_appear = time.thread_time() - thread
    while not all(picture_queue().ready(path) for path in (folder / "pictures").glob("*.jpg")):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    window.grab()
    return Cost(to_appear, time.process_time() - process)


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    with tempfile.TemporaryDirectory() as home:
        os.environ["PTX_HOME"] = home
        folders = [photographed_pack(size) for size in (USUAL, TENFOLD)]
        window = EditorWindow()
        window.resize(1500, 900)
        window.show()
        first, later = {folder: [] for folder in folders}, {folder: [] for folder in folders}
        for _run in range(RUNS):
            for folder in folders:
                shutil.rmtree(Path(folder, "pictures", ".small"), ignore_errors=True)
                first[folder].append(open_page(window, folder))
                later[folder].append(open_page(window, folder))
        window.close()
        window.deleteLater()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for name, costs, part in (
        ("The page appears, the first time ever", first, "to_appear"),
        ("The page with all its pictures, on any later day", later, "with_pictures"),
        ("The same the first time ever, mostly in the background", first, "with_pictures"),
    ):
        usual, tenfold = (median(getattr(cost, part) for cost in costs[folder]) for folder in folders)
        print(f"{name}: {usual * 1000:.0f} ms, and {tenfold * 1000:.0f} ms at tenfold ({tenfold / usual:.2f} times)")


if __name__ == "__main__":
    main()
