#include "editor/colorban/maps/credit_rows.h"

#include "editor/shell/look/plain_text.h"

#include <QFormLayout>
#include <QMenu>
#include <QToolButton>

namespace triptych::colorban {
namespace {

/// The rarer credits go by their keys, as files have them.
QString creditLabel(const QByteArray& key) {
    const QHash<QByteArray, QString> usual{{"title", CreditRows::tr("Title")},
                                           {"author", CreditRows::tr("Author")},
                                           {"description", CreditRows::tr("Description")},
                                           {"copyright", CreditRows::tr("Copyright")},
                                           {"license", CreditRows::tr("Licence")},
                                           {"date", CreditRows::tr("Date")}};
    return usual.value(key, QString::fromLatin1(key));
}

} // namespace

CreditRows::CreditRows(CollectionDocument& document, QFormLayout& form, QString idPrefix)
    : QObject(&form), m_document(document), m_form(form), m_idPrefix(std::move(idPrefix)) {
    auto* more = new QToolButton;
    describe(more, m_idPrefix + "more", tr("Add a Credit"), tr("A description, a licence, a date, or another credit."));
    more->setText(more->accessibleName());
    more->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QByteArray& key : creditKeys()) {
            menu->addAction(creditLabel(key), this, [this, key] {
                m_form.setRowVisible(fieldFor(key), true);
                fieldFor(key)->setFocus();
            });
        }
    });
    m_more = more;
    form.addRow(QString(" "), more);
    fieldFor("title");
    fieldFor("author");
}

TextField* CreditRows::fieldFor(const QByteArray& key) {
    TextField*& field = m_fields[key];
    if (field)
        return field;
    field = new TextField(m_document);
    describe(field, m_idPrefix + key, creditLabel(key), tr("Leave it empty to take the credit away."));
    connect(field, &TextField::committed, this, [this, key](const QString& value) { emit committed(key, value); });
    int row = 0;
    QFormLayout::ItemRole role{};
    m_form.getWidgetPosition(m_more, &row, &role);
    m_form.insertRow(row, withoutMnemonics(creditLabel(key)), field);
    QWidgetList inOrder;
    for (row = 0; row < m_form.rowCount(); ++row) {
        if (const QLayoutItem* item = m_form.itemAt(row, QFormLayout::FieldRole))
            inOrder << item->widget();
    }
    for (qsizetype next = 1; next < inOrder.size(); ++next)
        QWidget::setTabOrder(inOrder[next - 1], inOrder[next]);
    return field;
}

void CreditRows::showCredits(const std::function<QString(const QByteArray&)>& valueOf) {
    for (const QByteArray& key : creditKeys()) {
        const QString value = valueOf(key);
        if (value.isEmpty() && !m_fields.contains(key))
            continue;
        TextField* field = fieldFor(key);
        field->showText(value);
        const bool shown = !value.isEmpty() || key == "title" || key == "author" || field->hasFocus();
        if (shown == field->isHidden())
            m_form.setRowVisible(field, shown);
    }
}

} // namespace triptych::colorban
