#include "editor/colorban/maps/map_model.h"

#include "editor/shell/look/plain_text.h"

namespace triptych::colorban {

QString nameOfMap(const Collection& collection, int index) {
    QString title = collection.map(index).title.simplified();
    if (!title.isEmpty())
        return title;
    return collection.map(index).isPlain() ? MapModel::tr("Level %1").arg(index + 1) : collection.keyOf(index);
}

MapModel::MapModel(CollectionDocument& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document), m_survey(new LiveSurvey(document, this)) {
    connect(m_survey, &LiveSurvey::changed, this, &MapModel::list);
    connect(&document, &Document::problemsChanged, this, &MapModel::countProblems);
    list();
}

void MapModel::setQuery(const LevelQuery& query) {
    m_query = query;
    list();
}

void MapModel::list() {
    std::vector<int> maps = listLevels(m_document.collection(), m_survey->survey(), m_query);
    if (maps == m_maps) {
        touchAll();
    } else {
        beginResetModel();
        m_maps = std::move(maps);
        endResetModel();
    }
    emit listed();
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
    const auto found = std::ranges::find(m_maps, map);
    return found != m_maps.end() ? index(static_cast<int>(found - m_maps.begin())) : QModelIndex();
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
    switch (role) {
    case Qt::DisplayRole: return nameOfMap(collection, map);
    case Qt::ToolTipRole: return plainToolTip(toolTipOf(map));
    case Number: return map + 1;
    case Errors: return countOf(map, Severity::Error);
    case Warnings: return countOf(map, Severity::Warning);
    case Borrows: return collection.map(map).borrowsBoard();
    case Figures: {
        const LevelFacts* facts = m_survey->survey().factsAt(collection, map);
        const auto best = m_query.sortKey == SortKey::Pushes ? &LevelFacts::fewestPushes : &LevelFacts::fewestMoves;
        return facts && facts->*best ? shortFiguresText(*(facts->*best)) : QString();
    }
    case SortValue: return sortValueOf(map);
    default: return {};
    }
}

/// Returns what the list is sorted by, where the row would not show it otherwise.
QString MapModel::sortValueOf(int map) const {
    const LevelFacts* facts = m_survey->survey().factsAt(m_document.collection(), map);
    if (m_query.sortKey == SortKey::Author)
        return authorOf(m_document.collection(), map).simplified();
    if (facts && m_query.sortKey == SortKey::Size)
        return QString("%1 × %2").arg(facts->size.width()).arg(facts->size.height());
    return facts && m_query.sortKey == SortKey::Boxes ? tr("%n box(es)", nullptr, facts->boxes) : QString();
}

QString MapModel::toolTipOf(int map) const {
    const Collection& collection = m_document.collection();
    QStringList lines{nameOfMap(collection, map), authorOf(collection, map)};
    if (const LevelFacts* facts = m_survey->survey().factsAt(collection, map)) {
        lines << QString("%1 × %2 · ").arg(facts->size.width()).arg(facts->size.height()) +
                     tr("%n box(es)", nullptr, facts->boxes);
        if (facts->fewestMoves)
            lines << figuresText(*facts->fewestMoves);
        if (facts->fewestPushes && facts->fewestPushes != facts->fewestMoves)
            lines << figuresText(*facts->fewestPushes);
    }
    if (const int errors = countOf(map, Severity::Error); errors > 0)
        lines << tr("%n error(s)", nullptr, errors);
    if (const int warnings = countOf(map, Severity::Warning); warnings > 0)
        lines << tr("%n warning(s)", nullptr, warnings);
    lines.removeAll(QString());
    return lines.join('\n');
}

Qt::ItemFlags MapModel::flags(const QModelIndex& index) const {
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled;
}

} // namespace triptych::colorban
