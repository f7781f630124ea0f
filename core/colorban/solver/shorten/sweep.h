#pragma once

#include "core/colorban/solver/shorten/box_outlook.h"
#include "core/colorban/solver/shorten/difference.h"
#include "core/colorban/solver/shorten/walker.h"

#include <deque>

namespace triptych::colorban::solver {

/// What a sweep tries, and how it ranks what it has. Weights are in pushes.
struct SweepSettings {
    Prices prices;
    /// How many positions are kept at each line, for each number of boxes that are elsewhere.
    int width;
    /// How many boxes may be elsewhere than in the guide.
    int boxes;
    /// How many steps further than to the guide's next line the hero walks to move another box.
    int reach;
    /// What one push nearer to the end is taken to be worth.
    double progress;
    /// How much of the walk to the guide's next line counts against a position.
    double nearness;
    /// What each line adds, for each box that is still elsewhere. It makes room for new ideas.
    double ageing;
    /// What leaving out one of the guide's lines adds, since it must probably be made up for.
    double debt;
};

/// One pass along a solution, which looks for a cheaper one among the positions that differ from it in a few boxes. It
/// is a beam search with a stage for each line of its guide. At each stage a position may make the guide's line, leave
/// it out, or make lines of its own first. So a sweep can drop needless pushes, do things earlier or later, take boxes
/// by other ways, and fill the targets in another order. What it finds is never dearer than the guide.
class Sweep {
public:
    /// The level, the outlook, which must be for the guide's direction, and the meter must outlive the sweep.
    Sweep(const SokobanLevel& level, Guide guide, const BoxOutlook& outlook, const SweepSettings& settings,
          WorkMeter& meter);

    /// Works through one stage.
    void advance();
    bool isDone() const { return m_stage > std::ssize(m_guide.lines()); }
    /// Returns the best solution so far: the sweep's own way up to the stage that it has reached, and then the guide's.
    std::vector<BoxStep> pushes() const;

    std::size_t positions() const { return m_trail.size(); }
    std::size_t bytes() const;

private:
    /// A line that was made, and the entry of the trail that came before it.
    struct TrailEntry {
        int before;
        BoxLine line;
    };
    /// A position, as it differs from the guide's at some stage.
    struct State {
        Difference difference;
        FloorCell hero;
        /// The way here. It joins the trail only if the state is expanded.
        TrailEntry last;
        std::uint64_t boxHash;
        /// The cost of the way here, less the worth of the boxes' progress.
        std::int64_t cost;
        /// This only ranks the state, and lapses when it is back with the guide.
        std::int64_t handicap;
    };
    /// A state of this stage, or one line further on from it if the line has a length.
    struct Candidate {
        std::int64_t rank;
        int state;
        std::uint16_t walk;
        BoxLine line;

        bool operator<(const Candidate& other) const { return rank > other.rank; }
    };
    struct Seen {
        std::uint64_t hash = 0;
        std::int64_t cost = 0;
        int stage = -1;
    };

    void openStage();
    bool tryCandidate(const Candidate& candidate);
    bool isNew(const State& state);
    bool isFrozen(FloorCell box) const;
    void expand(State state);
    void followGuide(const State& state);
    void leaveOutGuide(State state);
    void addOwnLines(int index);
    bool canReach(const BoxLine& line) const;
    std::int64_t costOf(const BoxLine& line, int walk) const;
    std::int64_t rankOf(std::int64_t cost, FloorCell hero) const;
    State after(State state, const BoxLine& line, int walk) const;
    std::vector<State>& arrivals(int stage) { return m_arrivals[stage % m_arrivals.size()]; }

    const SokobanLevel& m_level;
    Guide m_guide;
    const BoxOutlook& m_outlook;
    SweepSettings m_settings;
    WorkMeter& m_meter;
    /// The settings' weights as costs.
    std::int64_t m_progress, m_nearness, m_ageing, m_debt;

    int m_stage = 0;
    /// Where the hero must be for the guide's next line, and the walks to there if there were no boxes.
    FloorCell m_goal = 0;
    Walker m_emptyFloor;
    /// This has the guide's boxes, but for the time in which a state is expanded.
    Walker m_walker;
    /// The states that wait for this stage and the next few.
    std::vector<std::vector<State>> m_arrivals;
    /// A heap for each number of boxes that are elsewhere, and the rank past which none is worth adding.
    std::array<std::vector<Candidate>, Difference::kMostBoxes + 1> m_candidates;
    std::array<std::int64_t, Difference::kMostBoxes + 1> m_worstRank{};
    std::vector<Seen> m_seen;
    std::deque<TrailEntry> m_trail;
    /// The cheapest way to the guide's own position, and the first of the guide's lines that it has not made.
    State m_best;
    int m_bestStage = 0;
};

} // namespace triptych::colorban::solver
