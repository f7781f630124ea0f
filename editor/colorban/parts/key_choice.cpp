#include "editor/colorban/parts/key_choice.h"

#include <QInputDialog>
#include <QWheelEvent>

namespace triptych::colorban {

KeyChoice::KeyChoice() {
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setMaxVisibleItems(20);
}

void KeyChoice::showKeys(std::vector<Entry> entries, const QString& chosen) {
    if (std::ranges::count(entries, chosen, &Entry::key) == 0)
        entries.push_back({chosen, chosen});
    if (entries != m_entries) {
        m_entries = std::move(entries);
        clear();
        for (const Entry& entry : m_entries)
            addItem(entry.label, entry.key);
    }
    setCurrentIndex(static_cast<int>(std::ranges::find(m_entries, chosen, &Entry::key) - m_entries.begin()));
}

std::vector<KeyChoice::Entry> KeyChoice::games(const Catalogue& catalogue) {
    std::vector<Entry> entries;
    for (const QString& key : catalogue.gameKeys())
        entries.push_back({key, key});
    return entries;
}

std::vector<KeyChoice::Entry> KeyChoice::albums(const Catalogue& catalogue) {
    QStringList keys = catalogue.albumKeys() + catalogue.gameKeys();
    keys.removeDuplicates();
    keys.sort();
    std::vector<Entry> entries;
    for (const QString& key : std::as_const(keys))
        entries.push_back({key, key});
    return entries;
}

void KeyChoice::wheelEvent(QWheelEvent* event) {
    // Scrolling a panel must not edit the file.
    event->ignore();
}

std::optional<QString> askKey(QWidget* parent, const QString& title, const QString& label, const QString& suggestion) {
    const QString key = QInputDialog::getText(parent, title, label, QLineEdit::Normal, suggestion).trimmed();
    return key.isEmpty() ? std::nullopt : std::optional(key);
}

} // namespace triptych::colorban
