#pragma once

#include "core/bowling/play/scene_rating.h"

#include <QWidget>

namespace triptych::bowling {

/// A bar for each scene of a list, as high as the scene is hard.
class DifficultyChart : public QWidget {
    Q_OBJECT

public:
    DifficultyChart();

    /// Shows the ratings of the first of this many scenes.
    void setRatings(const std::vector<SceneRating>& ratings, int scenes);
    /// Marks the scene of this row.
    void setCurrent(int row);
    /// Returns the column in which a scene's bar stands.
    QRectF columnOf(int row) const;

signals:
    void chosen(int row);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int rowAt(double x) const { return static_cast<int>(x / columnOf(0).width()); }

    std::vector<SceneRating> m_ratings;
    int m_scenes = 0;
    int m_current = -1;
};

} // namespace triptych::bowling
