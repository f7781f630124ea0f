#pragma once

#include "core/colorban/solver/bitboards/lost_patterns.h"
#include "core/colorban/solver/bitboards/pi_corral.h"

namespace triptych::colorban::solver {

/// In how many ways a box must be able to move before a proof gives up on it, and takes it off the board. Two pushes
/// count only if they are opposite, since the corner box of a corral can be pushed in from two sides.
enum class Looseness { TwoWays, ThreeWays };

/// Proves positions lost by a small search, and learns the few boxes that are to blame as a pattern.
///
/// Taking a box away only makes a position easier. So the search may drop each box that comes loose, which keeps it
/// small, and if the rest can never all stand on goals, the position is lost.
template <int Words>
class DeadlockProver {
public:
    using Bits = BitBoard<Words>;

    DeadlockProver(const BitFloor<Words>& floor, LostPatterns& patterns, WorkMeter& meter)
        : m_floor(floor), m_patterns(patterns), m_meter(meter) {}

    /// Tells whether these boxes are proved lost within about `positions` positions. A box that leaves `area` counts as
    /// loose. Each time that the positions run out, up to `retries` times, it tries again without the busiest box.
    bool proves(Bits boxes, FloorCell hero, const Bits& area, Looseness looseness, int positions, int retries) {
        m_area = area;
        m_looseness = looseness;
        m_salt = Word(looseness) + 4 * Word(std::bit_width(unsigned(positions)));
        const State start{boxes, m_floor.reachOf(hero, boxes)};
        const std::size_t known = m_patterns.size();
        for (State state = start;; state = without(m_undecided, m_busiest)) {
            dropLoose(state);
            m_budget = positions;
            const Verdict verdict = search(state, true);
            // A retry begins where the positions ran out, which may be some steps on from the start.
            if (verdict != Verdict::Undecided)
                return verdict == Verdict::Lost && matchesSince(start, known);
            noteAlive(state);
            if (retries-- == 0 || m_meter.mustStop())
                return false;
        }
    }

    std::size_t bytes() const {
        return m_alive.size() * sizeof(std::uint32_t) + m_states.capacity() * sizeof(State) +
               (m_next.capacity() + m_later.capacity()) * sizeof(Step) + m_seen.size() * sizeof(std::uint16_t);
    }

private:
    enum class Verdict { Lost, Alive, Undecided };
    struct State {
        Bits boxes;
        Bits reach;
        bool operator==(const State&) const = default;
    };
    struct Step {
        std::uint32_t state;
        FloorCell box;
        std::uint8_t side;
    };
    /// Where one search's part of the lists begins. A search for fewer boxes may run on top of it.
    struct Frame {
        std::size_t states;
        std::size_t next;
        std::size_t later;
    };

    // The state must have no loose box.
    Verdict search(const State& root, bool learns) {
        if (isAlive(root))
            return Verdict::Alive;
        const Frame frame{m_states.size(), m_next.size(), m_later.size()};
        const std::size_t known = m_patterns.size();
        const int budget = m_budget;
        const Verdict verdict = explore(root, frame, learns);
        if (verdict == Verdict::Undecided && std::exchange(m_wantsBusiest, false))
            findBusiest(frame);
        m_states.resize(frame.states);
        m_next.resize(frame.next);
        m_later.resize(frame.later);
        if (verdict == Verdict::Alive)
            noteAlive(root);
        if (verdict == Verdict::Lost && learns && !matchesSince(root, known))
            learn(root, budget - m_budget);
        return verdict;
    }

