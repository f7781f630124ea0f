#include "editor/colorban/maps/map_list.h"

#include "core/colorban/authoring/map_clipboard.h"
#include "core/colorban/publish/carried_images.h"
#include "editor/colorban/maps/map_delegate.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/plain_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QToolBar>
#include <QVBoxLayout>

namespace triptych::colorban {
namespace {

using std::placeholders::_1;

/// This clipboard format holds the path of the copied maps' file, so that a paste can find their images.
const QString kSourceType = "application/x-triptych-collection-path";

} // namespace

MapList::MapList(Editor& editor, CollectionDocument& document, QMenu& menu)
    : m_editor(editor), m_document(document), m_model(new MapModel(document, this)), m_view(new MapListView),
      m_search(new QLineEdit) {
    auto* thumbnails = new Thumbnails(document, this);
    describe(m_view, "maps", tr("Maps"), tr("Drag maps to reorder them. The right button offers more."));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new MapDelegate(*thumbnails, m_view));
    m_view->setUniformItemSizes(true);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setDragDropMode(QAbstractItemView::InternalMove);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusProxy(m_view);

    describe(m_search, "maps.search", tr("Search the maps"), tr("By title, key, author or number."));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    const QList<QAction*> edits = addEditActions();
    const QList<QAction*> order = addOrderActions();
    menu.addActions(edits + order);
    m_view->addActions(edits + order.first(3));
    menu.addAction(makeAction(&editor, {"maps.find", tr("&Find a Map"), "search", QKeySequence::Find}, [this] {
        m_editor.bringUp(m_search);
        m_search->selectAll();
    }));

    QToolBar* bar = makeToolBar(tr("Maps"), this);
    bar->setIconSize({16, 16});
    bar->addWidget(m_search);
    bar->addActions(edits.first(3));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_view);

    connect(thumbnails, &Thumbnails::ready, m_view->viewport(), qOverload<>(&QWidget::update));
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_model->search(words);
        followDocument();
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (m_model->rowCount({}) == 0)
            return;
        m_view->setCurrentIndex(m_model->index(0));
        m_view->setFocus();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (m_following || !index.isValid())
            return;
        m_document.setCurrent(m_model->mapAt(index.row()));
        emit chosen();
    });
    connect(m_view, &MapListView::droppedBefore, this, [this](int row) {
        if (const int rows = m_model->rowCount({}); rows > 0)
            moveSelected(row < rows ? m_model->mapAt(row) : m_model->mapAt(rows - 1) + 1);
    });
    document.onChange(Change::AllButDrags, this, [this](const Change& change) {
        if (change.has(Change::Text))
            m_model->list();
        followDocument();
        if (change.has(Change::Text) && CollectionDocument::ChangeDetail::of(change).rearrangement)
            selectPlaced(CollectionDocument::ChangeDetail::of(change).rearrangement->placed);
    });
    followDocument();
}

QList<QAction*> MapList::addEditActions() {
    const auto nextPosition = [this] {
        return m_document.current() < 0 ? m_document.collection().size() : m_document.current() + 1;
    };
    const auto remove = [this] { rearrange(tr("Delete Maps"), std::bind(deleteMaps, _1, selectedMaps())); };
    QAction* add = makeAction(&m_editor, {"maps.add", tr("&New Map"), "add", Qt::CTRL | Qt::Key_M},
                              [=, this] { rearrange(tr("New Map"), std::bind(addRoom, _1, nextPosition())); });
    QAction* duplicate =
        makeAction(&m_editor, {"maps.duplicate", tr("D&uplicate Maps"), "copy", Qt::CTRL | Qt::Key_D},
                   [this] { rearrange(tr("Duplicate Maps"), std::bind(duplicateMaps, _1, selectedMaps())); });
    QAction* erase = makeAction(m_view, {"maps.delete", tr("&Delete Maps"), "delete", QKeySequence::Delete}, remove);
    QAction* cut = makeAction(m_view, {"maps.cut", tr("Cu&t Maps"), "cut", QKeySequence::Cut}, [this, remove] {
        if (copySelected())
            remove();
    });
    QAction* copy = makeAction(m_view,
                               {"maps.copy", tr("&Copy Maps"), "copy", QKeySequence::Copy,
                                tr("Copy the selected maps as text, with their notes.")},
                               [this] { copySelected(); });
    QAction* paste = makeAction(m_view,
                                {"maps.paste", tr("&Paste Maps"), "paste", QKeySequence::Paste,
                                 tr("Add the levels that the clipboard's text holds.")},
                                [=, this] { this->paste(nextPosition()); });
    m_needMap << duplicate << erase << cut << copy;
    return {add, duplicate, erase, cut, copy, paste};
}

