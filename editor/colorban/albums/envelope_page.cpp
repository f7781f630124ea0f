#include "editor/colorban/albums/envelope_page.h"

#include "core/colorban/authoring/album_edits.h"
#include "core/colorban/authoring/game_edits.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace triptych::colorban {
namespace {

QLayout* buttonRow(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    for (QAction* action : actions)
        row->addWidget(makeButton(action));
    row->addStretch();
    return row;
}

} // namespace

EnvelopePage::EnvelopePage(CollectionDocument& document, Host& host, const QList<QAction*>& related)
    : Panel(document), m_host(host), m_list(new QListWidget), m_heading(headingLabel({})),
      m_name(new TextField(document)), m_game(new KeyChoice), m_dressAlbum(new KeyChoice),
      m_postDefinition(new KeyChoice), m_collections(new QListWidget) {
    auto* column = new QVBoxLayout(this);
    column->addWidget(headingLabel(tr("Games and albums of this file")));
    column->addLayout(makeList(), 1);
    column->addWidget(m_heading);
    column->addWidget(makeForm(related), 2);
    setFocusProxy(m_list);
}

QLayout* EnvelopePage::makeList() {
    describe(m_list, "envelope.list", tr("Games and albums"),
             tr("A game is rules. An album is a game with dresses and collections."));
    m_list->setMinimumHeight(60);
    m_remove = makeAction(m_list, {"envelope.remove", tr("Delete"), "delete", QKeySequence::Delete}, [this] {
        apply(tr("Delete Definition"), removeDefinition(document().snapshot(), m_selected.table, m_selected.key));
    });
    auto* buttons = new QVBoxLayout;
    for (QAction* action :
         {makeAction(this, {"envelope.addAlbum", tr("New Album…"), "album"}, [this] { add("albums"); }),
          makeAction(this, {"envelope.addGame", tr("New Game…"), "grid"}, [this] { add("games"); }), m_remove}) {
        QToolButton* button = makeButton(action);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* row = new QHBoxLayout;
    row->addWidget(m_list, 1);
    row->addLayout(buttons);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int nth) {
        if (nth >= 0)
            select(Entry(m_entries[nth]));
    });
    return row;
}

QWidget* EnvelopePage::makeForm(const QList<QAction*>& related) {
    auto* page = new QWidget;
    m_form = new QFormLayout(page);
    m_form->setContentsMargins({});
    addField(m_form, m_name, "envelope.name", tr("Name"), tr("What the game's menus call it."));
    addField(m_form, m_game, "envelope.game", tr("Game"), tr("The rules that the album's maps are played by."));
    addField(m_form, m_dressAlbum, "envelope.dressAlbum", tr("Dresses from"),
             tr("The album whose dresses this one starts with."));
    addField(m_form, m_postDefinition, "envelope.postDefinition", tr("Rewrite"),
             tr("A change to the whole matrix of the base game, such as that pushes become pulls."));
    m_collectionsBox = makeCollections();
    m_form->addRow(tr("Collections"), m_collectionsBox);
    m_form->addRow(buttonRow(related));
    connect(m_name, &TextField::committed, this,
            [this](const QString& name) { setField(m_selected.table == "games" ? "nam" : "album_name", name); });
    for (const auto& [choice, field] :
         {std::pair(m_game, "gkey"), {m_dressAlbum, "ref.env.dress_akey"}, {m_postDefinition, "post_definition"}})
        connect(choice, &QComboBox::activated, this,
                [this, own = choice, name = field] { setField(name, own->key()); });
    return page;
}

QWidget* EnvelopePage::makeCollections() {
    describe(m_collections, "envelope.collections", tr("Collections"),
             tr("The files that the album offers. Double-click to open one."));
    m_collections->setMinimumHeight(40);
    QAction* add = makeAction(this, {"envelope.addCollection", tr("Add…"), "add"}, [this] { addCollection(); });
    QAction* remove =
        makeAction(m_collections, {"envelope.removeCollection", tr("Remove"), "remove", QKeySequence::Delete}, [this] {
            apply(tr("Remove Collection"),
                  unlistCollection(document().snapshot(), m_selected.key, m_collections->currentRow()));
        });
    remove->setEnabled(false);
    connect(m_collections, &QListWidget::currentRowChanged, remove,
            [remove](int row) { remove->setEnabled(row >= 0); });
    connect(m_collections, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        if (const QString path = item->data(Qt::UserRole).toString(); !path.isEmpty())
            m_host.openFile(path);
    });
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->addWidget(m_collections);
    column->addLayout(buttonRow({add, remove}));
    return box;
}

