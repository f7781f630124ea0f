#include "editor/bowling/course/panels/course_outline.h"

#include "core/bowling/modelling/mesh_selection.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QSet>

namespace triptych::bowling {
namespace {

enum Column { NameColumn, HiddenColumn, LockedColumn };
constexpr int kPartRole = Qt::UserRole;

} // namespace

CourseOutline::CourseOutline(CourseDocument& document) : m_document(document) {
    describe(this, "outline", tr("Parts"), tr("The parts of the course. Double-click a name to change it."));
    setColumnCount(3);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(22);
    header()->setDefaultSectionSize(22);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &CourseOutline::selectInDocument);
    connect(this, &QTreeWidget::itemChanged, this, &CourseOutline::rename);
    connect(this, &QTreeWidget::itemClicked, this, &CourseOutline::toggle);
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column == NameColumn)
            editItem(item);
    });
    document.onChange(Change::Text | Change::Selection, this, &CourseOutline::followCourse);
    followCourse();
}

void CourseOutline::followCourse() {
    const QScopedValueRollback following(m_following, true);
    std::vector<Row> rows;
    for (const Part& part : m_document.course().parts)
        rows.push_back({part.kind, part.title(), part.group, part.hidden, part.locked});
    if (std::exchange(m_rows, rows) != rows)
        fill();
    followSelection();
}

void CourseOutline::decorate(QTreeWidgetItem* item, const Row& row) {
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    item->setText(NameColumn, row.title);
    item->setToolTip(NameColumn, plainToolTip(row.title));
    item->setIcon(HiddenColumn, row.hidden ? icon("hidden") : icon("shown", Tone::Quiet));
    item->setToolTip(HiddenColumn,
                     row.hidden ? tr("Hidden in this view. Click to show.") : tr("Click to hide in this view."));
    item->setIcon(LockedColumn, row.locked ? icon("lock") : icon("unlocked", Tone::Quiet));
    item->setToolTip(LockedColumn, row.locked ? tr("Locked. Click to unlock.") : tr("Click to lock against dragging."));
}

void CourseOutline::fill() {
    QSet<QString> folded;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        if (topLevelItem(index)->childCount() > 0 && !topLevelItem(index)->isExpanded())
            folded << topLevelItem(index)->text(NameColumn);
    }
    clear();
    QHash<QString, std::pair<QTreeWidgetItem*, Row>> groups;
    for (int number = 0; const Row& row : m_rows) {
        if (!row.group.isEmpty() && !groups.contains(row.group))
            groups[row.group] = {new QTreeWidgetItem(this), {.title = row.group, .hidden = true, .locked = true}};
        auto* item = row.group.isEmpty() ? new QTreeWidgetItem(this) : new QTreeWidgetItem(groups[row.group].first);
        if (!row.group.isEmpty()) {
            groups[row.group].second.hidden &= row.hidden;
            groups[row.group].second.locked &= row.locked;
        }
        item->setData(NameColumn, kPartRole, number++);
        item->setIcon(NameColumn, icon(iconOf(row.kind)));
        decorate(item, row);
    }
    for (const auto& [item, row] : std::as_const(groups)) {
        item->setIcon(NameColumn, icon("group"));
        decorate(item, row);
        item->setExpanded(!folded.contains(row.title));
    }
    setRootIsDecorated(!groups.isEmpty());
}

Indices CourseOutline::partsOf(const QTreeWidgetItem* item) const {
    Indices parts;
    for (int child = 0; child < item->childCount(); ++child)
        parts.push_back(item->child(child)->data(NameColumn, kPartRole).toInt());
    return parts.empty() ? Indices{item->data(NameColumn, kPartRole).toInt()} : parts;
}

void CourseOutline::followSelection() {
    const Indices& selected = m_document.selectedItems();
    QItemSelection wanted;
    const auto addIfSelected = [&](QTreeWidgetItem* item) {
        if (std::ranges::includes(selected, partsOf(item)))
            wanted.select(indexFromItem(item), indexFromItem(item, LockedColumn));
    };
    for (int index = 0; index < topLevelItemCount(); ++index) {
        addIfSelected(topLevelItem(index));
        for (int child = 0; child < topLevelItem(index)->childCount(); ++child)
            addIfSelected(topLevelItem(index)->child(child));
    }
    selectionModel()->select(wanted, QItemSelectionModel::ClearAndSelect);
    if (!wanted.isEmpty() && !hasFocus())
        selectionModel()->setCurrentIndex(wanted.front().topLeft(), QItemSelectionModel::NoUpdate);
}

void CourseOutline::selectInDocument() {
    if (m_following)
        return;
    Indices parts;
    for (const QTreeWidgetItem* item : selectedItems())
        parts = combined(parts, partsOf(item), Combine::Add);
    m_document.selectItems(parts);
}

void CourseOutline::renameSelected() {
    QTreeWidgetItem* item = currentItem() && currentItem()->isSelected() ? currentItem() : selectedItems().value(0);
    if (item)
        editItem(item);
}

/// The change fills the list anew, so it waits until the list has dealt with the item.
void CourseOutline::changeParts(const QString& stepName, const Indices& parts,
                                const std::function<void(Part&)>& alter) {
    const auto run = [=, this, before = m_document.text()] {
        if (m_document.text() == before)
            m_document.rearrange(stepName, [&](Course& course, CourseSelection&) {
                for (const int part : parts)
                    alter(course.parts[part]);
            });
    };
    QMetaObject::invokeMethod(this, run, Qt::QueuedConnection);
}

void CourseOutline::rename(QTreeWidgetItem* item) {
    if (m_following)
        return;
    const QString name = item->text(NameColumn).trimmed();
    // An empty name may change nothing in the course, and must still give way to the part's title.
    m_rows.clear();
    changeParts(tr("Rename"), partsOf(item),
                [name, isGroup = item->childCount() > 0](Part& part) { (isGroup ? part.group : part.name) = name; });
}

void CourseOutline::toggle(QTreeWidgetItem* item, int column) {
    if (column == NameColumn)
        return;
    bool Part::* const flag = column == HiddenColumn ? &Part::hidden : &Part::locked;
    const Indices parts = partsOf(item);
    const bool on = !std::ranges::all_of(parts, [&](int part) { return m_document.course().parts[part].*flag; });
    changeParts(column == HiddenColumn ? tr("Hide") : tr("Lock"), parts, [=](Part& part) { part.*flag = on; });
}

} // namespace triptych::bowling
