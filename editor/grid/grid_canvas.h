#pragma once

#include "editor/grid/canvas_input.h"
#include "editor/grid/grid_session.h"
#include "editor/grid/grid_view.h"

#include <QWidget>

namespace triptych {

/// Shows a session's grid, with the selection, the cursor and a preview of what a click would do.
/// Its CanvasInput takes the mouse and the keys.
class GridCanvas : public QWidget {
    Q_OBJECT

public:
    explicit GridCanvas(GridSession& session, QWidget* parent = nullptr);

    const GridView& view() const { return m_view; }
    /// Returns the cells that are shown, which differ from the document's while its edges are dragged.
    QRect shownCells() const { return {QPoint(), m_session.frame().size()}; }
    /// Returns the pixels that the level covers, with its frame.
    QRectF levelPixels() const;

    /// Shows the whole level, and keeps it fitted as the widget's size changes, until the user zooms or pans.
    void fit();
    /// Zooms about this pixel or, with none, about the middle.
    void zoom(double factor, std::optional<QPointF> about = std::nullopt);
    /// Moves the level by so many pixels.
    void pan(QPointF by);
    /// Pans to these cells if they are out of sight.
    void bringIntoSight(QRect cells);
    void setGridShown(bool shown);

    /// Paints these cells again or, with none given, all of them.
    void refresh(const QRegion& cells = {});
    /// Marks cells until the next press, and brings them into sight.
    void pointOut(QRect cells);
    void clearMark();

    /// Returns the cell that the keyboard works on.
    QPoint cursorCell() const { return m_cursor; }
    bool showsCursor() const { return m_cursorShown; }
    /// Moves the keyboard's cursor, and shows or hides it.
    void placeCursor(QPoint cell, bool shown);

    std::optional<QPoint> hoveredCell() const { return m_hover; }
    /// Outlines the cell, previews a click on it, and describes it in the readout.
    void hover(std::optional<QPoint> cell);

    /// Returns the edges whose handles are lit, which are those that a press would drag.
    Qt::Edges activeEdges() const { return m_edges; }
    void setActiveEdges(Qt::Edges edges);

    QSize sizeHint() const override { return {640, 480}; }
    QSize minimumSizeHint() const override { return {200, 140}; }

signals:
    void readoutChanged(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What a click would do, shown faintly under the pointer.
    struct ClickPreview {
        Cells cells;
        QPoint corner;
        QRegion pixels;
    };

    void updateCells(QRect cells);
    void paintPart(QPainter& painter, QRect pixels) const;
    void paintClickPreview(QPainter& painter) const;
    void paintMarkers(QPainter& painter) const;
    void viewMoved();

    GridSession& m_session;
    GridView m_view;
    bool m_fitted = true;
    bool m_gridShown = true;
    std::optional<QPoint> m_hover;
    ClickPreview m_clickPreview;
    QRect m_mark;
    QRect m_selected; ///< The bounds of the selection as it was last painted.
    QPoint m_cursor;
    bool m_cursorShown = false;
    Qt::Edges m_edges;
    CanvasInput m_input{*this, m_session};
};

} // namespace triptych
