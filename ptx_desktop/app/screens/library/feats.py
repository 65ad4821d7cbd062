"""The record's page of the campaign's medals and the puzzles solved."""

from collections.abc import Set
from itertools import groupby
from typing import Final

from PySide6.QtWidgets import QLayout, QScrollArea

from ptx_desktop.app.screens.puzzles import GRADES, KINDS, counted
from ptx_desktop.controller.challenge import chapter_sheet
from ptx_desktop.look.faces.stars import ChapterStrip
from ptx_desktop.look.layouts import Margins, Stretch, column, frame, row, scrolling
from ptx_desktop.look.plate import Plate
from ptx_desktop.look.results import Shares
from ptx_desktop.look.widgets import label
from ptx_desktop.storage.challenges.campaign import CHAPTERS
from ptx_desktop.storage.profile.stars import load_stars
from ptx_desktop.teaching.puzzles.catalogue import catalogue
from ptx_desktop.wording.language import _

_STRIP: Final = 116  # pixels high, so that all four fit at 1366x768


def _chapters() -> QLayout:
    bests, strips = load_stars(), []
    for sphere in CHAPTERS:
        chapter = chapter_sheet(sphere, bests)
        strips.append(Plate(ChapterStrip(chapter, 14), _STRIP))
        strips[-1].setAccessibleName(chapter.aloud)
    return column(*strips, Stretch(), spacing=6)


def _puzzles(kind: str, solved: Set[str]) -> QLayout:
    lines = []
    for grade, alike in groupby((one for one in catalogue() if one.kind == kind), key=lambda one: one.grade):
        done = [puzzle.id in solved for puzzle in alike]
        bar = Plate(Shares((0, sum(done), 0), len(done)), 14)
        lines.append(column(label(counted(_(GRADES[grade]), done), "muted"), bar, spacing=2))
    return column(label(_(KINDS[kind]), "term"), *lines)


def feats(solved: Set[str]) -> QScrollArea:
    kinds = (_puzzles(kind, solved) for kind in KINDS)
    puzzles = column(label(_("Puzzles"), "heading"), *kinds, Stretch(), spacing=14, margins=Margins(14, 10, 14, 12))
    area = scrolling(row(Stretch(_chapters(), 4), Stretch(frame(puzzles, "panel"))))
    area.setAccessibleName(_("Campaign and puzzles"))
    return area
