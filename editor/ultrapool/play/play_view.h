#pragma once

#include "core/ultrapool/play/forecast.h"
#include "core/ultrapool/play/match.h"
#include "core/work/job.h"
#include "editor/grid/grid_view.h"
#include "editor/ultrapool/render/table_painter.h"

#include <QWidget>

namespace triptych::ultrapool {

/// The table in play, and the cue. A shot is aimed with the mouse, as in the game, or with the keys.
class PlayView : public QWidget {
    Q_OBJECT

public:
    explicit PlayView(const Match& match, QWidget* parent = nullptr);

    void setSkin(const std::shared_ptr<const Skin>& skin);
    void setPathShown(bool shown);
    /// Sets whether a frame shows that the view has the focus.
    void setFocusFramed(bool framed) { m_focusFramed = framed; }
    /// Sets whether the user may aim, which is not so on the computer's turn.
    void setAimable(bool aimable) { m_aimable = aimable; }
    /// Repaints these cells after a change of the match, or all cells if none are given.
    void refresh(const QRegion& cells = {});
    /// Drops the shot that is being aimed, and says whether there was one.
    bool cancelAim();

    QPointF pixelOf(QPointF point) const { return m_view.rectOf({point, point}).topLeft(); }
    /// Returns how many pixels a drag goes for a shot at the top speed.
    double fullDragLength() const;
    const std::optional<Forecast>& shownForecast() const { return m_forecast; }

    QSize sizeHint() const override { return {400, 280}; }
    QSize minimumSizeHint() const override { return {200, 120}; }

signals:
    void shot(const triptych::ultrapool::Shot& shot);
    /// Gives the power of the shot that is being aimed, from 0 to 1, or nothing once the aiming ends.
    void powerChanged(std::optional<double> power);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Aim {
        int ball = 0;
        double angle = 0;
        double power = 0; ///< from 0 to 1
        bool byMouse = false;

        QPointF direction() const { return {std::cos(angle), std::sin(angle)}; }
    };

    bool mayAim() const;
    int ballAt(QPointF pixel) const;
    int nextOwnBall(int after) const;
    Shot shotOf(const Aim& aim) const { return {aim.ball, aim.direction() * aim.power * m_match.constants().topSpeed}; }
    void setAim(const Aim& aim);
    void strike();
    void paintTable(QPainter& painter, QRect pixels);
    void paintBalls(QPainter& painter, QRect area);
    void paintForecast(QPainter& painter) const;
    void paintAim(QPainter& painter) const;

    const Match& m_match;
    TablePainter m_painter;
    GridView m_view;
    bool m_aimable = true;
    bool m_focusFramed = true;
    bool m_pathShown = true;
    std::optional<Aim> m_aim;
    QPointF m_pressedAt;
    std::optional<Forecast> m_forecast;
    Job m_forecasting{Priority::Display};
};

} // namespace triptych::ultrapool
