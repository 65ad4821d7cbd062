"""The pages of the rules reference, set as documents whose rule references are links."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from PySide6.QtCore import QSizeF
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)

from ptx_desktop.app.reference.icons import SIDE
from ptx_desktop.look.faces.terms import PICTURE
from ptx_desktop.look.theme import colour
from ptx_desktop.rules.components import Pack
from ptx_desktop.wording.language import _
from ptx_desktop.wording.reference import Topic, ability_topics, reference, section_for

_CITATIONS: Final = re.compile(r"\(([A-K](?:\d[a-z]?)?(?:, [A-K](?:\d[a-z]?)?)*)\)")
_HEADING_SCALE: Final = {1: 1.7, 2: 1.3, 3: 1.15}
_LINE_HEIGHT_PERCENT: Final = 122


class Page(NamedTuple):
    """A section, or one or more topics of another kind."""

    title: str
    topics: tuple[Topic, ...]


def contents(edition: str, pack: Pack) -> list[Page]:
    book = reference(edition)
    lists = [
        Page(_("Icon key"), book.icons),
        Page(_("Glossary"), book.glossary),
        Page(_("Abilities in this pack"), ability_topics(pack)),
    ]
    sections = [Page(section.title, (section,)) for section in book.sections]
    return [*sections[:1], *(page for page in lists if page.topics), *sections[1:]]


def set_page(document: QTextDocument, page: Page, edition: str) -> None:
    document.setLayoutEnabled(False)  # or each change of style would lay a whole table out again
    document.setMarkdown(
        "\n\n".join(_markdown(page, edition)),
        QTextDocument.MarkdownFeature.MarkdownDialectGitHub | QTextDocument.MarkdownFeature.MarkdownNoHTML,
    )
    document.setDocumentMargin(22)
    for block in blocks(document):
        _style_block(block, QFontInfo(document.defaultFont()).pixelSize())
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _style_table(frame)
    document.setLayoutEnabled(True)


def blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def _markdown(page: Page, edition: str) -> Iterator[str]:
    alone = len(page.topics) == 1
    if not alone:
        yield f"# {_plain(page.title)}"
    if not alone and page.topics[0].kind == "term":
        yield _glossary(page, edition)
        return
    for topic in page.topics:
        # A pack's own words are never searched for references.
        body = topic.body if topic.kind == "ability" else _linked(topic.body, topic, edition)
        picture = f"![icon](icon:{topic.id})  " if topic.kind == "icon" else ""
        yield f"{'#' if alone else '###'} {picture}{_plain(topic.title)}"
        if topic.kind == "term" and alone:
            yield f"![picture](term:{topic.id})"
        if topic.kind == "section":
            yield body
        elif alone:
            yield body
            sections = {section.title: rule for rule in topic.rules if (section := section_for(rule, edition))}
            links = ", ".join(f"[{_plain(title)}](rule:{rule})" for title, rule in sections.items())
            yield _("Read more: {sections}").format(sections=links)
        else:
            yield " ".join([*body.split("\n\n"), _linked(f"({', '.join(topic.rules)})", topic, edition)])


def _glossary(page: Page, edition: str) -> str:
    """A table, with each term's picture beside its meaning."""
    rows = ["| {} | {} |".format(_("Picture"), _("Meaning")), "| --- | --- |"]
    for topic in page.topics:
        rules = _linked(f"({', '.join(topic.rules)})", topic, edition)
        rows.append(f"| ![picture](term:{topic.id}) | **{_plain(topic.title)}.** {topic.body} {rules} |")
    return "\n".join(rows)


def _plain(text: str) -> str:
    """On one line, with every ASCII punctuation mark escaped so that Markdown reads none of it."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))


def _linked(text: str, topic: Topic, edition: str) -> str:
    """A reference that would lead back to this very page stays plain."""

    def link(rule: str) -> str:
        return rule if section_for(rule, edition) in (None, topic) else f"[{rule}](rule:{rule})"

    return _CITATIONS.sub(lambda cited: f"({', '.join(map(link, cited[1].split(', ')))})", text)


def _style_block(block: QTextBlock, size: int) -> None:
    cursor, shape = QTextCursor(block), block.blockFormat()
    level, in_table = shape.headingLevel(), cursor.currentTable() is not None
    if in_table:
        above, below = 0.0, 0.0
    elif level == 1:
        above, below = 0, size * 0.7
    elif level:
        above, below = size * 1.1, size * 0.3
    else:
        above, below = 2, size * (0.3 if block.textList() else 0.7)
        shape.setLineHeight(_LINE_HEIGHT_PERCENT, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
    shape.setTopMargin(above)
    shape.setBottomMargin(below)
    cursor.setBlockFormat(shape)
    for run in block.textFormats():
        style = QTextCharFormat(run.format)
        if level:
            style.clearProperty(QTextFormat.Property.FontSizeAdjustment)
            style.setProperty(QTextFormat.Property.FontPixelSize, round(size * _HEADING_SCALE.get(level, 1)))
        if level or style.fontWeight() > QFont.Weight.DemiBold:
            style.setFontWeight(QFont.Weight.DemiBold)
        if style.isAnchor():
            style.setForeground(colour("accent"))
            style.setFontUnderline(True)
        if style.isImageFormat():
            style = picture = style.toImageFormat()
            room = QSizeF(SIDE, SIDE) if picture.name().startswith("icon:") else PICTURE
            picture.setWidth(room.width())
            picture.setHeight(room.height())
            picture.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        cursor.setPosition(block.position() + run.start)
        cursor.setPosition(block.position() + run.start + run.length, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(style)


def _style_table(table: QTextTable) -> None:
    shape = table.format()
    shape.setBorderCollapse(True)
    shape.setBorder(1)
    shape.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    shape.setBorderBrush(colour("line"))
    shape.setCellSpacing(0)
    shape.setCellPadding(7)
    shape.setTopMargin(6)
    shape.setBottomMargin(14)
    shape.setWidth(QTextLength(QTextLength.Type.PercentageLength, 99))
    table.setFormat(shape)
    for column in range(table.columns()):
        cell = table.cellAt(0, column)
        style = cell.format()
        style.setBackground(colour("raised"))
        cell.setFormat(style)
