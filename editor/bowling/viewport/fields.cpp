#include "editor/bowling/viewport/fields.h"

#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QColorDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>

namespace triptych::bowling {

VectorField::VectorField(const QString& id, const QString& name, const QString& help, double least, double greatest) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (int axis = 0; axis < 3; ++axis) {
        const QChar letter('X' + axis);
        NumberField* field = m_fields[axis] = numberField(least, greatest, 0, 0.25, 4);
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        describe(field, id + '.' + letter.toLower(), name + ' ' + letter, tr("%1: %2").arg(letter, help));
        connect(field, &NumberField::valueChanged, this, [this, axis](double value) { emit edited(axis, value); });
        row->addWidget(field, 1);
    }
    setFocusProxy(m_fields[0]);
}

void VectorField::showValue(const Vec3& value) {
    for (int axis = 0; axis < 3; ++axis)
        m_fields[axis]->showValue(value[axis] + 0.0);
}

ColourButton::ColourButton() {
    setIconSize({36, 16});
    connect(this, &QToolButton::clicked, this, [this] {
        if (const QColor picked = QColorDialog::getColor(m_colour, this, accessibleName()); picked.isValid()) {
            showColour(picked);
            emit chosen(picked);
        }
    });
}

void ColourButton::showColour(const QColor& colour) {
    m_colour = colour;
    QPixmap swatch(iconSize() * 2);
    swatch.fill(colour);
    setIcon(swatch);
    setAccessibleDescription(colour.name());
}

NumberField* numberField(double least, double greatest, double value, double step, int decimals) {
    auto* field = new NumberField(least, greatest, decimals);
    field->setSingleStep(step);
    field->showValue(value);
    // Its own hint is as wide as its greatest value.
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return field;
}

Colour toColour(const QColor& colour) {
    return {colour.red(), colour.green(), colour.blue()};
}

void addOption(QHBoxLayout* row, QWidget* control, const QString& id, const QString& name, const QString& help) {
    describe(control, id, name, help);
    if (qobject_cast<NumberField*>(control)) {
        control->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        control->setFixedWidth(68);
    }
    row->setContentsMargins(8, 0, 0, 0);
    row->addWidget(new QLabel(name));
    row->addWidget(control);
    row->setAlignment(Qt::AlignLeft);
}

QWidget* sideBySide(const QList<QWidget*>& widgets) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (QWidget* widget : widgets)
        row->addWidget(widget, row->count() == 0 ? 1 : 0);
    holder->setFocusProxy(widgets.front());
    return holder;
}

QWidget* scrolling(QWidget* panel) {
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(panel->minimumSizeHint().width() + 16);
    return area;
}

} // namespace triptych::bowling
