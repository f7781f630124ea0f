#include "editor/colorban/maps/map_list.h"

#include "core/colorban/convert/convert.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QToolBar>
#include <QVBoxLayout>

namespace triptych::colorban {

void MapView::dropEvent(QDropEvent* event) {
    const QPoint point = event->position().toPoint();
    const QModelIndex under = indexAt(point);
    const int row =
        under.isValid() ? under.row() + (point.y() > visualRect(under).center().y() ? 1 : 0) : model()->rowCount();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    event->accept();
    emit droppedBefore(row);
}

void MapView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(themeColor(Tone::Quiet));
    painter.drawText(viewport()->rect().adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("No maps to show. The + button adds one."));
}

MapList::MapList(Editor& editor, CollectionDocument& document, QMenu& menu)
    : m_editor(editor), m_document(document), m_model(new MapModel(document, this)), m_view(new MapView) {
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

    auto* search = new QLineEdit;
    describe(search, "maps.search", tr("Search the maps"), tr("By title, key, author or number."));
    search->setPlaceholderText(tr("Search"));
    search->setClearButtonEnabled(true);
    const QList<QAction*> edits = addEditActions();
    const QList<QAction*> order = addOrderActions();
    menu.addActions(edits + order);
    m_view->addActions(edits + order.first(3));
    menu.addAction(makeAction(&editor, {"maps.find", tr("&Find a Map"), "search", QKeySequence::Find}, [this, search] {
        m_editor.bringUp(search);
        search->selectAll();
    }));

    QToolBar* bar = makeToolBar(tr("Maps"), this);
    bar->setIconSize({16, 16});
    bar->addWidget(search);
    bar->addActions(edits.first(3));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_view);

    connect(thumbnails, &Thumbnails::ready, m_view->viewport(), qOverload<>(&QWidget::update));
    connect(search, &QLineEdit::textChanged, this, [this](const QString& words) {
        m_model->search(words);
        followDocument();
    });
    connect(search, &QLineEdit::returnPressed, this, [this] {
        m_view->setCurrentIndex(m_model->index(0));
        m_view->setFocus();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (m_following || !index.isValid())
            return;
        m_document.setCurrent(m_model->mapAt(index.row()));
        emit chosen();
    });
    connect(m_view, &MapView::droppedBefore, this, [this](int row) {
        if (const int rows = m_model->rowCount({}); rows > 0)
            moveSelected(row < rows ? m_model->mapAt(row) : m_model->mapAt(rows - 1) + 1);
    });
    connect(&document, &CollectionDocument::levelChanged, this, &MapList::followDocument);
    followDocument();
}

QList<QAction*> MapList::addEditActions() {
    const auto nextPosition = [this] {
        return m_document.current() < 0 ? m_document.collection().size() : m_document.current() + 1;
    };
    const auto remove = [this] { rearrange(tr("Delete Maps"), deleteMaps(m_document.setting(), selectedMaps())); };
    QAction* add = makeAction(&m_editor, {"maps.add", tr("&New Map"), "add", Qt::CTRL | Qt::Key_M},
                              [=, this] { rearrange(tr("New Map"), addRoom(m_document.setting(), nextPosition())); });
    QAction* duplicate =
        makeAction(&m_editor, {"maps.duplicate", tr("D&uplicate Maps"), "copy", Qt::CTRL | Qt::Key_D},
                   [this] { rearrange(tr("Duplicate Maps"), duplicateMaps(m_document.setting(), selectedMaps())); });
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
                                [=, this] {
                                    rearrange(tr("Paste Maps"), pasteMaps(m_document.setting(), nextPosition(),
                                                                          QGuiApplication::clipboard()->text()));
                                });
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
    rearrange(tr("Reorder Maps"), moveMaps(m_document.setting(), selectedMaps(), position));
}

void MapList::rearrange(const QString& stepName, const Result<Rearrangement>& change) {
    if (!succeeded(&m_editor, change))
        return;
    const Setting before = m_document.setting();
    m_document.apply(stepName, change->edits);
    if (!change->placed.empty()) {
        m_document.setCurrent(change->placed.front());
        const QModelIndex first = m_model->indexOfMap(change->placed.front());
        const QModelIndex last = m_model->indexOfMap(change->placed.back());
        m_view->selectionModel()->select(QItemSelection(first, last), QItemSelectionModel::ClearAndSelect);
    }
    m_referenceSearch.start([before, newIndexes = change->newIndexes](
                                const std::stop_token& stop) { return referencesLeftBehind(before, newIndexes, stop); },
                            [this](const QStringList& where) {
                                if (!where.isEmpty())
                                    emit referencesBroken(where);
                            });
}

bool MapList::copySelected() {
    const Result<Exported> text = exportMaps(m_document.setting(), selectedMaps(), ExportFormat::Gamion);
    if (text)
        QGuiApplication::clipboard()->setText(QString::fromUtf8(text->bytes));
    return succeeded(&m_editor, text);
}

void MapList::followDocument() {
    for (QAction* action : std::as_const(m_needMap))
        action->setEnabled(m_document.current() >= 0);
    const QScopedValueRollback following(m_following, true);
    if (const QModelIndex index = m_model->indexOfMap(m_document.current()); index != m_view->currentIndex())
        m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

} // namespace triptych::colorban
