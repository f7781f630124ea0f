#include "editor/shell/look/number_field.h"

#include <QWheelEvent>

namespace triptych {

NumberField::NumberField(double least, double greatest, int decimals, QWidget* parent) : QDoubleSpinBox(parent) {
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    setLocale(plain);
    setDecimals(decimals);
    setRange(least, greatest);
    setKeyboardTracking(false);
    setCorrectionMode(CorrectToNearestValue);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(56);
}

void NumberField::showValue(double value) {
    const QSignalBlocker quiet(this);
    setValue(value);
}

QString NumberField::withOwnPoint(QString text) const {
    return text.replace(',', '.').replace('.', locale().decimalPoint());
}

QValidator::State NumberField::validate(QString& text, int& position) const {
    text = withOwnPoint(text);
    return QDoubleSpinBox::validate(text, position);
}

double NumberField::valueFromText(const QString& text) const {
    return QDoubleSpinBox::valueFromText(withOwnPoint(text));
}

QString NumberField::textFromValue(double value) const {
    return locale().toString(value, 'f', QLocale::FloatingPointShortest);
}

void NumberField::wheelEvent(QWheelEvent* event) {
    // Scrolling a panel must not change the fields that pass under the pointer.
    if (hasFocus())
        QDoubleSpinBox::wheelEvent(event);
    else
        event->ignore();
}

} // namespace triptych
