#pragma once

#include "core/colorban/difficulty/curve.h"

#include <QWidget>

namespace triptych::colorban {

/// Draws the difficulty over a collection, and points out where it jumps. A click or an arrow key picks a map.
class CurveView : public QWidget {
    Q_OBJECT

public:
    CurveView();

    void setCurve(DifficultyCurve curve);
    /// Marks this map, or none for -1.
    void setCurrent(int map);

    QSize minimumSizeHint() const override;

signals:
    void picked(int map);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    QPointF pointOf(int map, double difficulty) const;
    int mapAt(double x) const;
    void paintScale(QPainter& painter) const;
    void paintJumps(QPainter& painter) const;

    DifficultyCurve m_curve;
    std::vector<int> m_jumps;
    /// The top of the scale. It is halved for an easy collection, whose curve would else lie flat.
    double m_top = 0;
    int m_current = -1;
};

} // namespace triptych::colorban
