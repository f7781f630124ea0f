#pragma once

#include "editor/colorban/parts/text_field.h"

class QFormLayout;

namespace triptych::colorban {

/// Rows of a form for the title, the author, and any other credit that has a value or that the user asks for.
class CreditRows : public QObject {
    Q_OBJECT

public:
    /// Adds its rows to `form`. The fields' object names are `idPrefix` and the credit's key.
    CreditRows(CollectionDocument& document, QFormLayout& form, QString idPrefix);

    /// Fills the fields with what `valueOf` returns for each key, and adds a row for each credit that has a value.
    void showCredits(const std::function<QString(const QByteArray&)>& valueOf);
    QWidget* titleField() const { return m_fields["title"]; }

signals:
    /// The user has finished editing that credit.
    void committed(const QByteArray& key, const QString& value);

private:
    TextField* fieldFor(const QByteArray& key);

    CollectionDocument& m_document;
    QFormLayout& m_form;
    QString m_idPrefix;
    QWidget* m_more;
    QMap<QByteArray, TextField*> m_fields;
};

} // namespace triptych::colorban
