#include "editor/bowling/playtest/match_view.h"

#include "core/bowling/play/throw_search.h"
#include "core/bowling/view/guides.h"
#include "editor/render/power_gauge.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace triptych::bowling {
namespace {

/// A pull of this length gives the top speed, or in a large view a third of its height. It fits below the ball.
constexpr double kFullPullPixels = 130;
/// A pull of less than this share, about five pixels, is taken as a click and throws nothing.
constexpr double kLeastPower = 0.04;

} // namespace

MatchView::MatchView() {
    setObjectName("playView");
    setAccessibleName(tr("Play-test"));
    setCursor(Qt::CrossCursor);
}

void MatchView::present(const LoadedScene* loaded, const Session* session) {
    m_loaded = loaded;
    m_session = session;
    if (!canThrow())
        cancelAim();
    if (!session || session->throwsUsed() == 0)
        m_follower.reset();
    redraw();
}

void MatchView::setFollowing(bool following) {
    m_following = following;
    m_follower.reset();
    redraw();
}

void MatchView::advanceCamera(double seconds) {
    if (!m_follower && m_following && m_session->match().isBallInPlay())
        m_follower.emplace(m_loaded->scene);
    if (m_follower)
        m_follower->advance(*m_session, m_loaded->world().get(), seconds);
    if (!isCameraAway() && !m_session->isRunning())
        m_follower.reset();
}

void MatchView::setFlicking(bool flicking) {
    cancelAim();
    m_flicking = flicking;
}

bool MatchView::cancelAim() {
    const bool aiming = m_aim || m_pressedAt;
    m_aim.reset();
    m_pressedAt.reset();
    if (aiming)
        redraw();
    return aiming;
}

Camera MatchView::camera() const {
    return m_follower ? m_follower->camera() : gameCamera();
}

Camera MatchView::gameCamera() const {
    return Camera::lookingAt(m_session->states()[kBall].position, m_loaded->scene.camera);
}

Frame MatchView::frame() const {
    if (!m_session)
        return {CameraView({}, size())};
    const BodyStates states = m_session->states();
    Frame frame{.view = CameraView(camera(), size(), m_loaded->bounds()),
                .background = m_loaded->scene.background,
                .instances = instancesOf(*m_loaded, &states),
                .shadows = true};
    if (m_aim) {
        const Body& ball = m_loaded->scene.ball();
        const Vec3 way(velocityOf(m_aim->degrees, 1000) / 1000.0, 0);
        const Vec3 foot = ball.location - kUp * ball.radius * 0.6;
        const Rgba rgba(glm::clamp(m_loaded->scene.textColour, 0.0, 1.0) * 255.0, 255);
        frame.guides.line(foot, foot + way * glm::length(m_loaded->bounds().size()), faded(rgba, 150), 1.5F);
        drawArrow(frame.view, foot, foot + way * ball.radius * (3 + 12 * m_aim->power), rgba, frame.guides);
    }
    return frame;
}

std::vector<Label> MatchView::labels() const {
    std::vector<Label> all;
    if (!m_session)
        return all;
    if (hasFocus())
        all.emplace_back(blankLabel(QRectF(0, 0, width(), 3))).image.fill(palette().highlight().color());
    const Match& match = m_session->match();
    const QColor rgba = toColor(m_loaded->scene.textColour);
    if (match.isBallInPlay())
        all.push_back(textLabel(locale().toString(match.secondsLeft(), 'f', 1), {8, 4}, rgba, 1.8));
    if (m_aim) {
        all.push_back(textLabel(tr("%L1°").arg(m_aim->degrees, 0, 'f', 1), {8, 6}, rgba, 1.2));
        Label& gauge = all.emplace_back(blankLabel(QRectF(0, height() - 34, width(), 30)));
        QPainter painter(&gauge.image);
        paintPowerGauge(painter, QRectF(width() * 0.2, 6, width() * 0.6, 16), m_aim->power);
    }
    return all;
}

bool MatchView::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        redraw();
    return GlPane::event(event);
}

void MatchView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton && !cancelAim())
        emit ballRecalled();
    if (event->button() != Qt::LeftButton || !canThrow())
        return;
    m_pressedAt = event->position();
    m_flick = {};
    m_flick.note(event->position(), static_cast<qint64>(event->timestamp()));
}

void MatchView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressedAt)
        return;
    m_flick.note(event->position(), static_cast<qint64>(event->timestamp()));
    if (m_flicking)
        return;
    const QPointF pull = event->position() - *m_pressedAt;
    m_aim = {std::remainder(gameCamera().heading + degreesOf({-pull.x(), pull.y()}), 360),
             std::min(std::hypot(pull.x(), pull.y()) / std::max(kFullPullPixels, height() / 3.0), 1.0)};
    redraw();
}

void MatchView::throwAsAimed() {
    const std::optional<Aim> aim = m_aim;
    cancelAim();
    if (aim && aim->power >= kLeastPower)
        emit thrown(velocityOf(aim->degrees, aim->power * topSpeed()));
}

void MatchView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_pressedAt)
        return;
    mouseMoveEvent(event);
    throwAsAimed();
    if (const std::optional<Vec2> velocity = m_flicking ? m_flick.velocity(topSpeed()) : std::nullopt)
        emit thrown(*velocity);
}

void MatchView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool go = key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!go && (key < Qt::Key_Left || key > Qt::Key_Down)) {
        GlPane::keyPressEvent(event);
    } else if (!canThrow()) {
        if (go)
            emit ballRecalled();
    } else if (!m_aim) {
        m_aim = {0, 0.7};
    } else if (go) {
        throwAsAimed();
    } else {
        const double step =
            (key == Qt::Key_Right || key == Qt::Key_Up ? 1 : -1) * (event->modifiers() & Qt::ShiftModifier ? 0.1 : 1);
        if (key == Qt::Key_Left || key == Qt::Key_Right)
            m_aim->degrees = std::remainder(m_aim->degrees + step, 360);
        else
            m_aim->power = std::clamp(m_aim->power + step / 20, 0.05, 1.0);
    }
    redraw();
}

} // namespace triptych::bowling
