#include "core/colorban/solver/general/shortener.h"

#include "core/colorban/solver/search/release.h"
#include "core/colorban/solver/search/replay.h"

namespace triptych::colorban::solver {
namespace {

/// The first round is small, so that plain detours are mended at once.
constexpr std::size_t kFirstPositionsPerMove = 4;

} // namespace

Shortener::Shortener(BestSolution& best, StepTableCache& cache, const WorkMeter& limits)
    : Search(limits), m_start(best.start()), m_cache(cache), m_best(best), m_limits(limits),
      m_walksMatter(Successors::walksMatter(m_start)), m_successors(m_start, false, meter()),
      m_estimator(m_start, cache, meter()), m_wanted(kFirstPositionsPerMove * best.moves().size()) {
    beginRound();
}

Outcome Shortener::advance() {
    if (m_inside)
        return searchInside();
    if (m_nextToGather < m_near->size() && m_near->size() < m_wanted)
        gather();
    else
        m_inside = std::make_unique<ExactSearch>(m_start, m_cache, m_best.metric(), m_limits, m_near.get());
    return Outcome::Searching;
}

std::size_t Shortener::bytes() const {
    return m_estimator.bytes() + m_near->bytes() + (m_inside ? m_inside->bytes() : 0);
}

void Shortener::beginRound() {
    m_earlierPositions += m_near ? m_near->size() : 0;
    release(std::move(m_inside));
    release(std::move(m_near));
    m_near = std::make_unique<PositionTable>(m_successors.codec().words());
    m_nextToGather = 0;
    std::vector<Word> key = m_successors.startKey();
    m_near->insert(key);
    Engine engine = m_start;
    const std::vector<Move> moves = m_best.moves();
    for (std::size_t i = 0; i < moves.size() && !meter().mustStop(); ++i) {
        engine.move(moves[i]);
        if (!m_walksMatter && engine.met() == Engine::kNobody)
            continue;
        m_successors.codec().encode(engine.positions(), key);
        m_near->insert(key);
        meter().spend(engine.moverCount());
    }
}

void Shortener::gather() {
    m_successors.load(m_near->key(m_nextToGather++));
    m_successors.clear();
    m_successors.addInteractions(0);
    if (m_walksMatter)
        m_successors.addWalks(0);
    for (std::size_t i = 0; i < m_successors.children().size() && !meter().mustStop(); ++i) {
        const Key key = m_successors.key(i);
        if (!m_near->find(key) && m_estimator.estimate(key))
            m_near->insert(key);
    }
}

Outcome Shortener::searchInside() {
    const std::int64_t before = m_inside->meter().work();
    const Outcome outcome = m_inside->advance();
    meter().spend(m_inside->meter().work() - before);
    if (const std::optional<StopReason> reason = m_inside->meter().stopReason())
        meter().stop(*reason);
    if (outcome != Outcome::Solved || meter().mustStop())
        return Outcome::Searching;
    if (m_nextToGather == m_near->size())
        return Outcome::Solved;
    if (!m_best.offer(movesOf(m_start, m_inside->solution())))
        m_wanted *= 2;
    beginRound();
    return Outcome::Searching;
}

} // namespace triptych::colorban::solver
