#include "core/bowling/play/flick.h"

namespace triptych::bowling {
namespace {

/// Only the end of a flick counts. This is long enough for several of a mouse's reports.
constexpr qint64 kFlickMilliseconds = 100;
/// A brisk flick of the wrist moves the pointer about this fast.
constexpr double kPixelsASecondAtTopSpeed = 2000;
/// Reports that arrive together count as this far apart, so that they do not make an endless speed.
constexpr qint64 kLeastMilliseconds = 10;
/// Below this share of the top speed, the movement was the tremble of a click.
constexpr double kLeastShare = 0.02;

} // namespace

void Flick::note(QPointF pixel, qint64 milliseconds) {
    m_samples.emplace_back(pixel, milliseconds);
    while (m_samples.size() > 2 && m_samples[1].second <= milliseconds - kFlickMilliseconds)
        m_samples.pop_front();
}

std::optional<Vec2> Flick::velocity(double topSpeed) const {
    if (m_samples.empty())
        return std::nullopt;
    const QPointF moved = m_samples.back().first - m_samples.front().first;
    const double seconds =
        static_cast<double>(std::max<qint64>(m_samples.back().second - m_samples.front().second, kLeastMilliseconds)) /
        1000;
    const Vec2 share = Vec2(moved.x(), -moved.y()) / seconds / kPixelsASecondAtTopSpeed;
    if (glm::length(share) < kLeastShare)
        return std::nullopt;
    return share * topSpeed / std::max(glm::length(share), 1.0);
}

} // namespace triptych::bowling
