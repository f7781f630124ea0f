#pragma once

#include "editor/colorban/document/collection_document.h"

#include <QComboBox>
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

/// A choice among keys. `activated` and `currentData` give the user's.
class KeyChoice : public QComboBox {
    Q_OBJECT

public:
    struct Entry {
        QString key;
        QString label;

        bool operator==(const Entry&) const = default;
    };

    KeyChoice();

    /// Lists the entries. A `chosen` key that is not among them is listed too, so that a wrong key shows as it is.
    void showKeys(std::vector<Entry> entries, const QString& chosen);
    QString key() const { return currentData().toString(); }

    /// Returns an entry for each game of the catalogue.
    static std::vector<Entry> games(const Catalogue& catalogue);
    /// Returns the albums, then the games that serve as their own.
    static std::vector<Entry> albums(const Catalogue& catalogue);

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    std::vector<Entry> m_entries;
};

/// Asks for a line of text. Nothing if the user cancels or leaves it empty.
std::optional<QString> askKey(QWidget* parent, const QString& title, const QString& label, const QString& suggestion);

} // namespace triptych::colorban
