#include "editor/colorban/maps/map_list.h"

#include "core/colorban/authoring/map_clipboard.h"
#include "editor/colorban/maps/carried_text.h"
#include "editor/colorban/maps/map_delegate.h"
#include "editor/colorban/maps/query_bar.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/plain_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QSet>
#include <QVBoxLayout>

namespace triptych::colorban {
namespace {

using std::placeholders::_1;

/// This clipboard format holds the path of the copied maps' file, so that a paste can find their images.
const QString kSourceType = "application/x-triptych-collection-path";

} // namespace

MapList::MapList(Editor& editor, CollectionDocument& document, QMenu& menu)
    : m_editor(editor), m_document(document), m_model(new MapModel(document, this)), m_view(new MapListView) {
    auto* thumbnails = new Thumbnails(document, this);
    describe(m_view, "maps", m_document.say(tr("Maps"), tr("Levels")),
             m_document.say(tr("Drag maps to reorder them. The right button offers more."),
                            tr("Drag levels to reorder them. The right button offers more.")));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new MapDelegate(*thumbnails, m_view));
    m_view->setUniformItemSizes(true);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setDragDropMode(QAbstractItemView::InternalMove);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusProxy(m_view);

    const QList<QAction*> edits = addEditActions();
    const QList<QAction*> order = addOrderActions();
    menu.addActions(edits + order);
    m_view->addActions(edits + order.first(3));
    m_query = new QueryBar(editor, document, *m_model, edits.first(3));
    menu.addActions(QList{makeSeparator(this)} + m_query->menuActions());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_query);
    column->addWidget(m_view);

    connect(thumbnails, &Thumbnails::ready, m_view->viewport(), qOverload<>(&QWidget::update));
    connect(m_model, &MapModel::listed, this, &MapList::followDocument);
    connect(m_query, &QueryBar::entered, this, [this] {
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
        else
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
    const auto remove = [this] {
        rearrange(m_document.say(tr("Delete Maps"), tr("Delete Levels")), std::bind(deleteMaps, _1, selectedMaps()));
    };
    QAction* add = makeAction(
        &m_editor, {"maps.add", m_document.say(tr("&New Map"), tr("&New Level")), "add", Qt::CTRL | Qt::Key_M},
        [=, this] {
            rearrange(m_document.say(tr("New Map"), tr("New Level")), std::bind(addRoom, _1, nextPosition()));
        });
    QAction* duplicate = makeAction(&m_editor,
                                    {"maps.duplicate", m_document.say(tr("D&uplicate Maps"), tr("D&uplicate Levels")),
                                     "copy", Qt::CTRL | Qt::Key_D},
                                    [this] {
                                        rearrange(m_document.say(tr("Duplicate Maps"), tr("Duplicate Levels")),
                                                  std::bind(duplicateMaps, _1, selectedMaps()));
                                    });
    QAction* erase = makeAction(
        m_view,
        {"maps.delete", m_document.say(tr("&Delete Maps"), tr("&Delete Levels")), "delete", QKeySequence::Delete},
        remove);
    QAction* cut =
        makeAction(m_view, {"maps.cut", m_document.say(tr("Cu&t Maps"), tr("Cu&t Levels")), "cut", QKeySequence::Cut},
                   [this, remove] {
                       if (copySelected())
                           remove();
                   });
    QAction* copy =
        makeAction(m_view,
                   {"maps.copy", m_document.say(tr("&Copy Maps"), tr("&Copy Levels")), "copy", QKeySequence::Copy,
                    m_document.say(tr("Copy the selected maps as text, with their notes."),
                                   tr("Copy the selected levels as text, with their notes."))},
                   [this] { copySelected(); });
    QAction* paste = makeAction(m_view,
                                {"maps.paste", m_document.say(tr("&Paste Maps"), tr("&Paste Levels")), "paste",
                                 QKeySequence::Paste, tr("Add the levels that the clipboard's text holds.")},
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
            makeAction(&m_editor,
                       {"maps.previous", m_document.say(tr("Previous Map"), tr("Previous Level")), {}, Qt::Key_PageUp},
                       [this] { go(-1); }),
            makeAction(&m_editor, {"maps.next", m_document.say(tr("Next Map"), tr("Next Level")), {}, Qt::Key_PageDown},
                       [this] { go(1); })};
}

void MapList::go(int step) {
    // From a map that is not listed, it goes to the first row.
    const QModelIndex shown = m_model->indexOfMap(m_document.current());
    if (const int row = shown.isValid() ? shown.row() + step : 0; row >= 0 && row < m_model->rowCount({})) {
        m_document.setCurrent(m_model->mapAt(row));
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
    if (m_model->isInFileOrder())
        rearrange(m_document.say(tr("Reorder Maps"), tr("Reorder Levels")),
                  std::bind(moveMaps, _1, selectedMaps(), position));
    else
        m_editor.host().tell(tr("The list is sorted. Apply its order to the file, or list all as in the file, first."));
}

void MapList::rearrange(const QString& stepName, const CollectionDocument::Rearranger& change) {
    succeeded(&m_editor, m_document.rearrange(stepName, change));
}

void MapList::selectPlaced(const std::vector<int>& maps) {
    if (maps.empty())
        return;
    if (std::ranges::any_of(maps, [this](int map) { return !m_model->indexOfMap(map).isValid(); }))
        m_query->clear();
    const QSet<int> placed(maps.begin(), maps.end());
    QItemSelection rows;
    for (int row = 0; row < m_model->rowCount({}); ++row) {
        const int first = row;
        while (row < m_model->rowCount({}) && placed.contains(m_model->mapAt(row)))
            ++row;
        if (row > first)
            rows.select(m_model->index(first), m_model->index(row - 1));
    }
    m_view->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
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
    const QString source = data ? QString::fromUtf8(data->data(kSourceType)) : QString();
    const QString text = withImagesCarried(m_editor, m_document, data ? data->text() : QString(), source);
    rearrange(m_document.say(tr("Paste Maps"), tr("Paste Levels")), std::bind(pasteMaps, _1, position, text));
}

void MapList::followDocument() {
    m_view->setEmptyText(m_document.collection().size() > 0
                             ? m_document.say(tr("No map matches."), tr("No level matches."))
                             : m_document.say(tr("This file has no maps. The + button adds one."),
                                              tr("This file has no levels. The + button adds one.")));
    for (QAction* action : std::as_const(m_needMap))
        action->setEnabled(m_document.current() >= 0);
    const QScopedValueRollback following(m_following, true);
    if (const QModelIndex index = m_model->indexOfMap(m_document.current()); index != m_view->currentIndex())
        m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

} // namespace triptych::colorban
