#include "editor/shell/project/project_model.h"

#include "editor/shell/look/plain_text.h"
#include "editor/shell/project/row_words.h"

#include <QFileInfo>
#include <QMimeData>

namespace triptych {
namespace {

/// It is not a list of URLs, which a file manager would take, and move with no reference mended.
const QString kPathsType = "application/x-triptych-project-paths";
constexpr QChar kPathSeparator(u'\0');

} // namespace

ProjectModel::ProjectModel(const Project& project, QObject* parent)
    : QAbstractItemModel(parent), m_project(project), m_rows{{project.folder()}} {
    connect(&project, &Project::listed, this, &ProjectModel::rebuild);
    rebuild();
}

void ProjectModel::setFilter(const TreeFilter& filter) {
    m_filter = filter;
    rebuild();
}

void ProjectModel::rebuild() {
    std::vector<TreeRow> rows = treeOf(m_project, m_filter);
    if (rows == m_rows)
        return;
    beginResetModel();
    m_rows = std::move(rows);
    m_rowOfPath.clear();
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        if (m_rows[row].level < 0)
            m_rowOfPath.insert(m_rows[row].path, row);
    }
    endResetModel();
}

QModelIndex ProjectModel::indexOfRow(int row) const {
    return row <= 0 ? QModelIndex() : createIndex(m_rows[row].place, 0, static_cast<quintptr>(row));
}

QModelIndex ProjectModel::indexOf(const LevelAddress& address) const {
    const int row = m_rowOfPath.value(address.path);
    if (row == 0 || address.level < 0)
        return indexOfRow(row);
    const std::vector<int>& levels = m_rows[row].children;
    const auto found = std::ranges::find(levels, address.level, [this](int each) { return m_rows[each].level; });
    return found == levels.end() ? QModelIndex() : indexOfRow(*found);
}

QModelIndex ProjectModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOfRow(rowAt(parent).children[row]) : QModelIndex();
}

QModelIndex ProjectModel::parent(const QModelIndex& index) const {
    return indexOfRow(rowAt(index).parent);
}

int ProjectModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(rowAt(parent).children.size());
}

QVariant ProjectModel::data(const QModelIndex& index, int role) const {
    const TreeRow& row = rowAt(index);
    // For a moment after a new listing, the rows are still those of the old one.
    if (!index.isValid() || (!row.isFolder() && m_project.indexOf(row.path) != row.file))
        return {};
    switch (role) {
    case Qt::DisplayRole: return nameOfRow(m_project, row);
    case Qt::AccessibleDescriptionRole: return describeRow(m_project, row);
    case Qt::ToolTipRole: return plainToolTip(nameOfRow(m_project, row) + '\n' + describeRow(m_project, row));
    default: return {};
    }
}

Qt::ItemFlags ProjectModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    const Qt::ItemFlags usual = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    return rowAt(index).level >= 0 ? usual | Qt::ItemNeverHasChildren
                                   : usual | Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled;
}

QStringList ProjectModel::mimeTypes() const {
    return {kPathsType};
}

QMimeData* ProjectModel::mimeData(const QModelIndexList& indexes) const {
    QStringList paths;
    for (const QModelIndex& index : indexes)
        paths << rowAt(index).path;
    auto* data = new QMimeData;
    data->setData(kPathsType, paths.join(kPathSeparator).toUtf8());
    return data;
}

bool ProjectModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                const QModelIndex& parent) {
    const TreeRow& target = rowAt(parent);
    QStringList paths = QString::fromUtf8(data->data(kPathsType)).split(kPathSeparator, Qt::SkipEmptyParts);
    // Another window's project is mended by that window.
    paths.removeIf([&](const QString& path) { return !m_rowOfPath.contains(path) || path == target.path; });
    if (!paths.isEmpty())
        emit dropped(paths, target.isFolder() ? target.path : QFileInfo(target.path).path());
    return false;
}

} // namespace triptych
