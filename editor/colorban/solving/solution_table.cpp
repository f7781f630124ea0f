#include "editor/colorban/solving/solution_table.h"

#include "core/colorban/difficulty/wording.h"
#include "editor/colorban/maps/map_model.h"
#include "editor/shell/look/plain_text.h"

namespace triptych::colorban {

std::size_t SolutionTable::fingerprintOf(const Level& level) {
    const std::span<const Cell> cells = level.board.cells.cells();
    return qHashMulti(qHashBits(cells.data(), cells.size_bytes()), level.board.cells.width(), level.board.walled,
                      level.game.key, level.fault());
}

SolutionTable::SolutionTable(CollectionDocument& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document) {
    document.onChange(Change::Text, this, &SolutionTable::followEdit);
    document.onChange(Change::OtherFiles, this, [this] {
        reset();
        emit outdated();
    });
}

void SolutionTable::reset() {
    beginResetModel();
    m_seen = m_document.collection();
    m_rows.clear();
    m_findings.clear();
    endResetModel();
}

void SolutionTable::record(Finding finding) {
    if (m_rows.empty()) {
        beginResetModel();
        m_rows.resize(m_seen.size());
        endResetModel();
    }
    const auto shared = std::make_shared<const Finding>(std::move(finding));
    m_findings.insert(shared->fingerprint, shared);
    if (Row& row = m_rows[shared->map]; row.fingerprint.value_or(shared->fingerprint) == shared->fingerprint)
        row = {shared->fingerprint, shared};
    emit dataChanged(index(shared->map, 0), index(shared->map, ColumnCount - 1));
}

void SolutionTable::followEdit() {
    const Collection& now = m_document.collection();
    const bool hasSameEnvelope =
        now.envelope() == m_seen.envelope() || !(now.envelope()->exists() || m_seen.envelope()->exists());
    if (m_rows.empty() || now.size() != m_seen.size() || !hasSameEnvelope) {
        reset();
        emit outdated();
        return;
    }
    const Collection before = std::exchange(m_seen, now);
    for (int map = 0; map < now.size(); ++map) {
        if (before.sharedMap(map) != now.sharedMap(map) || now.map(map).borrowsBoard()) {
            const std::size_t fingerprint = fingerprintOf(m_document.snapshot().level(map));
            m_rows[map] = {fingerprint, m_findings.value(fingerprint)};
        }
    }
    emit dataChanged(index(0, 0), index(now.size() - 1, ColumnCount - 1));
}

std::vector<std::pair<int, Solution>> SolutionTable::solutions() const {
    std::vector<std::pair<int, Solution>> found;
    for (int map = 0; map < std::ssize(m_rows); ++map) {
        if (m_rows[map].finding)
            found.emplace_back(map, m_rows[map].finding->solution);
    }
    return found;
}

DifficultyCurve SolutionTable::curve() const {
    DifficultyCurve curve;
    curve.reserve(m_rows.size());
    for (const Row& row : m_rows)
        curve.push_back(row.finding ? row.finding->rating.difficulty : std::nullopt);
    return curve;
}

QVariant SolutionTable::valueOf(int map, int column) const {
    const Row& row = m_rows[map];
    if (column == Number || column == Title)
        return column == Number ? QVariant(map + 1) : nameOfMap(m_seen, map);
    if (!row.finding)
        return column == Outcome && row.fingerprint ? tr("Changed since") : QVariant();
    const Solution& solution = row.finding->solution;
    const bool solved = solution.verdict == Verdict::Solved;
    switch (column) {
    case Outcome:
        return solved                                    ? tr("Can be won")
               : solution.verdict == Verdict::Unsolvable ? tr("Cannot be won")
                                                         : tr("Not decided");
    case Difficulty: return difficultyText(row.finding->rating);
    case MoveCount: return solved ? solution.counts.moves : QVariant();
    case PushCount: return solved ? solution.counts.interactions : QVariant();
    case Positions: return static_cast<qulonglong>(solution.positions);
    default: return std::round(solution.seconds * 1000) / 1000;
    }
}

QVariant SolutionTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Finding* finding = m_rows[index.row()].finding.get();
    if (role == Qt::TextAlignmentRole && index.column() >= MoveCount)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ToolTipRole && finding)
        return plainToolTip(finding->sentence);
    if (role == kSortRole && index.column() == Difficulty)
        return finding ? finding->rating.difficulty.value_or(-1) : -1;
    return role == Qt::DisplayRole || role == kSortRole ? valueOf(index.row(), index.column()) : QVariant();
}

QVariant SolutionTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{"#",         tr("Map"),    tr("Result"),    tr("Difficulty"),
                       tr("Moves"), tr("Pushes"), tr("Positions"), tr("Seconds")}
        .value(section);
}

} // namespace triptych::colorban
