#include "editor/colorban/maps/map_form.h"

#include "core/colorban/authoring/player_edits.h"
#include "core/colorban/writer/note_edits.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/plain_text.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace triptych::colorban {
namespace {

std::vector<KeyChoice::Entry> withFirst(const QString& label, std::vector<KeyChoice::Entry> entries) {
    entries.insert(entries.begin(), {{}, label});
    return entries;
}

} // namespace

MapForm::MapForm(CollectionDocument& document, QAction* chooseRoot)
    : Panel(document), m_scroller(new QScrollArea), m_mapPart(new QWidget), m_collectionPart(new QWidget),
      m_key(new TextField(document)), m_mapGame(new KeyChoice), m_multiplayer(new QCheckBox(tr("Heroes take turns"))),
      m_collectionGame(new KeyChoice), m_triedGame(new KeyChoice), m_root(quietLabel()) {
    addMapFields();
    addCollectionFields(chooseRoot);
    auto* page = new QWidget;
    auto* parts = new QVBoxLayout(page);
    parts->setContentsMargins({});
    parts->addWidget(m_mapPart);
    parts->addWidget(m_collectionPart);
    parts->addStretch();
    m_scroller->setWidget(page);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_scroller);
    setFocusProxy(m_mapCredits->titleField());
}

void MapForm::goToCollection() {
    m_scroller->verticalScrollBar()->setValue(m_collectionPart->y());
    (document().isSokoban() ? static_cast<QWidget*>(m_collectionCredits->titleField()) : m_collectionGame)->setFocus();
}

void MapForm::addMapFields() {
    auto* form = new QFormLayout(m_mapPart);
    m_mapCredits = new CreditRows(document(), *form, "map.");
    addField(form, m_key, "map.key", tr("Key"), tr("What other maps and scripts call this one."));
    addField(form, m_mapGame, "map.game", tr("Game"), tr("The album or game whose rules and dresses this map has."));
    addField(form, m_multiplayer, "map.multiplayer", tr("Multiplayer"),
             tr("After each move, the turn passes to a hero of the next colour."));
    for (QWidget* field : std::initializer_list<QWidget*>{m_key, m_mapGame, m_multiplayer})
        form->setRowVisible(field, !document().isSokoban());

    const auto set = [this](const QString& stepName, const QByteArray& key, const QString& value) {
        apply(stepName, setMapSetting(document().collection(), document().current(), key, value));
    };
    connect(m_mapCredits, &CreditRows::committed, this, [this](const QByteArray& key, const QString& value) {
        if (document().map())
            apply(tr("Set Credit"), setCredit(document().collection(), document().current(), key, value));
    });
    connect(m_key, &TextField::committed, this, [this](const QString& key) {
        if (document().map())
            apply(tr("Set Key"), setMapKey(document().collection(), document().current(), key));
    });
    connect(m_mapGame, &QComboBox::activated, this, [this] {
        apply(tr("Set Game"), setMapAlbum(document().snapshot(), document().current(), m_mapGame->key()));
    });
    connect(m_multiplayer, &QCheckBox::clicked, this,
            [=](bool on) { set(tr("Set Multiplayer"), "multiplayer", on ? "1" : ""); });
}

void MapForm::addCollectionFields(QAction* chooseRoot) {
    auto* form = new QFormLayout(m_collectionPart);
    form->addRow(headingLabel(tr("Collection")));
    m_collectionCredits = new CreditRows(document(), *form, "collection.");
    addField(form, m_collectionGame, "collection.game", tr("Game"),
             tr("The album or game of the maps that name none. It is written in the file."));
    addField(form, m_triedGame, "collection.tryAs", tr("Try as"),
             tr("Shows and plays the collection in another album, and leaves the file as it is."));
    m_root->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    form->addRow(m_root);
    for (QWidget* field : std::initializer_list<QWidget*>{m_collectionGame, m_triedGame, m_root})
        form->setRowVisible(field, !document().isSokoban());
    if (!document().isSokoban())
        form->addRow(makeButton(chooseRoot));

    connect(m_collectionCredits, &CreditRows::committed, this, [this](const QByteArray& key, const QString& value) {
        apply(tr("Set Credit"), setCollectionCredit(document().collection(), key, value));
    });
    connect(m_collectionGame, &QComboBox::activated, this, [this] {
        EditSequence sequence(document().snapshot());
        setCollectionAlbum(sequence, m_collectionGame->key());
        apply(tr("Set Game"), sequence.edits());
    });
    connect(m_triedGame, &QComboBox::activated, this,
            [this] { document().setChoices({m_triedGame->key(), document().choices().root}); });
}

void MapForm::refresh() {
    const CollectionSnapshot& snapshot = document().snapshot();
    const std::vector<KeyChoice::Entry> albums = KeyChoice::albums(snapshot.catalogue());
    const Map* map = document().map();
    m_mapPart->setVisible(map != nullptr);
    if (map) {
        m_mapCredits->showCredits([map](const QByteArray& key) { return map->credit(key); });
        m_key->showText(map->key);
        m_key->setPlaceholderText(snapshot.collection().keyOf(document().current()));
        m_mapGame->showKeys(withFirst(tr("As the collection: %1").arg(snapshot.albumKey()), albums),
                            map->setting("context_akey"));
        m_multiplayer->setChecked(map->isMultiplayer());
    }
    m_collectionCredits->showCredits([&](const QByteArray& key) { return snapshot.collection().credit(key); });
    m_collectionGame->showKeys(albums, snapshot.albumKey());
    m_triedGame->showKeys(withFirst(tr("What the file says"), albums), document().choices().game);
    m_root->setText(snapshot.root().isEmpty()
                        ? tr("The game's folder is not known, so maps wear the built-in skin.")
                        : tr("The game's folder is %1.").arg(QDir::toNativeSeparators(snapshot.root())));
}

} // namespace triptych::colorban
