#pragma once

#include "core/colorban/solver/features/feature_space.h"
#include "core/colorban/solver/features/run_ranking.h"
#include "core/colorban/solver/features/shared_knowledge.h"

namespace triptych::colorban::solver {

/// Feature-space search (Shoham and Schaeffer, 2020), forward or backward. It drops no position that could be won, so
/// running out of positions proves that there is no solution.
///
/// A part of its work goes into studying the positions whose turn it is. If it is wasting its time below a lost
/// position, it thus soon learns why, and gives up all that follows from there.
class FeatureTree {
public:
    /// The tree keeps its positions in `place`, and meets the others that use it. The heuristic must outlive the tree.
    FeatureTree(SharedKnowledge& knowledge, SearchDirection direction, MeetingPlace& place, Heuristic& heuristic,
                const Style& style, WorkMeter& meter);

    /// Tells whether there is no run left to try. grow() must not be called then.
    bool exhausted() const { return m_roots.empty() && m_space.empty(); }
    /// Tries one run. Returns true if that gives a solution, after which it must not be called again.
    bool grow();
    std::vector<CellMove> solution() { return m_place.solutionThrough(m_key, m_meeting[0], m_meeting[1]); }

    /// Returns the position with the best score that is not known to be lost, or `kNoNode` if there is none.
    NodeId best();
    std::int32_t scoreOf(NodeId id) const { return m_nodes[id].score; }
    std::vector<FloorCell> boxesOf(NodeId id) const;
    /// Returns the runs that lead from the search's first position to this one.
    std::vector<BoxRun> runsTo(NodeId id) const;
    /// Tries hard to prove the position lost, and gives it up if so.
    bool study(NodeId id, int effort);

    std::size_t positions() const { return m_positions; }
    std::size_t bytes() const;

private:
    struct Node {
        NodeId parent;
        NodeId firstChild;
        NodeId nextSibling;
        /// Its number in the meeting place.
        NodeId placed;
        /// The run that led here.
        Choice arrival;
        std::int32_t score;
        std::int32_t bestScoreOnWay;
        /// What the jumps since that best position have cost. It adds to the scores of the runs from here.
        std::int32_t toll;
        FeatureSpace::GroupId group;
        /// The patterns that it has been held against.
        std::uint32_t patternsKnown;
        /// The runs to try next, in m_choices, and how many of all its runs have been put there so far.
        std::uint32_t nextChoice;
        std::uint32_t endChoice;
        std::uint32_t listed;
        std::uint16_t weight;
        FloorCell hero;
        std::uint8_t advisedLeft;
        bool hasMore : 1;
        /// Its score is no better than the best on the way to it.
        bool isSetback : 1;
        bool isLost : 1;
    };

    Key boxes() const { return Key(m_key).first(m_level.words()); }
    Key boxesAt(NodeId id) const { return {&m_boxes[id], m_level.words()}; }
    bool addRoot();
    bool tryNextRun(NodeId id);
    void rate(NodeId id);
    bool addPosition(NodeId parent, const Choice& choice, FloorCell hero, int weight);
    void addNode(Node added);
    bool findMeeting(NodeId id);
    void listNextBest(Node& node);
    void enqueue(NodeId id);
    bool isNowLost(NodeId id);
    void giveUp(NodeId id);

    const SokobanLevel& m_level;
    SearchDirection m_direction;
    MeetingPlace& m_place;
    /// A tree with a place of its own meets no other, and its end is no solution.
    bool m_meets;
    LostPatterns& m_patterns;
    Style m_style;
    WorkMeter& m_meter;
    std::shared_ptr<const GoalTable> m_goalTable;
    std::unique_ptr<RunFinder> m_finder;
    std::unique_ptr<DeadlockDetector> m_deadlocks;
    RunRanking m_ranking;
    FeatureSpace m_space;
    /// The hero's cells in the first positions that are still to add.
    std::vector<FloorCell> m_roots;
    /// The key of the position last played.
    std::vector<Word> m_key;
    ChunkedArray<Node> m_nodes;
    ChunkedArray<Word> m_boxes;
    ChunkedArray<Choice> m_choices;
    /// For each position of the meeting place, whether this tree has reached it.
    std::vector<bool> m_reached;
    std::size_t m_positions = 0;
    NodeId m_announced = 0;
    NodeId m_best = kNoNode;
    std::int64_t m_studyCredit;
    unsigned m_studies = 0;
    std::array<Trail, 2> m_meeting;
};

} // namespace triptych::colorban::solver
