#pragma once

#include "core/bowling/geometry.h"

#include <QToolButton>

class QFormLayout;
class QHBoxLayout;

namespace triptych {
class NumberField;
}

namespace triptych::bowling {

/// Three numbers in a row. Their object names are `id` with ".x", ".y" and ".z".
class VectorField : public QWidget {
    Q_OBJECT

public:
    VectorField(const QString& id, const QString& name, const QString& help, double least = -1e9,
                double greatest = 1e9);

    void showValue(const Vec3& value);

signals:
    /// Only the number that the user changed, so that the others keep all their digits.
    void edited(int axis, double value);

private:
    std::array<NumberField*, 3> m_fields{};
};

/// A swatch that opens the colour dialog.
class ColourButton : public QToolButton {
    Q_OBJECT

public:
    ColourButton();

    QColor colour() const { return m_colour; }
    void showColour(const QColor& colour);

signals:
    void chosen(const QColor& colour);

private:
    QColor m_colour;
};

NumberField* numberField(double least, double greatest, double value, double step, int decimals = 3);
Colour toColour(const QColor& colour);
/// Adds a described control, after its name, to a tool's row of options.
void addOption(QHBoxLayout* row, QWidget* control, const QString& id, const QString& name, const QString& help);
/// The widgets side by side; the first takes the room that is left.
QWidget* sideBySide(const QList<QWidget*>& widgets);
/// Scrolls up and down only, when its dock is too short.
QWidget* scrolling(QWidget* panel);

} // namespace triptych::bowling
