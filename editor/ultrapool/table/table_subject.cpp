#include "editor/ultrapool/table/table_subject.h"

#include "core/text/tr.h"
#include "core/ultrapool/table/table_edits.h"
#include "core/ultrapool/table/table_rules.h"
#include "editor/shell/look/dialogs.h"
#include "editor/ultrapool/render/artwork.h"

#include <QPainter>

namespace triptych::ultrapool {

void TableSubject::setSkin(const std::shared_ptr<const Skin>& skin) {
    m_painter.setSkin(skin);
    m_loosePainter.setSkin(skin);
}

std::vector<BrushGroup> TableSubject::brushes() {
    BrushGroup objects{Tr::tr("Objects")};
    for (const Kind kind : kKinds)
        objects.brushes.push_back({codeOf(kind), nameOf(kind), effectOf(kind), summaryOf(kind)});
    BrushGroup balls{Tr::tr("Players' balls"), {}, 3, 30};
    for (int player = 1; player <= kMostPlayers; ++player)
        balls.brushes.push_back({ballCode(player), nameOf(ballCode(player)), Tr::tr("Key %1").arg(player)});
    return {objects, balls};
}

const CellRules& TableSubject::rules() const {
    return tableRules();
}

void TableSubject::commit(const QString& stepName, const Cells& cells) {
    m_document.apply(stepName, setCells(*m_document.table(), cells));
}

void TableSubject::reframe(QRect frame) {
    applyRedraw(Tr::tr("Resize"), cells().reframed(frame, kEmpty), frame.top());
}

void TableSubject::transform(Transform transform) {
    applyRedraw(transformName(transform), transformed(cells(), transform), 0);
}

void TableSubject::applyRedraw(const QString& stepName, const Cells& cells, int firstRow) {
    if (const Result<Edits> edits = redraw(*m_document.table(), cells, firstRow); succeeded(m_host.widget(), edits))
        m_document.apply(stepName, *edits);
}

QRect TableSubject::objectAt(QPoint cell) const {
    const TableLayout& layout = *m_document.table()->layout;
    if (const int block = layout.blockAt(cell); block >= 0)
        return layout.blocks()[block].cells;
    return playerOf(layout.cells().valueOr(cell, kEmpty)) > 0 ? QRect(cell, cell) : QRect();
}

void TableSubject::paint(QPainter& painter, QRect area, QSizeF tile) const {
    const TableLayout& layout = *m_document.shown();
    const double cell = tile.height();
    m_painter.paintRailsAndCloth(painter, layout.size(), cell);
    paintHeat(painter, m_overlay, layout.size(), cell);
    m_painter.paintBlocks(painter, layout, area, cell);
    m_painter.paintOpeningBalls(painter, layout, area, cell);
    TablePainter::paintSplits(painter, layout, area, cell);
    paintRisksAndMoves(painter, m_overlay, area, cell);
}

void TableSubject::paintLoose(QPainter& painter, const Cells& cells, QSizeF tile) const {
    const TableLayout layout(cells);
    painter.fillRect(QRectF(QPointF(), QSizeF(cells.size()) * tile.height()), clothColor());
    m_loosePainter.paintBlocks(painter, layout, cells.bounds(), tile.height());
    m_loosePainter.paintOpeningBalls(painter, layout, cells.bounds(), tile.height());
}

QString TableSubject::describe(QPoint cell) const {
    const TableLayout& layout = *m_document.shown();
    QString name = nameOf(layout.cells().valueOr(cell, kEmpty));
    if (layout.blockAt(cell) < 0)
        return name;
    const QSize size = layout.blocks()[layout.blockAt(cell)].cells.size();
    return QString("%1 %2 × %3").arg(name).arg(size.width()).arg(size.height());
}

std::optional<CellCode> TableSubject::brushForDigit(int digit, CellCode /*brush*/) const {
    return digit == 0 ? codeOf(Kind::Pocket) : ballCode(digit);
}

} // namespace triptych::ultrapool
