#include "editor/colorban/library/duplicates_dialog.h"

#include "core/colorban/library/split_and_merge.h"
#include "editor/colorban/render/map_image.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/progress.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace triptych::colorban {
namespace {

constexpr int kFileRole = Qt::UserRole;
constexpr int kMapRole = Qt::UserRole + 1;
constexpr QSize kPictureSize(240, 240);

LevelPlace placeOf(const QTreeWidgetItem& row) {
    return {row.data(0, kFileRole).toInt(), row.data(0, kMapRole).toInt()};
}

QImage pictureOf(const CollectionSnapshot& snapshot, int map, const ImageSource& images, QSize size) {
    if (map >= snapshot.collection().size())
        return {};
    return lookOfMap(snapshot, map, images)
        .and_then([&](const Look& look) { return renderBoard(snapshot.level(map).board, look, size); })
        .value_or(QImage());
}

} // namespace

void DuplicatesDialog::runFor(Editor& editor, CollectionDocument& document, const LevelIndex& known) {
    const QString folder = editor.host().projectFolder();
    const auto index =
        withProgress(&editor, tr("Looking for duplicates…"),
                     [snapshot = document.snapshot(), files = document.files(), folder,
                      known](const std::stop_token& stop) -> Result<LevelIndex> {
                         LevelIndex all =
                             folder.isEmpty() ? LevelIndex() : indexFolder(folder, snapshot.path(), files, known, stop);
                         all.insert(all.begin(), std::make_shared<const IndexedFile>(indexedFile(snapshot, stop)));
                         return all;
                     });
    if (!index || !succeeded(&editor, *index))
        return;
    const std::vector<DuplicateGroup> groups = duplicateGroups(**index);
    if (groups.empty()) {
        editor.host().tell(folder.isEmpty()
                               ? tr("This file has no duplicates. Open a folder to search its other files too.")
                               : tr("There are no duplicates, in this file or in the project's folder."));
        return;
    }
    DuplicatesDialog dialog(editor, document, **index, groups);
    if (dialog.exec() == Accepted)
        dialog.removeTicked();
}

DuplicatesDialog::DuplicatesDialog(Editor& editor, CollectionDocument& document, LevelIndex index,
                                   const std::vector<DuplicateGroup>& groups)
    : QDialog(&editor), m_editor(editor), m_document(document), m_index(std::move(index)), m_tree(new QTreeWidget),
      m_picture(new QLabel), m_remove(new QPushButton) {
    setWindowTitle(tr("Duplicates"));
    describe(m_tree, "duplicates.list", windowTitle(), tr("Tick the copies that should go."));
    m_tree->setHeaderLabels({tr("Title"), tr("File"), "#", tr("Difference")});
    m_tree->setUniformRowHeights(true);
    m_tree->setItemsExpandable(false);
    m_tree->setRootIsDecorated(false);
    for (const DuplicateGroup& group : groups)
        addGroup(group);
    m_tree->expandAll();
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int column : {2, 3})
        m_tree->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    m_picture->setFixedWidth(kPictureSize.width());
    m_picture->setAlignment(Qt::AlignTop | Qt::AlignHCenter);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_remove, QDialogButtonBox::AcceptRole);
    describe(m_remove, "duplicates.remove", tr("Remove These"),
             tr("Another file opens in a tab, where you can undo this or save it."));
    QPushButton* tickAll = buttons->addButton(tr("Tick All but the First"), QDialogButtonBox::ResetRole);
    describe(tickAll, "duplicates.tickAll", tickAll->text(),
             tr("Keep one of each, and tick the copies in other files too."));
    auto* halves = new QHBoxLayout;
    halves->setSpacing(10);
    halves->addWidget(m_tree, 1);
    halves->addWidget(m_picture);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    tickCopies(false);
    const int count = static_cast<int>(groups.size());
    column->addWidget(plainLabel(
        tickedByFile().empty()
            ? tr("%n level(s) can be found more than once. Tick the copies that should go.", nullptr, count)
            : tr("%n level(s) can be found more than once. The copies within this file are ticked.", nullptr, count)));
    column->addLayout(halves, 1);
    column->addWidget(buttons);
    resize(880, 460);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(tickAll, &QPushButton::clicked, this, [this] { tickCopies(true); });
    connect(m_tree, &QTreeWidget::itemChanged, this, &DuplicatesDialog::countTicks);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &DuplicatesDialog::showPicture);
    m_tree->setCurrentItem(m_tree->topLevelItem(0));
}

