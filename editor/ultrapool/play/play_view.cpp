#include "editor/ultrapool/play/play_view.h"

#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"
#include "editor/ultrapool/render/artwork.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace triptych::ultrapool {
namespace {

/// In pixels: a small ball is as easy to take hold of as a large one.
constexpr double kGrabReach = 14;
/// A drag shorter than this is a change of mind.
constexpr double kDeadZone = 5;
constexpr double kSmallestCellWithRings = 5;

} // namespace

PlayView::PlayView(const Match& match, QWidget* parent) : QWidget(parent), m_match(match) {
    describe(this, "play", tr("Play-test"), {});
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void PlayView::setSkin(const std::shared_ptr<const Skin>& skin) {
    m_painter.setSkin(skin);
    update();
}

void PlayView::setPathShown(bool shown) {
    m_pathShown = shown;
    if (m_aim)
        setAim(*m_aim);
}

void PlayView::refresh(const QRegion& cells) {
    const GridView old = m_view;
    const QRectF table =
        QRectF(QPointF(), m_match.layout()->size()).adjusted(-kRailWidth, -kRailWidth, kRailWidth, kRailWidth);
    m_view.fit(table, {1, 1}, rect().adjusted(8, 8, -8, -8));
    if (cells.isEmpty() || old != m_view)
        update();
    for (const QRect area : cells)
        update(m_view.rectOf(area.adjusted(-1, -1, 1, 1)).toAlignedRect().adjusted(-3, -3, 3, 3));
}

void PlayView::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

double PlayView::fullDragLength() const {
    return std::clamp(std::min(width(), height()) * 0.5, 90.0, 240.0);
}

bool PlayView::mayAim() const {
    return m_aimable && !m_match.isRolling() && !m_match.position().isOver();
}

int PlayView::ballAt(QPointF pixel) const {
    int nearest = -1;
    double least = kGrabReach;
    for (int index = 0; mayAim() && index < std::ssize(m_match.balls()); ++index) {
        const BallState& ball = m_match.balls()[index];
        const double gap = lengthOf(pixelOf(ball.position) - pixel) - ball.radius * m_view.tile().height();
        if (gap < least && m_match.position().mayShoot(index)) {
            nearest = index;
            least = gap;
        }
    }
    return nearest;
}

int PlayView::nextOwnBall(int after) const {
    do {
        after = (after + 1) % static_cast<int>(m_match.balls().size());
    } while (!m_match.position().mayShoot(after));
    return after;
}

void PlayView::setAim(const Aim& aim) {
    m_aim = aim;
    emit powerChanged(aim.power);
    update();
    if (!m_pathShown || aim.power <= 0) {
        m_forecasting.cancel();
        m_forecast.reset();
        return;
    }
    m_forecasting.start(
        [layout = m_match.layout(), balls = m_match.balls(), tried = shotOf(aim), constants = m_match.constants()](
            const std::stop_token& stop) { return forecast(layout, balls, tried, constants, stop); },
        [this](Forecast result) {
            m_forecast = std::move(result);
            update();
        });
}

bool PlayView::cancelAim() {
    if (!std::exchange(m_aim, std::nullopt))
        return false;
    emit powerChanged(std::nullopt);
    m_forecasting.cancel();
    m_forecast.reset();
    update();
    return true;
}

void PlayView::strike() {
    const Aim aim = *m_aim;
    cancelAim();
    if (aim.power > 0)
        emit shot(shotOf(aim));
}

void PlayView::mousePressEvent(QMouseEvent* event) {
    cancelAim();
    if (const int ball = ballAt(event->position()); ball >= 0 && event->button() == Qt::LeftButton) {
        m_pressedAt = event->position();
        setAim({.ball = ball, .byMouse = true});
    }
}

void PlayView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_aim || !m_aim->byMouse) {
        setCursor(ballAt(event->position()) >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    const QPointF pull = pixelOf(m_match.balls()[m_aim->ball].position) - event->position();
    const bool meant = std::min(lengthOf(pull), lengthOf(m_pressedAt - event->position())) > kDeadZone;
    setAim({m_aim->ball, std::atan2(pull.y(), pull.x()), meant ? std::min(1.0, lengthOf(pull) / fullDragLength()) : 0,
            true});
}

void PlayView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_aim && m_aim->byMouse && event->button() == Qt::LeftButton)
        strike();
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool strikes = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool aims = strikes || key == Qt::Key_Space || (key >= Qt::Key_Left && key <= Qt::Key_Down);
    if (!aims || !mayAim() || (m_aim && m_aim->byMouse)) {
        QWidget::keyPressEvent(event);
    } else if (!m_aim) {
        setAim({.ball = nextOwnBall(-1), .power = 0.5});
    } else if (strikes) {
        strike();
    } else {
        const double stride = event->modifiers() & Qt::ShiftModifier ? 0.1 : 1;
        const auto sign = [key](int up, int down) { return key == up ? 1 : key == down ? -1 : 0; };
        setAim({key == Qt::Key_Space ? nextOwnBall(m_aim->ball) : m_aim->ball,
                m_aim->angle + qDegreesToRadians(5 * stride * sign(Qt::Key_Right, Qt::Key_Left)),
                std::clamp(m_aim->power + 0.05 * stride * sign(Qt::Key_Up, Qt::Key_Down), 0.01, 1.0)});
    }
}

