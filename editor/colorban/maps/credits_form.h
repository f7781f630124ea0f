#pragma once

#include "editor/colorban/parts/fields.h"

class QFormLayout;

namespace triptych::colorban {

/// Rows of a form for the title, the author, and any other credit that has a value or that the user asks for.
class CreditRows : public QObject {
    Q_OBJECT

public:
    /// The fields' object names are `idPrefix` and the credit's key.
    CreditRows(CollectionDocument& document, QFormLayout& form, QString idPrefix);

    void showCredits(const std::function<QString(const QByteArray&)>& valueOf);
    QWidget* titleField() const { return m_fields["title"]; }

signals:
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