QList<QAction*> MapList::addOrderActions() {
    QAction* up = makeAction(&m_editor, {"maps.up", tr("Move Up"), "up", Qt::CTRL | Qt::SHIFT | Qt::Key_Up},
                             [this] { moveSelected(std::max(selectedMaps().front() - 1, 0)); });
    QAction* down =
        makeAction(&m_editor, {"maps.down", tr("Move Down"), "down", Qt::CTRL | Qt::SHIFT | Qt::Key_Down},
                   [this] { moveSelected(std::min(selectedMaps().back() + 2, m_document.collection().size())); });
    m_needMap << up << down;
    return {makeSeparator(this), up, down,
            makeAction(&m_editor, {"maps.previous", tr("Previous Map"), {}, Qt::Key_PageUp}, [this] { go(-1); }),
            makeAction(&m_editor, {"maps.next", tr("Next Map"), {}, Qt::Key_PageDown}, [this] { go(1); })};
}

void MapList::go(int step) {
    if (const int index = m_document.current() + step; index >= 0) {
        m_document.setCurrent(index);
        emit chosen();
    }
}

std::vector<int> MapList::selectedMaps() const {
    std::vector<int> maps;
    for (const QModelIndex& index : m_view->selectionModel()->selectedIndexes())
        maps.push_back(m_model->mapAt(index.row()));
    if (maps.empty() && m_document.current() >= 0)
        maps.push_back(m_document.current());
    std::ranges::sort(maps);
    return maps;
}

void MapList::moveSelected(int position) {
    rearrange(tr("Reorder Maps"), std::bind(moveMaps, _1, selectedMaps(), position));
}

void MapList::rearrange(const QString& stepName, const CollectionDocument::Rearranger& change) {
    succeeded(&m_editor, m_document.rearrange(stepName, change));
}

void MapList::selectPlaced(const std::vector<int>& maps) {
    if (maps.empty())
        return;
    if (std::ranges::any_of(maps, [this](int map) { return !m_model->indexOfMap(map).isValid(); }))
        m_search->clear();
    m_view->selectionModel()->select(
        QItemSelection(m_model->indexOfMap(maps.front()), m_model->indexOfMap(maps.back())),
        QItemSelectionModel::ClearAndSelect);
}

bool MapList::copySelected() {
    const std::vector<int> maps = selectedMaps();
    m_document.finishInput();
    const Result<QString> text = copiedMapsText(m_document.snapshot(), maps);
    if (text) {
        auto* data = new QMimeData;
        data->setText(*text);
        data->setData(kSourceType, m_document.path().toUtf8());
        QGuiApplication::clipboard()->setMimeData(data);
    }
    return succeeded(&m_editor, text);
}

void MapList::paste(int position) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    QString text = data ? data->text() : QString();
    const QString source = data ? QString::fromUtf8(data->data(kSourceType)) : QString();
    // An untitled document needs a folder before it can have images.
    if (!source.isEmpty() && text.contains("image=") && m_editor.host().ensureHasFolder(m_document)) {
        const Text maps(text.toUtf8());
        const CarriedImages images = carryImages(CollectionSnapshot(Collection(maps), source), m_document.path());
        if (succeeded(&m_editor, images.copies.write()))
            text = QString::fromUtf8(maps.edited(images.edits).bytes());
        m_editor.host().tell(images.report());
    }
    rearrange(tr("Paste Maps"), std::bind(pasteMaps, _1, position, text));
}

void MapList::followDocument() {
    m_view->setEmptyText(m_document.collection().size() > 0 ? tr("No map matches.")
                                                            : tr("This file has no maps. The + button adds one."));
    for (QAction* action : std::as_const(m_needMap))
        action->setEnabled(m_document.current() >= 0);
    const QScopedValueRollback following(m_following, true);
    if (const QModelIndex index = m_model->indexOfMap(m_document.current()); index != m_view->currentIndex())
        m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

} // namespace triptych::colorban