void DuplicatesDialog::addGroup(const DuplicateGroup& group) {
    const QDir folder(m_editor.host().projectFolder());
    const LevelIdentity& first = m_index[group.front().file]->levels[group.front().map].identity;
    QTreeWidgetItem* head = nullptr;
    for (const LevelPlace place : group) {
        const IndexedFile& file = *m_index[place.file];
        const IndexedFile::Entry& level = file.levels[place.map];
        auto* row = new QTreeWidgetItem(QStringList{
            level.title.isEmpty() ? tr("Level %1").arg(place.map + 1) : level.title.simplified(),
            place.file == 0 ? tr("This file") : QDir::toNativeSeparators(folder.relativeFilePath(file.path)),
            QString::number(place.map + 1), differenceText(level.identity, first)});
        row->setData(0, kFileRole, place.file);
        row->setData(0, kMapRole, place.map);
        if (file.path.endsWith(".slc", Qt::CaseInsensitive))
            row->setToolTip(0, tr("An SLC file is not edited in place, so nothing can be removed from it."));
        else
            row->setCheckState(0, Qt::Unchecked);
        if (head)
            head->addChild(row);
        else
            head = row;
    }
    QFont bold = font();
    bold.setBold(true);
    head->setFont(0, bold);
    m_tree->addTopLevelItem(head);
}

void DuplicatesDialog::tickCopies(bool alsoInOtherFiles) {
    const QSignalBlocker countOnce(m_tree);
    for (QTreeWidgetItemIterator row(m_tree); *row; ++row) {
        const bool isTicked = (*row)->parent() && (alsoInOtherFiles || placeOf(**row).file == 0);
        if ((*row)->data(0, Qt::CheckStateRole).isValid())
            (*row)->setCheckState(0, isTicked ? Qt::Checked : Qt::Unchecked);
    }
    countTicks();
}

std::map<int, std::vector<int>> DuplicatesDialog::tickedByFile() const {
    std::map<int, std::vector<int>> ticked;
    for (QTreeWidgetItemIterator row(m_tree, QTreeWidgetItemIterator::Checked); *row; ++row)
        ticked[placeOf(**row).file].push_back(placeOf(**row).map);
    for (auto& [file, maps] : ticked)
        std::ranges::sort(maps);
    return ticked;
}

void DuplicatesDialog::countTicks() {
    size_t count = 0;
    for (const auto& [file, maps] : tickedByFile())
        count += maps.size();
    m_remove->setText(tr("Remove These (%1)").arg(count));
    m_remove->setEnabled(count > 0);
}

void DuplicatesDialog::showPicture(const QTreeWidgetItem* row) {
    if (!row)
        return;
    m_drawing.start(
        [own = m_document.snapshot(), place = placeOf(*row), path = m_index[placeOf(*row).file]->path,
         files = m_document.files(), images = m_document.look().imageSource,
         size = kPictureSize * devicePixelRatio()](const std::stop_token&) {
            const Result<CollectionSnapshot> snapshot = place.file == 0 ? own : readCollection(path, files);
            return snapshot ? pictureOf(*snapshot, place.map, images, size) : QImage();
        },
        [this](QImage image) {
            image.setDevicePixelRatio(devicePixelRatio());
            m_picture->setPixmap(QPixmap::fromImage(image));
        });
}

void DuplicatesDialog::removeTicked() {
    int removed = 0;
    for (const auto& [file, maps] : tickedByFile()) {
        const Editor* owner = file == 0 ? &m_editor : m_editor.host().openFile(m_index[file]->path);
        auto* document = owner ? qobject_cast<CollectionDocument*>(&owner->document()) : nullptr;
        if (document && succeeded(m_editor.host().widget(), removeFrom(*document, *m_index[file], maps)))
            removed += static_cast<int>(maps.size());
    }
    m_editor.host().tell(tr("Removed %n duplicate(s).", nullptr, removed));
}

Result<> DuplicatesDialog::removeFrom(CollectionDocument& document, const IndexedFile& file,
                                      const std::vector<int>& maps) const {
    return document.rearrange(
        tr("Remove Duplicates"), [&](const CollectionSnapshot& snapshot) -> Result<Rearrangement> {
            const auto isAsListed = [&](int map) {
                return identityOf(snapshot.level(map)).digest == file.levels[map].identity.digest;
            };
            if (snapshot.collection().size() != std::ssize(file.levels) || !std::ranges::all_of(maps, isAsListed))
                return failure(
                    tr("%1 has changed since the search, so nothing was removed from it.").arg(document.name()));
            return deleteMaps(snapshot, maps);
        });
}

} // namespace triptych::colorban
