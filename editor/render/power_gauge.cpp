#include "editor/render/power_gauge.h"

#include "core/text/tr.h"

#include <QPainter>

namespace triptych {

void paintPowerGauge(QPainter& painter, QRectF bar, double power) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(255, 255, 255, 110));
    painter.setBrush(QColor(16, 18, 22, 220));
    painter.drawRoundedRect(bar, 4, 4);

    QRectF fill = bar.adjusted(2, 2, -2, -2);
    QLinearGradient heat(fill.topLeft(), fill.topRight());
    heat.setStops({{0, QColor(0x23, 0x8a, 0x4e)}, {0.6, QColor(0xb0, 0x7d, 0x0c)}, {1, QColor(0xcf, 0x36, 0x2e)}});
    fill.setWidth(fill.width() * std::clamp(power, 0.0, 1.0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(heat);
    painter.drawRoundedRect(fill, 2, 2);

    painter.setPen(Qt::white);
    painter.drawText(bar, Qt::AlignCenter, Tr::tr("Power %1%").arg(qRound(power * 100)));
    painter.restore();
}

} // namespace triptych
