#include "editor/colorban/play/piece_motion.h"

namespace triptych::colorban {

PieceMotion::PieceMotion() {
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, &PieceMotion::advanced);
}

void PieceMotion::follow(const BoardDriver& driver, bool mayGlide) {
    const Engine& engine = driver.engine();
    const bool glides = std::abs(std::exchange(m_place, driver.place()) - driver.place()) == 1 && mayGlide &&
                        std::ssize(m_to) == engine.moverCount();
    std::vector<QPointF> from;
    std::vector<QPointF> to;
    for (int mover = 0; mover < engine.moverCount(); ++mover) {
        to.emplace_back(engine.pointOf(engine.positions()[mover]));
        from.push_back(glides ? placeOf(mover) : to.back());
    }
    m_animation.stop();
    m_from = std::move(from);
    m_to = std::move(to);
    m_animation.setDuration(driver.moveMilliseconds());
    if (glides)
        m_animation.start();
}

QPointF PieceMotion::placeOf(int mover) const {
    const double done = m_animation.state() == QAbstractAnimation::Running ? m_animation.currentValue().toDouble() : 1;
    return m_from[mover] + (m_to[mover] - m_from[mover]) * done;
}

} // namespace triptych::colorban
