#include "editor/colorban/solving/solution_table.h"

#include "core/colorban/difficulty/wording.h"
#include "core/colorban/results/result_store.h"
#include "core/progress/progress_store.h"
#include "editor/colorban/maps/map_model.h"
#include "editor/shell/look/plain_text.h"

namespace triptych::colorban {
namespace {

/// Sorts the levels from the easiest to the hardest, and then those that are not rated, not decided, and lost.
double rankOf(const SolveResult& result) {
    const Verdict verdict = result.solution.verdict;
    return result.rating.difficulty.value_or(verdict == Verdict::Solved    ? 101
                                             : verdict == Verdict::Unknown ? 102
                                                                           : 103);
}

} // namespace

SolutionTable::SolutionTable(CollectionDocument& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document) {
    document.onChange(Change::Text | Change::OtherFiles, this,
                      [this](const Change& change) { followDocument(change.has(Change::OtherFiles)); });
}

void SolutionTable::setWanted(bool wanted) {
    if (std::exchange(m_isWanted, wanted) != wanted)
        followDocument(true);
}

void SolutionTable::followDocument(bool rulesMayDiffer) {
    m_recalling.cancel();
    // With no rows while no one looks, an edit costs nothing here.
    const Collection now = m_isWanted ? m_document.collection() : Collection();
    rulesMayDiffer = rulesMayDiffer || now.hasOnlyPlainMaps() != m_seen.hasOnlyPlainMaps() ||
                     (now.envelope() != m_seen.envelope() && (now.envelope()->exists() || m_seen.envelope()->exists()));
    QHash<const Map*, Entry> entries;
    for (int map = 0; map < now.size(); ++map) {
        Entry entry = m_entries.value(&now.map(map), {now.sharedMap(map), {}, true});
        entry.isStale = entry.isStale || rulesMayDiffer || now.map(map).borrowsBoard();
        entries.insert(&now.map(map), entry);
    }
    const bool hasOtherRows = now.size() != m_seen.size();
    if (hasOtherRows)
        beginResetModel();
    m_seen = now;
    m_entries = std::move(entries);
    if (hasOtherRows)
        endResetModel();
    touchAll();
    recall();
}

void SolutionTable::recall() {
    std::vector<int> stale;
    for (int map = 0; map < m_seen.size(); ++map) {
        if (m_entries[&m_seen.map(map)].isStale)
            stale.push_back(map);
    }
    if (stale.empty())
        return;
    m_recalling.start([snapshot = m_document.snapshot(), stale, &store = ProgressStore::instance()](
                          const std::stop_token& stop) { return recallResults(store, snapshot, stale, stop); },
                      [this, stale](std::vector<std::optional<SolveResult>> results) {
                          for (size_t nth = 0; nth < stale.size(); ++nth) {
                              if (Entry& entry = m_entries[&m_seen.map(stale[nth])];
                                  std::exchange(entry.isStale, false))
                                  entry.result = std::move(results[nth]);
                          }
                          touchAll();
                      });
}

void SolutionTable::record(int map, const Level& solved, const SolveResult& result) {
    const Level level = map < m_seen.size() ? m_document.snapshot().level(map) : Level();
    if (map < m_seen.size() && level.board == solved.board && level.game == solved.game) {
        m_entries.insert(&m_seen.map(map), {m_seen.sharedMap(map), result});
        emit dataChanged(index(map, 0), index(map, ColumnCount - 1));
        return;
    }
    // The level has moved or changed since the search began, so only the store can tell whose result this is.
    for (Entry& entry : m_entries)
        entry.isStale = entry.isStale || !entry.result;
    recall();
}

void SolutionTable::touchAll() {
    if (m_seen.size() > 0)
        emit dataChanged(index(0, 0), index(m_seen.size() - 1, ColumnCount - 1));
}

const SolveResult* SolutionTable::resultOf(int map) const {
    const auto entry = m_entries.constFind(&m_seen.map(map));
    return entry != m_entries.cend() && entry->result ? &*entry->result : nullptr;
}

DifficultyCurve SolutionTable::curve() const {
    DifficultyCurve curve;
    curve.reserve(m_seen.size());
    for (int map = 0; map < m_seen.size(); ++map)
        curve.push_back(resultOf(map) ? resultOf(map)->rating.difficulty : std::nullopt);
    return curve;
}

QVariant SolutionTable::valueOf(int map, int column) const {
    if (column == Number || column == Title)
        return column == Number ? QVariant(map + 1) : nameOfMap(m_seen, map);
    const SolveResult* result = resultOf(map);
    if (!result)
        return {};
    const Solution& solution = result->solution;
    const auto ifSolved = [&](int figure) { return solution.verdict == Verdict::Solved ? figure : QVariant(); };
    switch (column) {
    case Outcome:
        return result->rating.difficulty                 ? difficultyText(result->rating)
               : solution.verdict == Verdict::Solved     ? tr("Can be won")
               : solution.verdict == Verdict::Unsolvable ? tr("Cannot be won")
                                                         : tr("Not decided");
    case MoveCount: return ifSolved(result->figures.moves);
    case PushCount: return ifSolved(result->figures.pushes);
    case BoxLines: return ifSolved(result->figures.boxLines);
    case BoxChanges: return ifSolved(result->figures.boxChanges);
    case Positions: return static_cast<qulonglong>(solution.positions);
    default: return std::round(solution.seconds * 1000) / 1000;
    }
}

QVariant SolutionTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const SolveResult* result = resultOf(index.row());
    if (role == Qt::TextAlignmentRole && index.column() >= MoveCount)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ToolTipRole && result) {
        QStringList lines{result->sentence(m_document.isSokoban()),
                          result->solution.moves.empty() ? QString() : figuresText(result->figures),
                          tr("%1 positions, %2 s")
                              .arg(QLocale().toString(static_cast<qulonglong>(result->solution.positions)),
                                   QLocale().toString(result->solution.seconds, 'f', 1))};
        lines.removeAll(QString());
        return plainToolTip(lines.join('\n'));
    }
    if (role == kSortRole && index.column() == Outcome)
        return result ? rankOf(*result) : QVariant();
    return role == Qt::DisplayRole || role == kSortRole ? valueOf(index.row(), index.column()) : QVariant();
}

QVariant SolutionTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole && section >= MoveCount)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return (QStringList{"#", m_document.say(tr("Map"), tr("Level")), tr("Difficulty")} +
            figureHeadings(m_document.words()) + QStringList{tr("Seconds"), tr("Positions")})
        .value(section);
}

} // namespace triptych::colorban