void EnvelopePage::add(const QString& table) {
    const QString title = table == "games" ? tr("New Game") : tr("New Album");
    const QString suggestion = freeKey(document().snapshot().catalogue(), table == "games" ? "my_game" : "my_album");
    if (const std::optional<QString> key = askKey(this, title, tr("Its key:"), suggestion);
        key && apply(title, addDefinition(document().snapshot(), table, *key)))
        select({table, *key});
}

void EnvelopePage::select(const Entry& entry) {
    document().finishInput();
    m_selected = entry;
    document().showAlone(entry.key, entry.table == "games");
}

void EnvelopePage::setField(const QString& field, const QString& value) {
    const CollectionSnapshot& snapshot = document().snapshot();
    if (m_selected.table == "games")
        apply(tr("Change Rules"), setGameField(snapshot, {-1, {m_selected.key, {}, m_selected.key}}, field,
                                               value.isEmpty() ? QVariant() : value));
    else
        apply(tr("Change Album"), setAlbumField(snapshot, m_selected.key, field, value));
}

void EnvelopePage::addCollection() {
    const QString root = document().snapshot().root();
    if (root.isEmpty()) {
        showError(this, tr("Save this file in def/albums in the game's folder first, or choose that folder."));
        return;
    }
    const QString file = askFileToOpen(this, tr("Add a Collection"), root + "/def/albums",
                                       {fileFilter(gamionFormat().name, gamionFormat().patterns)});
    if (!file.isEmpty())
        apply(tr("Add Collection"), listCollection(document().snapshot(), m_selected.key,
                                                   QDir(root).relativeFilePath(file), QFileInfo(file).baseName()));
}

void EnvelopePage::refresh() {
    const jwon::Value& top = document().collection().envelope()->top;
    std::vector<Entry> entries;
    for (const jwon::Value& album : top["albums"].members())
        entries.push_back({"albums", album.key});
    for (const auto& game : gamesIn(top))
        entries.push_back({"games", game.first});
    const QSignalBlocker fromModel(m_list);
    if (std::exchange(m_entries, entries) != entries) {
        m_list->clear();
        for (const Entry& entry : entries) {
            const bool isGame = entry.table == "games";
            new QListWidgetItem(icon(isGame ? "grid" : "album"),
                                (isGame ? tr("Game %1") : tr("Album %1")).arg(entry.key), m_list);
        }
    }
    const auto selected = std::ranges::find(entries, m_selected);
    if (selected == entries.end() && !entries.empty() && !document().map()) {
        select(entries.front());
        return;
    }
    m_list->setCurrentRow(selected == entries.end() ? -1 : static_cast<int>(selected - entries.begin()));
    showSelected();
}

void EnvelopePage::showSelected() {
    const bool any = m_list->currentRow() >= 0;
    const bool isAlbum = m_selected.table == "albums";
    m_remove->setEnabled(any);
    m_form->parentWidget()->setVisible(any);
    m_heading->setText(any ? m_list->currentItem()->text() : tr("This file defines none yet."));
    if (!any)
        return;
    for (QWidget* field : std::initializer_list<QWidget*>{m_game, m_dressAlbum, m_collectionsBox})
        m_form->setRowVisible(field, isAlbum);
    m_form->setRowVisible(m_postDefinition, !isAlbum);

    const CollectionSnapshot& snapshot = document().snapshot();
    const jwon::Value& top = snapshot.collection().envelope()->top;
    const jwon::Value& value = top[m_selected.table].exists() ? top[m_selected.table][m_selected.key] : top;
    m_name->showText(value[isAlbum ? "album_name" : "nam"].text());
    m_game->showKeys(KeyChoice::games(snapshot.catalogue()), value["gkey"].text(m_selected.key));
    std::vector<KeyChoice::Entry> albums = KeyChoice::albums(snapshot.catalogue());
    std::vector<KeyChoice::Entry> rewrites;
    for (const QString& name : postDefinitionNames())
        rewrites.push_back({name, name});
    for (std::vector<KeyChoice::Entry>* entries : {&albums, &rewrites})
        entries->insert(entries->begin(), {{}, tr("None")});
    m_dressAlbum->showKeys(albums, value.at({"ref", "env", "dress_akey"}).text());
    m_postDefinition->showKeys(rewrites, value["post_definition"].text());

    m_collections->clear();
    for (const Listing& listing :
         isAlbum ? snapshot.catalogue().album(m_selected.key).value_or(Album()).collections : std::vector<Listing>()) {
        const QString file =
            listing.path.isEmpty() || snapshot.root().isEmpty() ? QString() : snapshot.root() + '/' + listing.path;
        auto* item =
            new QListWidgetItem(listing.path.isEmpty() ? tr("A collection on the web") : listing.path, m_collections);
        item->setData(Qt::UserRole, file);
        item->setIcon(file.isEmpty() || snapshot.files().exists(file) ? icon("crate") : icon("warning", Tone::Warning));
    }
}

} // namespace triptych::colorban
