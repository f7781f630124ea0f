#pragma once

#include "editor/colorban/document/collection_document.h"

#include <QLineEdit>

namespace triptych::colorban {

/// A line of text that gives its value on Enter, on losing the focus, and before the document shows another map.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    explicit TextField(CollectionDocument& document);

    /// Shows the model's value, unless the user is typing another.
    void showText(const QString& text);

signals:
    void committed(const QString& text);

private:
    void commit();

    QString m_modelText;
};

} // namespace triptych::colorban
