#pragma once

#include "editor/colorban/parts/key_choice.h"
#include "editor/colorban/parts/panel.h"
#include "editor/colorban/parts/text_field.h"
#include "editor/shell/window/host.h"

class QFormLayout;
class QLabel;
class QListWidget;

namespace triptych::colorban {

/// Forms for the games and albums that a file defines. The one selected is what the Dress and Rules panels, and the
/// play-test, work on.
class EnvelopePage : public Panel {
    Q_OBJECT

public:
    /// `related` are the actions that bring up the Dress and Rules panels.
    EnvelopePage(CollectionDocument& document, Host& host, const QList<QAction*>& related);

protected:
    void refresh() override;

private:
    struct Entry {
        QString table; ///< "games" or "albums"
        QString key;

        bool operator==(const Entry&) const = default;
    };

    QLayout* makeList();
    QWidget* makeForm(const QList<QAction*>& related);
    QWidget* makeCollections();
    void add(const QString& table);
    void select(const Entry& entry);
    void setField(const QString& field, const QString& value);
    void addCollection();
    void showSelected();

    Host& m_host;
    std::vector<Entry> m_entries;
    Entry m_selected;
    QListWidget* m_list;
    QAction* m_remove = nullptr;
    QLabel* m_heading;
    QFormLayout* m_form = nullptr;
    TextField* m_name;
    KeyChoice* m_game;
    KeyChoice* m_dressAlbum;
    KeyChoice* m_postDefinition;
    QListWidget* m_collections;
    QWidget* m_collectionsBox = nullptr;
};

} // namespace triptych::colorban
