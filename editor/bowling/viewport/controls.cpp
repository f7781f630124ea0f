#include "editor/bowling/viewport/controls.h"

#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace triptych::bowling {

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
