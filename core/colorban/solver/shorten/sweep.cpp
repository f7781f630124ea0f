#include "core/colorban/solver/shorten/sweep.h"

#include <bit>
#include <limits>

namespace triptych::colorban::solver {
namespace {

/// A state may leave out this many of the guide's lines at once, to where the guide catches up with it.
constexpr int kMostLinesAhead = 24;
/// Few positions have all boxes where the guide has them, and only the best of those matter.
constexpr int kWidthWithGuide = 4;
/// What looking at a candidate costs, in units of work.
constexpr int kWorkPerCandidate = 6;
constexpr std::int64_t kNoLimit = std::numeric_limits<std::int64_t>::max();

} // namespace

Sweep::Sweep(const SokobanLevel& level, Guide guide, const BoxOutlook& outlook, const SweepSettings& settings,
             WorkMeter& meter)
    : m_level(level), m_guide(std::move(guide)), m_outlook(outlook), m_settings(settings), m_meter(meter),
      m_progress(std::int64_t(settings.progress * double(settings.prices.push))),
      m_nearness(std::int64_t(settings.nearness * double(settings.prices.walk))),
      m_ageing(std::int64_t(settings.ageing * double(settings.prices.push))),
      m_debt(std::int64_t(settings.debt * double(settings.prices.push))), m_emptyFloor(level, {}),
      m_walker(level, m_guide.firstBoxes()), m_arrivals(kMostLinesAhead + 1),
      m_seen(std::bit_ceil(4U * unsigned(settings.width * settings.boxes + kWidthWithGuide))),
      m_best{.hero = m_guide.firstHero(), .last = {-1, {}}} {}

void Sweep::advance() {
    openStage();
    // The guide's own position goes first and always, so the sweep cannot end worse than the guide.
    const State known = m_best;
    m_best.cost = kNoLimit;
    isNew(known);
    expand(known);

    std::array<int, Difference::kMostBoxes + 1> room{};
    room.fill(m_settings.width);
    room[0] = kWidthWithGuide + m_settings.width / 16;
    for (bool goesOn = true; goesOn && !m_meter.mustStop();) {
        goesOn = false;
        for (int boxes = m_settings.boxes; boxes >= 0; --boxes) {
            std::vector<Candidate>& heap = m_candidates[boxes];
            if (room[boxes] == 0 || heap.empty())
                continue;
            goesOn = true;
            std::pop_heap(heap.begin(), heap.end());
            const Candidate candidate = heap.back();
            heap.pop_back();
            room[boxes] -= int(tryCandidate(candidate));
            if (room[boxes] == 0)
                m_worstRank[boxes] = -kNoLimit;
        }
    }

    arrivals(m_stage).clear();
    if (m_stage < std::ssize(m_guide.lines())) {
        m_walker.toggle(m_guide.lines()[m_stage].from);
        m_walker.toggle(m_guide.lines()[m_stage].to);
    }
    ++m_stage;
}

std::vector<BoxStep> Sweep::pushes() const {
    std::vector<BoxLine> lines;
    for (TrailEntry entry = m_best.last; entry.before >= 0; entry = m_trail[entry.before])
        lines.push_back(entry.line);
    std::ranges::reverse(lines);
    lines.insert(lines.end(), m_guide.lines().begin() + m_bestStage, m_guide.lines().end());
    return m_guide.pushesOf(lines);
}

std::size_t Sweep::bytes() const {
    std::size_t bytes = m_trail.size() * sizeof(TrailEntry) + m_seen.size() * sizeof(Seen);
    for (const std::vector<State>& states : m_arrivals)
        bytes += states.capacity() * sizeof(State);
    for (const std::vector<Candidate>& heap : m_candidates)
        bytes += heap.capacity() * sizeof(Candidate);
    return bytes;
}

void Sweep::openStage() {
    m_goal = m_stage < std::ssize(m_guide.lines()) ? m_guide.heroBefore(m_guide.lines()[m_stage]) : m_level.hero;
    m_emptyFloor.walk(m_goal, m_level.wall(), 0);
    const std::vector<State>& states = arrivals(m_stage);
    m_meter.spend(m_level.size() + kWorkPerCandidate * std::ssize(states));
    for (std::vector<Candidate>& heap : m_candidates)
        heap.clear();
    for (int index = 0; index < std::ssize(states); ++index) {
        const State& state = states[index];
        m_candidates[state.difference.boxes()].push_back({rankOf(state.cost + state.handicap, state.hero), index});
    }
    for (int boxes = 0; boxes <= m_settings.boxes; ++boxes) {
        std::vector<Candidate>& heap = m_candidates[boxes];
        // Some candidates will turn out to be the same position, so more are kept than there is room for.
        const int kept = m_settings.width + m_settings.width / 4;
        m_worstRank[boxes] = kNoLimit;
        if (std::ssize(heap) > kept) {
            std::ranges::nth_element(heap, heap.begin() + kept, {}, &Candidate::rank);
            m_worstRank[boxes] = heap[kept].rank;
            heap.resize(kept);
        }
        std::make_heap(heap.begin(), heap.end());
    }
}

// Returns whether the candidate took up room in the beam.
bool Sweep::tryCandidate(const Candidate& candidate) {
    m_meter.spend(2 * kWorkPerCandidate);
    const State& origin = arrivals(m_stage)[candidate.state];
    State state = origin;
    if (candidate.line.length > 0) {
        state = after(origin, candidate.line, candidate.walk);
        state.difference.add(candidate.line);
        if (state.difference.boxes() < origin.difference.boxes())
            state.handicap = state.handicap * state.difference.boxes() / origin.difference.boxes();
    }
    if (!isNew(state))
        return false;
    for (const FloorCell cell : state.difference.cells())
        m_walker.toggle(cell);
    const bool isLost = state.last.line.length > 0 && isFrozen(state.last.line.to);
    if (!isLost)
        expand(state);
    for (const FloorCell cell : state.difference.cells())
        m_walker.toggle(cell);
    return !isLost;
}

// The table forgets a position when another takes its place, which only costs a little time.
bool Sweep::isNew(const State& state) {
    const std::uint64_t hash = state.boxHash ^ heroHash(state.hero);
    Seen& seen = m_seen[hash & (m_seen.size() - 1)];
    if (seen.stage == m_stage && seen.hash == hash && seen.cost <= state.cost)
        return false;
    seen = {hash, state.cost, m_stage};
    return true;
}

// Tells whether a pushed box has closed a square of walls and boxes, of which one is not where it must end.
bool Sweep::isFrozen(FloorCell box) const {
    if (m_guide.direction() == SearchDirection::Backward)
        return false;
    const auto isAstray = [this](FloorCell cell) { return m_walker.hasBox(cell) && !m_outlook.isEnd(cell); };
    for (const int across : {0, 1}) {
        for (const int along : {2, 3}) {
            const FloorCell beside = m_level.next[box][across];
            const FloorCell ahead = m_level.next[box][along];
            if (m_walker.isFree(beside) || m_walker.isFree(ahead))
                continue;
            const FloorCell corner =
                beside == m_level.wall() ? m_level.next[ahead][across] : m_level.next[beside][along];
            if (!m_walker.isFree(corner) && (isAstray(box) || isAstray(beside) || isAstray(ahead) || isAstray(corner)))
                return true;
        }
    }
    return false;
}

// The walker must have the state's boxes.
void Sweep::expand(State state) {
    m_walker.walk(state.hero, m_goal, m_settings.reach);
    m_meter.spend(m_walker.reached() + 4 * kWorkPerCandidate);
    if (state.last.line.length > 0 || m_trail.empty()) {
        m_trail.push_back(state.last);
        state.last = {int(m_trail.size()) - 1, {}};
    }
    if (m_stage < std::ssize(m_guide.lines())) {
        followGuide(state);
        leaveOutGuide(state);
    } else if (state.difference.boxes() == 0) {
        // Pulls end with the walk back to where the hero starts. Pushes end anywhere.
        const bool walksHome = m_guide.direction() == SearchDirection::Backward;
        const std::int64_t cost = state.cost + (walksHome ? m_walker.steps(m_goal) * m_settings.prices.walk : 0);
        if ((!walksHome || m_walker.hasReached(m_goal)) && cost < m_best.cost) {
            m_best = state;
            m_best.cost = cost;
            m_bestStage = m_stage;
        }
    }
    arrivals(m_stage).push_back(state);
    addOwnLines(int(arrivals(m_stage).size()) - 1);
    m_walker.forget();
}

void Sweep::followGuide(const State& state) {
    const BoxLine& whole = m_guide.lines()[m_stage];
    if (!m_walker.hasBox(whole.from) || !m_walker.hasReached(m_goal))
        return;
    for (BoxLine line{.from = whole.from, .to = whole.from, .toward = whole.toward}; line.to != whole.to;) {
        line.to = m_level.next[line.to][line.toward];
        if (!canReach(line))
            return;
    }
    State next = after(state, whole, m_walker.steps(m_goal));
    next.handicap += m_ageing * state.difference.boxes();
    if (state.difference.boxes() > 0) {
        arrivals(m_stage + 1).push_back(next);
    } else if (next.cost < m_best.cost) {
        m_best = next;
        m_bestStage = m_stage + 1;
    }
}

void Sweep::leaveOutGuide(State state) {
    const int last = std::min(m_stage + kMostLinesAhead, int(m_guide.lines().size()));
    int boxes = state.difference.boxes();
    const std::int64_t each = m_debt + m_ageing * boxes;
    for (int stage = m_stage; stage < last; ++stage) {
        state.difference.add(m_guide.lines()[stage]);
        const int before = std::exchange(boxes, state.difference.boxes());
        if (boxes > std::min(m_settings.boxes + 1, Difference::kMostBoxes))
            return;
        state.handicap = boxes < before ? state.handicap * boxes / before : state.handicap + each;
        if (boxes <= m_settings.boxes && (boxes < before || stage == m_stage)) {
            arrivals(stage + 1).push_back(state);
            return;
        }
    }
}

void Sweep::addOwnLines(int index) {
    const State& state = arrivals(m_stage)[index];
    const bool pushes = m_guide.direction() == SearchDirection::Forward;
    int looked = 0;
    for (const Walker::Touch touch : m_walker.touches()) {
        const FloorCell box = m_level.next[touch.cell][touch.side];
        const auto walk = std::uint16_t(m_walker.steps(touch.cell));
        const int boxesWithout = state.difference.boxes() - int(state.difference.has(box));
        BoxLine line{.from = box, .to = box, .toward = std::uint8_t(pushes ? touch.side : opposite(touch.side))};
        while (true) {
            line.to = m_level.next[line.to][line.toward];
            ++line.length;
            ++looked;
            if (!canReach(line) || m_outlook.isDead(line.to))
                break;
            const int boxes = boxesWithout + int(!state.difference.has(line.to));
            if (boxes > m_settings.boxes)
                continue;
            const std::int64_t handicap = boxes > 0 ? state.handicap : 0;
            const std::int64_t rank = rankOf(state.cost + costOf(line, walk) + handicap, m_guide.heroAfter(line));
            if (rank < m_worstRank[boxes]) {
                m_candidates[boxes].push_back({rank, index, walk, line});
                std::push_heap(m_candidates[boxes].begin(), m_candidates[boxes].end());
            }
        }
    }
    m_meter.spend(2 * looked);
}

// Tells whether there is room for the last step of a line.
bool Sweep::canReach(const BoxLine& line) const {
    return m_walker.isFree(m_guide.direction() == SearchDirection::Forward ? line.to : m_guide.heroAfter(line));
}

std::int64_t Sweep::costOf(const BoxLine& line, int walk) const {
    return walk * m_settings.prices.walk + line.length * m_settings.prices.push +
           m_progress * (m_outlook.toGo(line.to) - m_outlook.toGo(line.from));
}

std::int64_t Sweep::rankOf(std::int64_t cost, FloorCell hero) const {
    return cost + m_nearness * m_emptyFloor.steps(hero);
}

// The state must have joined the trail. Its difference is left as it is, which is right if the guide makes the line
// too.
Sweep::State Sweep::after(State state, const BoxLine& line, int walk) const {
    state.hero = m_guide.heroAfter(line);
    state.last.line = line;
    state.boxHash ^= boxHash(line.from) ^ boxHash(line.to);
    state.cost += costOf(line, walk);
    return state;
}

} // namespace triptych::colorban::solver
