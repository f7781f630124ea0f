#include "editor/grid/grid_canvas.h"

#include "editor/grid/grid_overlays.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace triptych {
namespace {

/// A fitted level leaves this many pixels round it, for the handles that resize it.
constexpr int kRoomForGrips = 20;
/// No outline or handle reaches further beyond its cells than this many pixels.
constexpr int kWidestOutline = kObjectHandleReach;
constexpr double kClickPreviewOpacity = 0.65;

} // namespace

GridCanvas::GridCanvas(GridSession& session, QWidget* parent) : QWidget(parent), m_session(session) {
    describe(this, "canvas", tr("Canvas"), {});
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&session, &GridSession::toolboxChanged, this, [this] { refresh(); });
    connect(&session, &GridSession::selectionChanged, this, [this] {
        updateCells(std::exchange(m_selected, m_session.selection().bounds()));
        updateCells(m_selected);
        hover(m_hover);
    });
    connect(&session, &GridSession::originMoved, this,
            [this](QPoint by) { pan(m_view.rectOf({by, by}).topLeft() - m_view.origin()); });
    connect(&session, &GridSession::reshaped, this, [this] {
        if (m_fitted || !QRectF(rect()).contains(levelPixels()))
            fit();
    });
}

QRectF GridCanvas::levelPixels() const {
    const double frame = m_session.subject().frameWidth();
    return m_view.rectOf(QRectF(shownCells()).adjusted(-frame, -frame, frame, frame));
}

void GridCanvas::fit() {
    const double frame = m_session.subject().frameWidth();
    m_view.fit(QRectF(shownCells()).adjusted(-frame, -frame, frame, frame), m_session.subject().tileShape(),
               rect().adjusted(kRoomForGrips, kRoomForGrips, -kRoomForGrips, -kRoomForGrips));
    m_fitted = true;
    refresh();
}

void GridCanvas::zoom(double factor, std::optional<QPointF> about) {
    m_view.zoom(factor, about.value_or(QRectF(rect()).center()));
    viewMoved();
}

void GridCanvas::pan(QPointF by) {
    m_view.pan(by);
    viewMoved();
}

void GridCanvas::viewMoved() {
    m_fitted = false;
    refresh();
}

void GridCanvas::setGridShown(bool shown) {
    m_gridShown = shown;
    update();
}

void GridCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (m_fitted && !m_session.isDragging())
        fit();
}

void GridCanvas::refresh(const QRegion& cells) {
    if (cells.isEmpty())
        update();
    for (const QRect area : cells)
        updateCells(area);
    hover(m_hover);
}

void GridCanvas::updateCells(QRect cells) {
    if (!cells.isEmpty())
        update(m_view.rectOf(cells).toAlignedRect().adjusted(-kWidestOutline, -kWidestOutline, kWidestOutline,
                                                             kWidestOutline));
}

void GridCanvas::pointOut(QRect cells) {
    clearMark();
    m_mark = cells & shownCells();
    if (m_mark.isEmpty())
        return;
    placeCursor(m_mark.topLeft(), m_cursorShown);
    bringIntoSight(m_mark);
    updateCells(m_mark);
}

void GridCanvas::clearMark() {
    updateCells(std::exchange(m_mark, {}));
}

void GridCanvas::bringIntoSight(QRect cells) {
    const QRectF target = m_view.rectOf(cells);
    if (!QRectF(rect()).contains(target))
        pan((QRectF(rect()).center() - target.center()).toPoint());
}

void GridCanvas::placeCursor(QPoint cell, bool shown) {
    if (std::exchange(m_cursorShown, shown))
        updateCells({m_cursor, m_cursor});
    m_cursor = cell;
    if (shown)
        updateCells({cell, cell});
}

void GridCanvas::setActiveEdges(Qt::Edges edges) {
    if (std::exchange(m_edges, edges) != edges)
        update();
}

void GridCanvas::hover(std::optional<QPoint> cell) {
    if (cell && !shownCells().contains(*cell))
        cell.reset();
    for (const std::optional<QPoint>& changed : {m_hover, cell}) {
        if (changed)
            updateCells({*changed, *changed});
    }
    m_hover = cell;

    update(std::exchange(m_clickPreview, {}).pixels);
    const Cells& cells = m_session.subject().cells();
    if (const std::optional<Cells> afterClick = cell ? m_session.cellsAfterClick(*cell) : std::nullopt) {
        const QRect area = changedArea(cells, *afterClick);
        m_clickPreview = {afterClick->reframed(area), area.topLeft(), changedPixels(m_view, cells, *afterClick)};
        update(m_clickPreview.pixels);
    }

    const QSize selected = m_session.selection().bounds().size();
    if (m_input.isResizing())
        emit readoutChanged(tr("%1 columns, %2 rows").arg(shownCells().width()).arg(shownCells().height()));
    else if (m_session.isDragging() && m_session.toolbox().selects())
        emit readoutChanged(tr("%1 × %2 selected").arg(selected.width()).arg(selected.height()));
    else
        emit readoutChanged(
            cell ? tr("%1 at column %2, row %3")
                       .arg(m_session.subject().describe(*cell), QString::number(cell->x()), QString::number(cell->y()))
                 : QString());
}

void GridCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), themeColor(Tone::Backdrop));
    if (shownCells().isEmpty()) {
        painter.setPen(themeColor(Tone::Quiet));
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("There is nothing to draw on. Problems says why."));
        return;
    }
    for (const QRect part : partsToPaint(event->region())) {
        painter.save();
        painter.setClipRect(part);
        paintPart(painter, part);
        painter.restore();
    }
}

void GridCanvas::paintPart(QPainter& painter, QRect pixels) const {
    const QRect visible = m_view.cellsIn(pixels).adjusted(-1, -1, 1, 1) & shownCells();
    painter.save();
    painter.translate(m_view.origin());
    m_session.subject().paint(painter, visible, m_view.tile());
    painter.restore();

    paintClickPreview(painter);
    if (m_gridShown)
        paintGridLines(painter, m_view, visible);
    paintSymmetry(painter, m_view, shownCells().size(), m_session.toolbox().ink.symmetry);
    paintSelection(painter, m_view, m_session.selection(), visible);
    if (m_session.subject().isEditable())
        paintGrips(painter, levelPixels(), m_edges);
    paintMarkers(painter);
    if (m_session.hasObjectHandles())
        paintObjectHandles(painter, m_view.rectOf(m_session.selection().bounds()));
}

void GridCanvas::paintClickPreview(QPainter& painter) const {
    if (m_clickPreview.pixels.isEmpty())
        return;
    painter.save();
    painter.setClipRegion(m_clickPreview.pixels, Qt::IntersectClip);
    painter.setOpacity(kClickPreviewOpacity);
    painter.translate(m_view.rectOf({m_clickPreview.corner, m_clickPreview.corner}).topLeft());
    m_session.subject().paintLoose(painter, m_clickPreview.cells, m_view.tile());
    painter.restore();
}

void GridCanvas::paintMarkers(QPainter& painter) const {
    if (!m_mark.isEmpty())
        paintOutline(painter, m_view.rectOf(m_mark), QColor(0xff, 0xb0, 0x2e), 3);
    if (m_cursorShown && hasFocus())
        paintOutline(painter, m_view.rectOf(QRect(m_cursor, m_cursor)), Qt::white, 3);
    else if (m_hover && !m_input.isResizing())
        paintOutline(painter, m_view.rectOf(QRect(*m_hover, *m_hover)), QColor(255, 255, 255, 200), 1);
}

} // namespace triptych
