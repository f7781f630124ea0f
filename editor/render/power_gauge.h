#pragma once

#include <QRectF>

class QPainter;

namespace triptych {

/// Paints a bar that fills from 0 to 1, with its percentage. It is legible on any background.
void paintPowerGauge(QPainter& painter, QRectF bar, double power);

} // namespace triptych
