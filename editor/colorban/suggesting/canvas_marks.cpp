#include "editor/colorban/suggesting/canvas_marks.h"

#include "editor/colorban/suggesting/change_painting.h"
#include "editor/colorban/suggesting/wall_effect_painting.h"
#include "editor/shell/look/icons.h"

#include <QPaintEvent>
#include <QPainter>

namespace triptych::colorban {

CanvasMarks::CanvasMarks(GridCanvas& canvas) : QWidget(&canvas), m_canvas(canvas) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(canvas.rect());
    canvas.installEventFilter(this);
    hide();
}

void CanvasMarks::setLocked(const Selection& locked) {
    m_locked = locked;
    update();
}

void CanvasMarks::setWallEffects(const std::vector<WallEffect>& effects) {
    if (!std::exchange(m_effects, effects).empty() || !effects.empty())
        update();
}

void CanvasMarks::setChange(const Suggestion* suggestion) {
    m_change = suggestion ? std::optional(*suggestion) : std::nullopt;
    update();
}

bool CanvasMarks::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        setGeometry(m_canvas.rect());
    return false;
}

void CanvasMarks::paintEvent(QPaintEvent* event) {
    const GridView& view = m_canvas.view();
    const QRect visible = view.cellsIn(event->rect()).adjusted(-1, -1, 1, 1);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const WallEffect& effect : m_effects) {
        if (!m_change && visible.contains(effect.cell))
            paintWallEffect(painter, effect, view.rectOf(QRect(effect.cell, effect.cell)));
    }
    const QIcon lock = icon("lock");
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().window());
    for (const QPoint cell : m_locked.within(visible).points()) {
        const QRectF rect = view.rectOf(QRect(cell, cell));
        const double side = std::min(rect.width(), rect.height()) * 0.48;
        const QRectF badge(rect.topRight() + QPointF(-side - 1, 1), QSizeF(side, side));
        painter.fillRect(rect, QColor(0, 0, 0, 50));
        painter.drawRoundedRect(badge, side / 4, side / 4);
        lock.paint(&painter, badge.toRect());
    }
    if (m_change) {
        painter.translate(view.origin());
        paintChange(painter, *m_change, view.tile());
    }
}

} // namespace triptych::colorban
