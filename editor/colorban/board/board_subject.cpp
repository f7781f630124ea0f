#include "editor/colorban/board/board_subject.h"

#include "core/text/tr.h"
#include "editor/colorban/render/analysis_marks.h"
#include "editor/shell/look/dialogs.h"

#include <QPainter>

namespace triptych::colorban {

std::vector<BrushGroup> BoardSubject::brushes(bool all) const {
    if (!all) {
        // "Box" with a capital is the key of almostBowling's cuboid, which other languages call something else.
        QString box = raceLabel(Race::Box);
        box.front() = box.front().toUpper();
        return {{{},
                 {{brushOf(kBlackWall), Tr::tr("Wall")},
                  {brushOf(kBlackGround), Tr::tr("Floor")},
                  {brushOf({Race::Box}), box},
                  {brushOf({Race::Target}), m_document.say(Tr::tr("Target"), Tr::tr("Goal"))},
                  {brushOf({Race::Hero}), m_document.say(Tr::tr("Hero"), Tr::tr("Player"))}},
                 1,
                 22}};
    }
    BrushGroup pieces{{}, {}, kColours, 21};
    for (int index = 0; index < kBreeds; ++index) {
        const Breed breed = Breed::fromIndex(index);
        const QString own = m_document.look().dress.label(breed);
        const QString key = Tr::tr("Key %1 picks this colour.").arg(breed.colour);
        pieces.brushes.push_back(
            {brushOf(breed), breedLabel(breed), own == breedLabel(breed) ? key : own + '\n' + key});
    }
    return {pieces};
}

const CellRules& BoardSubject::rules() const {
    m_rules.setSokoban(m_document.map() && m_document.map()->isPlain());
    return m_rules;
}

bool BoardSubject::isEditable() const {
    return m_document.map() && !m_document.map()->borrowsBoard() && m_document.level().boardFault.isEmpty();
}

void BoardSubject::applyChange(const QString& stepName, const Result<BoardChange>& change) {
    if (!succeeded(m_host.widget(), change))
        return;
    m_document.apply(stepName, change->edits);
    if (change->becameColorban)
        m_host.tell(Tr::tr("Sokoban's rows cannot hold this board, so it is now written as a Colorban map."));
    else if (change->wallsForRows > 0)
        m_host.tell(Tr::tr("Added %n wall(s), since each row of a Sokoban file starts and ends with one.", nullptr,
                           change->wallsForRows));
    else if (change->addedWalls > 0)
        m_host.tell(Tr::tr("Added %n wall(s), to keep the same cells in play.", nullptr, change->addedWalls));
}

void BoardSubject::commit(const QString& stepName, const Cells& cells) {
    applyChange(stepName, setCells(m_document.collection(), m_document.current(), unpacked(cells)));
}

void BoardSubject::reframe(QRect frame) {
    applyChange(Tr::tr("Resize"), reframeBoard(m_document.collection(), m_document.current(), frame));
}

void BoardSubject::transform(Transform transform) {
    applyChange(transformName(transform), transformBoard(m_document.collection(), m_document.current(), transform));
}

void BoardSubject::paint(QPainter& painter, QRect area, QSizeF tile) const {
    const Grid<Cell>& shown = m_document.shownBoard().cells;
    const QMarginsF frame(tile.width(), tile.height(), tile.width(), tile.height());
    const QRectF board(0, 0, shown.width() * tile.width(), shown.height() * tile.height());
    // The standard skin has no page of its own, so the level stands on the canvas.
    if (const auto& skin = m_document.look().imageSource.sokobanSkin; !skin || !skin->isStandard())
        m_painter.paintPage(painter, (board + frame * frameWidth()).toRect(), tile);
    m_painter.paintBoard(painter, shown, m_document.shownInPlay(), area, tile, BoardPainter::Showing::Editing);
    paintOverlays(painter, area, tile);
}

void BoardSubject::paintOverlays(QPainter& painter, QRect area, QSizeF tile) const {
    const auto rectOf = [tile](QPoint cell) {
        return QRectF({cell.x() * tile.width(), cell.y() * tile.height()}, tile);
    };
    const QMarginsF inset = QMarginsF(tile.width(), tile.height(), tile.width(), tile.height()) * 0.3;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0xd0, 0x20, 0x20), tile.height() / 14, Qt::SolidLine, Qt::RoundCap));
    for (const QPoint cell : m_overlays.deadCells) {
        if (!area.contains(cell))
            continue;
        painter.fillRect(rectOf(cell), QColor(0xff, 0x40, 0x40, 70));
        painter.drawEllipse(rectOf(cell) - inset);
        painter.drawLine((rectOf(cell) - inset * 1.2).topRight(), (rectOf(cell) - inset * 1.2).bottomLeft());
    }
    for (const QPoint cell : m_overlays.unusedFloor) {
        if (!area.contains(cell))
            continue;
        painter.fillRect(rectOf(cell), QColor(0x40, 0x80, 0xff, 80));
        painter.fillRect(rectOf(cell), QBrush(QColor(0x20, 0x50, 0xc0), Qt::Dense7Pattern));
    }
    painter.restore();
    paintNeedless(painter, m_overlays.needless, tile);
    if (m_overlays.lossReason)
        paintLossReason(painter, *m_overlays.lossReason, tile);
    // The player's way would hide the boxes' ways.
    if (!m_overlays.solution.trace)
        paintTrails(painter, m_overlays.trails, tile);
    paintTrace(painter, m_painter, m_document.shownBoard().cells, m_overlays.solution, tile);
}

void BoardSubject::paintLoose(QPainter& painter, const Cells& cells, QSizeF tile) const {
    m_loosePainter.paintLoose(painter, unpacked(cells), tile);
}

QString BoardSubject::describe(QPoint cell) const {
    const Cell shown = m_document.shownBoard().cells.valueOr(cell, Cell::missing());
    QStringList names;
    for (const Breed piece : shown.pieces())
        names.prepend(m_document.isSokoban() ? m_document.words().nameOf(piece)
                                             : m_document.look().dress.label(piece).simplified());
    if (names.isEmpty() && shown.exists())
        names << Tr::tr("floor");
    if (m_document.shownInPlay().valueOr(cell, 0) == 0 && !shown.hasBlackWall())
        names << Tr::tr("out of play");
    return names.join(", ");
}

std::optional<CellCode> BoardSubject::brushForDigit(int digit, CellCode brush) const {
    if (m_document.isSokoban()) {
        const std::vector<Brush> pieces = brushes(false).front().brushes;
        return digit >= 1 && digit <= std::ssize(pieces) ? std::optional(pieces[digit - 1].code) : std::nullopt;
    }
    return brushOf(Breed::of(topPiece(Cell::fromBits(brush)).race, digit));
}

} // namespace triptych::colorban
