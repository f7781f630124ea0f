#include "editor/colorban/play/play_pointer.h"

namespace triptych::colorban {
namespace {

QPoint cellOfMover(const BoardDriver& driver, int mover) {
    return driver.engine().pointOf(driver.engine().positions()[mover]);
}

} // namespace

void PlayPointer::press(BoardDriver& driver, QPoint cell) {
    driver.settle();
    m_cell = cell;
    const int held = m_box;
    const bool isTarget = target().has_value();
    cancel();
    const int mover = driver.engine().moverAt(driver.engine().cellAt(cell));
    if (isTarget || (held != Engine::kNobody && mover == Engine::kNobody)) {
        driver.bringBox(held, cell);
    } else if (mover == Engine::kNobody) {
        driver.walkTo(cell);
    } else if (driver.engine().breedOf(mover).race == Race::Hero) {
        driver.selectHero(mover);
        m_hero = mover;
        m_isPressed = true;
    } else {
        m_box = mover;
        m_reach = driver.reachOf(mover);
        m_isPressed = true;
        // A second click on a box puts it down where it is.
        m_hasMoved = mover == held;
    }
}

void PlayPointer::move(BoardDriver& driver, QPoint cell) {
    if (std::exchange(m_cell, cell) == cell || !m_isPressed)
        return;
    m_hasMoved = true;
    driver.settle();
    if (m_box != Engine::kNobody) {
        if (driver.dragBack(m_box, cell))
            m_reach = driver.reachOf(m_box);
    } else if (cell != cellOfMover(driver, m_hero) && !driver.dragBack(m_hero, cell) && !driver.isOver()) {
        driver.walkTo(cell);
    }
}

void PlayPointer::release(BoardDriver& driver) {
    if (!std::exchange(m_isPressed, false) || (!m_hasMoved && !m_reach.empty()))
        return;
    const int box = m_box;
    const bool wasClick = !m_hasMoved;
    cancel();
    if (box == Engine::kNobody)
        return;
    if (wasClick && onlyPushes(driver.engine().game()))
        driver.tell({BoardDriver::tr("This box cannot be moved from here."), Tone::Warning, m_cell});
    else if (wasClick)
        driver.walkTo(m_cell);
    else if (m_cell != cellOfMover(driver, box))
        driver.bringBox(box, m_cell);
}

bool PlayPointer::cancel() {
    const bool held = m_box != Engine::kNobody || m_hero != Engine::kNobody;
    m_box = m_hero = Engine::kNobody;
    m_reach.clear();
    m_isPressed = m_hasMoved = false;
    return held;
}

std::optional<QPoint> PlayPointer::target() const {
    return std::ranges::find(m_reach, m_cell) == m_reach.end() ? std::nullopt : std::optional(m_cell);
}

} // namespace triptych::colorban
