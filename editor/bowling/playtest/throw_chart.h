#pragma once

#include "core/bowling/play/throw_search.h"

#include <QWidget>

namespace triptych::bowling {

/// The map of throws: direction across, speed up, and the more pins down the brighter.
class ThrowChart : public QWidget {
    Q_OBJECT

public:
    ThrowChart();

    /// Shows the search's map as it is now.
    void setFindings(const Findings& findings);
    /// Returns where a cell of the map is drawn.
    QRectF rectOf(int cell) const;

signals:
    void chosen(const triptych::bowling::Vec2& velocity);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    std::optional<int> cellAt(QPointF pixel) const;
    QString describeCell(int cell) const;
    void paintCells(QPainter& painter) const;
    void paintScales(QPainter& painter) const;

    Findings m_findings;
    int m_current = -1;
};

} // namespace triptych::bowling