    // The steps of the box that moved last go first, so each box is taken as far as it can go before two are moved.
    Verdict explore(const State& root, const Frame& frame, bool learns) {
        const std::size_t known = m_patterns.size();
        isNew(root, frame);
        expand(root, m_floor.level().wall());
        for (std::size_t later = frame.later; m_next.size() > frame.next || later < m_later.size();) {
            const bool goesOn = m_next.size() > frame.next;
            const Step step = goesOn ? m_next.back() : m_later[later++];
            if (goesOn)
                m_next.pop_back();
            const FloorCell to = m_floor.boxAfter(step.box, step.side);
            std::optional<State> state = after(step, to, known);
            if (!state || !isNew(*state, frame))
                continue;
            if (--m_budget < 0 || m_meter.mustStop()) {
                m_wantsBusiest = true;
                return Verdict::Undecided;
            }
            if (dropLoose(*state)) {
                if (const Verdict verdict = search(*state, learns); verdict != Verdict::Lost)
                    return verdict;
                if (matchesSince(root, known))
                    break;
            } else if (isAlive(*state)) {
                return Verdict::Alive;
            } else {
                expand(*state, to);
            }
        }
        return Verdict::Lost;
    }

    // Returns the state after the step, unless that is plainly lost.
    std::optional<State> after(const Step& step, FloorCell to, std::size_t known) {
        const Bits boxes = (m_states[step.state].boxes & ~Bits::only(step.box)) | Bits::only(to);
        const FloorCell hero = m_floor.heroAfter(step.box, step.side);
        m_meter.spend(BitFloor<Words>::kWorkPerFlood);
        if ((m_floor.frozen(boxes) & ~m_floor.goals()).any() ||
            m_patterns.matchesSince(m_floor.keyOf(boxes), hero, known, m_meter) ||
            m_patterns.matchesAt(m_floor.keyOf(boxes), hero, to, m_meter))
            return std::nullopt;
        m_meter.spend(2 * BitFloor<Words>::kWorkPerFlood);
        return State{boxes, m_floor.reachOf(hero, boxes)};
    }

    // The state must be the one that isNew() has just stored.
    void expand(const State& state, FloorCell moved) {
        const auto steps = m_floor.steps(state.reach, m_floor.floor() & ~state.boxes);
        const Bits boxes = m_floor.pulls()
                               ? state.boxes
                               : PiCorral<Words>(m_floor, state.boxes, state.reach, state.boxes & ~m_floor.goals())
                                     .boxesToTry(m_meter);
        for (int side = 0; side < kSides; ++side) {
            (steps[side] & boxes).forEach([&](int box) {
                (box == moved ? m_next : m_later)
                    .push_back({std::uint32_t(m_states.size() - 1), FloorCell(box), std::uint8_t(side)});
            });
        }
    }

    // Returns whether any box was dropped.
    bool dropLoose(State& state) const {
        for (bool dropped = false;; dropped = true) {
            const auto [left, right, up, down] = m_floor.steps(state.reach, m_floor.floor() & ~state.boxes);
            const Bits across = left & right;
            const Bits along = up & down;
            const Bits free = m_looseness == Looseness::ThreeWays
                                  ? (across & (up | down)) | (along & (left | right))
                                  : across | along | (m_floor.pulls() ? (left | right) & (up | down) : Bits());
            const Bits loose = (free | ~m_area) & state.boxes;
            if (!loose.any())
                return dropped;
            state.boxes = state.boxes & ~loose;
            state.reach = m_floor.flood(state.reach, m_floor.floor() & ~state.boxes);
            m_meter.spend(BitFloor<Words>::kWorkPerFlood);
        }
    }

    State without(State state, int box) const {
        state.boxes.flip(box);
        state.reach = m_floor.flood(state.reach, m_floor.floor() & ~state.boxes);
        return state;
    }

    // Leaves out each box without which the rest are still lost, since a smaller pattern matches more positions.
    void learn(State lost, int positionsTaken) {
        constexpr int kLeastPositions = 20;
        const int budget = m_budget;
        const Bits boxes = lost.boxes;
        boxes.forEach([&](int box) {
            if (!lost.boxes.has(box))
                return;
            State smaller = without(lost, box);
            dropLoose(smaller);
            m_budget = std::min(2 * positionsTaken + kLeastPositions, kMostPositions);
            if (search(smaller, false) == Verdict::Lost)
                lost = smaller;
        });
        m_budget = budget;
        m_patterns.add(m_floor.keyOf(lost.boxes), m_floor.keyOf(lost.reach));
    }