void PlayView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), themeColor(Tone::Backdrop));
    if (m_match.layout()->size().isEmpty())
        return;
    for (const QRect part : partsToPaint(event->region()))
        paintTable(painter, part);
    paintAim(painter);
    if (hasFocus() && m_focusFramed) {
        painter.setPen(QPen(palette().highlight(), 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void PlayView::paintTable(QPainter& painter, QRect pixels) {
    const TableLayout& layout = *m_match.layout();
    const double cell = m_view.tile().height();
    const QRect area = m_view.cellsIn(pixels).adjusted(-1, -1, 1, 1);
    painter.save();
    painter.setClipRect(pixels);
    painter.translate(m_view.origin());
    m_painter.paintRailsAndCloth(painter, layout.size(), cell);
    m_painter.paintBlocks(painter, layout, area, cell, m_match.blockStates());
    painter.setRenderHint(QPainter::Antialiasing);
    paintForecast(painter);
    paintBalls(painter, area);
    painter.restore();
}

void PlayView::paintBalls(QPainter& painter, QRect area) {
    const double cell = m_view.tile().height();
    const int toMove = mayAim() && cell >= kSmallestCellWithRings ? m_match.position().turn : 0;
    painter.setPen(QPen(QColor(255, 255, 255, 220), 1.5));
    painter.setBrush(Qt::NoBrush);
    for (const BallState& ball : m_match.balls()) {
        if (ball.pocketed || !area.intersects(cellsRound(ball.position, ball.radius + 1)))
            continue;
        m_painter.paintBallInPlay(painter, ball, cell);
        if (ball.player == toMove)
            painter.drawEllipse(ball.position * cell, ball.radius * cell + 2, ball.radius * cell + 2);
    }
}

void PlayView::paintForecast(QPainter& painter) const {
    if (!m_forecast || !m_aim)
        return;
    const double cell = m_view.tile().height();
    painter.setBrush(Qt::NoBrush);
    for (int index = 0; index < std::ssize(m_forecast->paths); ++index) {
        if (m_forecast->paths[index].isEmpty())
            continue;
        const BallState& end = m_forecast->end[index];
        QColor color = index == m_aim->ball ? QColor(Qt::white) : playerColor(end.player).lighter(150);
        color.setAlpha(190);
        painter.setPen(QPen(color, 1));
        painter.drawPolyline(QTransform::fromScale(cell, cell).map(QPolygonF(m_forecast->paths[index])));
        painter.setPen(QPen(color, 1.5, end.pocketed ? Qt::SolidLine : Qt::DotLine));
        painter.drawEllipse(end.position * cell, end.radius * cell, end.radius * cell);
    }
}

void PlayView::paintAim(QPainter& painter) const {
    if (!m_aim)
        return;
    const BallState& ball = m_match.balls()[m_aim->ball];
    const double cell = std::max(m_view.tile().height(), 12.0);
    const double gap = ball.radius * m_view.tile().height() + 2 + m_aim->power * cell * 2.5;
    if (m_aim->power > 0)
        paintCue(painter, pixelOf(ball.position) - m_aim->direction() * gap, m_aim->direction(), cell);
}

} // namespace triptych::ultrapool
