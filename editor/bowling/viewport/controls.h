#pragma once

#include "core/bowling/geometry/face.h"

#include <QWidget>

class QFormLayout;
class QHBoxLayout;

namespace triptych {
class NumberField;
}

namespace triptych::bowling {

/// Returns a new field for a number, which takes whatever width its layout gives it.
NumberField* numberField(double least, double greatest, double value, double step, int decimals = 3);
/// Returns the colour as a mesh holds it.
Colour toColour(const QColor& colour);
/// Adds a described control, after its name, to a tool's row of options.
void addOption(QHBoxLayout* row, QWidget* control, const QString& id, const QString& name, const QString& help);
/// Returns a new widget with these in a row. The first takes the room that is left.
QWidget* sideBySide(const QList<QWidget*>& widgets);
/// Returns a new area round the panel, which scrolls up and down when its dock is too short.
QWidget* scrolling(QWidget* panel);

} // namespace triptych::bowling
