#include "editor/bowling/scene/outliner.h"

#include "editor/bowling/scene/scene_document.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QScopedValueRollback>

namespace triptych::bowling {
namespace {

constexpr int kSceneRow = 0;
constexpr int kCameraRow = 1;
constexpr int kBallRow = 2;

int rowOfItem(int item) {
    return item == kCamera ? kCameraRow : kBallRow + item;
}

int itemOfRow(int row) {
    return row == kCameraRow ? kCamera : row - kBallRow;
}

} // namespace

Outliner::Outliner(SceneDocument& document) : m_document(document) {
    describe(this, "outliner", tr("Outliner"), tr("All that is in the scene. Double-click to look at a thing."));
    setSelectionMode(ExtendedSelection);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setMinimumWidth(90);
    setIconSize({18, 18});
    addItem(new QListWidgetItem(icon("scene"), tr("Scene")));
    addItem(new QListWidgetItem(icon("camera"), nameOfItem(kCamera)));
    showRows();
    showSelection();
    document.onChange(Change::Shown, this, &Outliner::showRows);
    document.onChange(Change::Selection, this, &Outliner::showSelection);
    connect(&document, &Document::problemsChanged, this, &Outliner::showProblems);
    connect(this, &QListWidget::itemSelectionChanged, this, &Outliner::sendSelection);
}

void Outliner::showRows() {
    const QScopedValueRollback updating(m_updating, true);
    const int wanted = rowOfItem(m_document.scene().pinCount()) + 1;
    while (count() > wanted)
        delete takeItem(count() - 1);
    while (count() < wanted)
        addItem(new QListWidgetItem(count() == kBallRow      ? icon("ball")
                                    : count() > kBallRow + 1 ? item(kBallRow + 1)->icon()
                                                             : icon("pin"),
                                    nameOfItem(itemOfRow(count()))));
}

void Outliner::showProblems() {
    QHash<int, const Problem*> worst;
    for (const Problem& problem : m_document.problems()) {
        if (!worst.contains(problem.place.item) || problem.severity == Severity::Error)
            worst.insert(problem.place.item, &problem);
    }
    const std::array icons{icon("warning", Tone::Warning), icon("error", Tone::Error), icon("ball"), icon("pin")};
    for (int row = kBallRow; row < count(); ++row) {
        const Problem* problem = worst.value(itemOfRow(row));
        item(row)->setIcon(icons[problem ? static_cast<size_t>(problem->severity) : (row == kBallRow ? 2 : 3)]);
        item(row)->setToolTip(problem ? plainToolTip(problem->message) : QString());
    }
}

void Outliner::showSelection() {
    if (m_updating)
        return;
    const QScopedValueRollback updating(m_updating, true);
    const Indices& items = m_document.selectedItems();
    const QModelIndex first = model()->index(items.empty() ? kSceneRow : rowOfItem(items.front()), 0);
    QItemSelection rows(first, first);
    for (size_t at = 1; at < items.size(); ++at) {
        const QModelIndex index = model()->index(rowOfItem(items[at]), 0);
        if (index.row() == rows.back().bottom() + 1)
            rows.back() = {rows.back().topLeft(), index};
        else
            rows.select(index, index);
    }
    selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void Outliner::sendSelection() {
    if (m_updating)
        return;
    const QScopedValueRollback updating(m_updating, true);
    Indices items;
    for (const QModelIndex& index : selectedIndexes()) {
        if (index.row() != kSceneRow)
            items.push_back(itemOfRow(index.row()));
    }
    std::ranges::sort(items);
    m_document.selectItems(items);
}

} // namespace triptych::bowling
