#pragma once

#include "core/bowling/geometry/face.h"

#include <QWidget>

class QFormLayout;
class QHBoxLayout;

namespace triptych {
class NumberField;
}

namespace triptych::bowling {

NumberField* numberField(double least, double greatest, double value, double step, int decimals = 3);
Colour toColour(const QColor& colour);
/// Adds a described control, after its name, to a tool's row of options.
void addOption(QHBoxLayout* row, QWidget* control, const QString& id, const QString& name, const QString& help);
/// The widgets side by side; the first takes the room that is left.
QWidget* sideBySide(const QList<QWidget*>& widgets);
/// Scrolls up and down only, when its dock is too short.
QWidget* scrolling(QWidget* panel);

} // namespace triptych::bowling
