#include "editor/bowling/viewport/vector_field.h"

#include "editor/bowling/viewport/controls.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"
#include <QHBoxLayout>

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

} // namespace triptych::bowling
