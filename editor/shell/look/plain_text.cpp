#include "editor/shell/look/plain_text.h"

#include <QFormLayout>
#include <QLabel>

namespace triptych {

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* quietLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text, QWidget* parent) {
    QLabel* label = plainLabel(text, parent);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&").replace('\t', ' ').replace('\n', ' ');
}

void describe(QWidget* control, const QString& id, const QString& name, const QString& help) {
    control->setObjectName(id);
    control->setAccessibleName(name);
    control->setToolTip(plainToolTip(help));
}

void addField(QFormLayout* form, QWidget* control, const QString& id, const QString& name, const QString& help) {
    describe(control, id, name, help);
    QLabel* label = plainLabel(name);
    label->setWordWrap(false);
    label->setToolTip(control->toolTip());
    form->addRow(label, control);
}

} // namespace triptych
