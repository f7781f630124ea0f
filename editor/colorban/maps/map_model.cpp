#include "editor/colorban/maps/map_model.h"

#include "editor/shell/look/plain_text.h"

namespace triptych::colorban {

QString nameOfMap(const Collection& collection, int index) {
    const QString title = collection.map(index).title.simplified();
    return title.isEmpty() ? collection.keyOf(index) : title;
}

MapModel::MapModel(CollectionDocument& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {
    connect(&document, &Document::problemsChanged, this, &MapModel::countProblems);
    list();
}

void MapModel::search(const QString& words) {
    m_words = words.simplified().split(' ', Qt::SkipEmptyParts);
    list();
}

void MapModel::list() {
    const Collection& collection = m_document.collection();
    std::vector<int> maps;
    for (int index = 0; index < collection.size(); ++index) {
        const auto matches = [&](const QString& word) {
            const Map& map = collection.map(index);
            return word.toInt() == index + 1 ||
                   QStringList{map.title, map.key, map.credit("author")}.join(' ').contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(m_words, matches))
            maps.push_back(index);
    }
    if (maps == m_maps) {
        touchAll();
        return;
    }
    beginResetModel();
    m_maps = std::move(maps);
    endResetModel();
}

void MapModel::countProblems() {
    m_problems.clear();
    for (const Problem& problem : m_document.problems())
        ++m_problems[problem.place.item][static_cast<size_t>(problem.severity)];
    touchAll();
}

void MapModel::touchAll() {
    if (!m_maps.empty())
        emit dataChanged(index(0), index(rowCount({}) - 1));
}

QModelIndex MapModel::indexOfMap(int map) const {
    const auto found = std::ranges::lower_bound(m_maps, map);
    return found != m_maps.end() && *found == map ? index(static_cast<int>(found - m_maps.begin())) : QModelIndex();
}

int MapModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_maps.size());
}

QVariant MapModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const int map = mapAt(index.row());
    const Collection& collection = m_document.collection();
    if (map >= collection.size())
        return {};
    const auto count = [&](Severity severity) { return m_problems.value(map)[static_cast<size_t>(severity)]; };
    switch (role) {
    case Qt::DisplayRole: return nameOfMap(collection, map);
    case Qt::ToolTipRole:
        return plainToolTip(nameOfMap(collection, map) + '\n' + tr("%n error(s)", nullptr, count(Severity::Error)) +
                            '\n' + tr("%n warning(s)", nullptr, count(Severity::Warning)));
    case Number: return map + 1;
    case Errors: return count(Severity::Error);
    case Warnings: return count(Severity::Warning);
    case Borrows: return collection.map(map).borrowsBoard();
    default: return {};
    }
}

Qt::ItemFlags MapModel::flags(const QModelIndex& index) const {
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled;
}

} // namespace triptych::colorban
