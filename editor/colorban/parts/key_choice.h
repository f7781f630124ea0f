#pragma once

#include "core/colorban/albums/catalogue.h"

#include <QComboBox>

namespace triptych::colorban {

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

/// Asks for a line of text. Returns nothing if the user cancels or leaves it empty.
std::optional<QString> askKey(QWidget* parent, const QString& title, const QString& label, const QString& suggestion);

} // namespace triptych::colorban
