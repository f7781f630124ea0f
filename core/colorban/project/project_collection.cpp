#include "core/colorban/project/project_collection.h"

#include "core/colorban/checks/checks.h"
#include "core/colorban/convert/convert.h"
#include "core/colorban/identity/level_key.h"
#include "core/colorban/references/references.h"
#include "core/colorban/solver/store/judge.h"
#include "core/text/tr.h"

namespace triptych::colorban {
namespace {

/// The positions that the solver may store for one map. The quick count takes some hundredths of a second.
constexpr size_t kQuickPositions = 3'000;
constexpr size_t kThoroughPositions = 300'000;

std::optional<Slc> slcIn(const Source& source) {
    const QByteArray start = source.text.slice({0, std::min<qsizetype>(source.text.size(), 4096)});
    return looksLikeSlc(start) ? std::optional(readSlc(source)) : std::nullopt;
}

} // namespace

ProjectCollection::ProjectCollection(LevelFile file)
    : m_file(std::move(file)), m_slc(slcIn(m_file.source)),
      m_collection(m_slc ? Text(importSlc(*m_slc)) : m_file.source.text) {}

const CollectionSnapshot& ProjectCollection::snapshot() const {
    std::call_once(
        m_made, [this] { m_snapshot = std::make_unique<CollectionSnapshot>(m_collection, m_file.path, m_file.files); });
    return *m_snapshot;
}

QStringList ProjectCollection::titles() const {
    QStringList titles;
    titles.reserve(m_collection.size());
    for (int index = 0; index < m_collection.size(); ++index) {
        const QString title = m_collection.map(index).title.simplified();
        titles << (title.isEmpty() ? m_collection.map(index).key : title);
    }
    return titles;
}

References ProjectCollection::references() const {
    return m_slc ? References() : referencesIn(m_collection, m_file.path);
}

Problems ProjectCollection::check(const std::stop_token& stop) const {
    Problems problems = colorban::check(snapshot(), stop);
    if (!m_slc)
        return problems;
    // The checks have seen the imported text, so each problem goes to its level's line of the XML.
    const Text& xml = m_file.source.text;
    for (Problem& problem : problems) {
        const bool hasLevel = problem.place.item >= 0 && problem.place.item < std::ssize(m_slc->levels);
        const qint64 line = hasLevel ? m_slc->levels[problem.place.item].line : 1;
        problem.span = xml.lineSpan(std::clamp<qint64>(line, 1, xml.lineCount()) - 1);
    }
    append(problems, problemsOfSlc(*m_slc, xml));
    return problems;
}

QByteArray ProjectCollection::verdictKey(int level) const {
    const Level map = level < 0 ? Level() : snapshot().level(level);
    if (level < 0 || !map.fault().isEmpty())
        return {};
    return "map " + storedMoves(snapshot(), level).join(' ') + '\n' + levelKey(map.board, map.game);
}

LevelVerdict ProjectCollection::judge(int level, Effort effort, const std::stop_token& stop) const {
    using enum LevelVerdict::Grade;
    if (level < 0)
        return {.isFinal = true};
    const Level map = snapshot().level(level);
    if (!map.fault().isEmpty())
        return {Bad, Tr::tr("Cannot be played"), true};
    const SolveOptions options = workLimited(effort == Effort::Quick ? kQuickPositions : kThoroughPositions);
    const Verdict verdict = bestWinner(map.board, map.game, storedMoves(snapshot(), level)) >= 0
                                ? Verdict::Solved
                                : solve(Engine(map.board, map.game), options, stop).verdict;
    if (verdict == Verdict::Unknown)
        return {Undecided, Tr::tr("Not decided")};
    return verdict == Verdict::Solved ? LevelVerdict{Good, Tr::tr("Can be won"), true}
                                      : LevelVerdict{Bad, Tr::tr("Cannot be won"), true};
}

} // namespace triptych::colorban