    // The busiest box is the one that is away from its cell in the most states.
    void findBusiest(const Frame& frame) {
        m_undecided = m_states[frame.states];
        int most = -1;
        m_undecided.boxes.forEach([&](int box) {
            const auto away = int(std::count_if(m_states.begin() + frame.states, m_states.end(),
                                                [box](const State& state) { return !state.boxes.has(box); }));
            if (away > most) {
                most = away;
                m_busiest = box;
            }
        });
    }

    bool matchesSince(const State& state, std::size_t known) {
        return m_patterns.matchesSince(m_floor.keyOf(state.boxes), FloorCell(state.reach.first()), known, m_meter);
    }

    static Word hashOfState(const State& state, Word salt) {
        constexpr Word kOdd = 0x9E3779B97F4A7C15;
        Word hash = (salt << 16 | Word(state.reach.first())) * kOdd;
        for (const Word word : state.boxes.words)
            hash = (std::rotl(hash, 29) ^ word) * kOdd;
        return (hash ^ hash >> 32) * kOdd;
    }

    // Stores the state, unless this search has seen it. Forgetting a state costs only time.
    bool isNew(const State& state, const Frame& frame) {
        if (m_seen.size() < kSeenPerState * (m_states.size() + 1))
            m_seen.resize(std::max<std::size_t>(kFirstTableSize, 4 * m_seen.size()));
        std::uint16_t& slot = m_seen[(hashOfState(state, 0) >> 40) & (m_seen.size() - 1)];
        if (slot >= frame.states && slot < m_states.size() && m_states[slot] == state)
            return false;
        slot = std::uint16_t(m_states.size());
        m_states.push_back(state);
        return true;
    }

    // "Alive" only means that there is no proof to be had, so a clash of hashes does no harm here.
    bool isAlive(const State& state) const {
        if (!state.boxes.any() ||
            (!(state.boxes & ~m_floor.goals()).any() && (state.reach & m_floor.heroGoals()).any()))
            return true;
        const Word hash = hashOfState(state, m_salt);
        return !m_alive.empty() && m_alive[(hash >> 40) & (m_alive.size() - 1)] == std::uint32_t(hash >> 8);
    }

    void noteAlive(const State& state) {
        if (++m_aliveNoted > m_alive.size() && m_alive.size() < kMostAlive)
            m_alive.assign(std::max<std::size_t>(kFirstTableSize, 4 * m_alive.size()), 0);
        const Word hash = hashOfState(state, m_salt);
        m_alive[(hash >> 40) & (m_alive.size() - 1)] = std::uint32_t(hash >> 8);
    }

    static constexpr int kMostPositions = 20'000;
    static constexpr std::size_t kSeenPerState = 8;
    static constexpr std::size_t kFirstTableSize = 256;
    /// A table of this size stays in the processor's cache.
    static constexpr std::size_t kMostAlive = 1 << 16;

    const BitFloor<Words>& m_floor;
    LostPatterns& m_patterns;
    WorkMeter& m_meter;
    Bits m_area;
    Looseness m_looseness = Looseness::TwoWays;
    Word m_salt = 0;
    int m_budget = 0;
    std::vector<State> m_states;
    std::vector<Step> m_next;
    std::vector<Step> m_later;
    std::vector<std::uint16_t> m_seen;
    std::vector<std::uint32_t> m_alive;
    std::size_t m_aliveNoted = 0;
    /// The root of the search in which the positions ran out, and its busiest box.
    State m_undecided;
    int m_busiest = 0;
    bool m_wantsBusiest = false;
};

} // namespace triptych::colorban::solver
