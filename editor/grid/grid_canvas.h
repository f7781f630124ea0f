#pragma once

#include "editor/grid/grid_session.h"
#include "editor/grid/grid_view.h"

#include <QWidget>

namespace triptych {

/// Shows a grid, and turns the mouse and the keys into cells for its session.
/// It paints in grid_canvas.cpp, and takes input in grid_canvas_input.cpp.
class GridCanvas : public QWidget {
    Q_OBJECT

public:
    explicit GridCanvas(GridSession& session, QWidget* parent = nullptr);

    const GridView& view() const { return m_view; }
    /// Also keeps the level fitted as the widget's size changes, until the user zooms or pans.
    void fit();
    void zoom(double factor);
    void setGridShown(bool shown);

    /// These cells look different now; with none given, all do.
    void refresh(const QRegion& cells = {});
    /// Marks cells, and pans to them if they are out of sight. The mark goes at the next press.
    void pointOut(QRect cells);
    QPoint cursorCell() const { return m_cursor; }

    QSize sizeHint() const override { return {640, 480}; }
    QSize minimumSizeHint() const override { return {200, 140}; }

signals:
    void readoutChanged(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Gesture { None, Drawing, Resizing, Panning };

    /// What a click would do, shown faintly under the pointer.
    struct Ghost {
        Cells cells;
        QPoint corner;
        QRegion pixels;
    };

    QRect shownCells() const { return {QPoint(), m_session.frame().size()}; }
    QRectF outside() const;
    void updateCells(QRect cells);
    void paintPart(QPainter& painter, QRect pixels) const;
    void paintGhost(QPainter& painter) const;
    void paintMarkers(QPainter& painter) const;
    void hover(std::optional<QPoint> cell);
    void viewMoved();
    void bringIntoSight(QRect cells);
    void clearMark();

    Qt::Edges edgesAt(QPointF pixel) const;
    void updatePointer(QPointF pixel);
    void moveCursor(QPoint step, Qt::KeyboardModifiers modifiers);
    void pressAtCursor(bool erases, Qt::KeyboardModifiers modifiers);

    GridSession& m_session;
    GridView m_view;
    bool m_fitted = true;
    bool m_gridShown = true;
    std::optional<QPoint> m_hover;
    Ghost m_ghost;
    QRect m_mark;
    QRect m_selected; ///< as last painted
    QPoint m_cursor;
    QPoint m_cursorAnchor;
    bool m_cursorShown = false;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_pressedAt;
    Qt::Edges m_edges;
    bool m_spaceHeld = false;
};

} // namespace triptych
