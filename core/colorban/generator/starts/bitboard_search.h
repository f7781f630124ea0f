#pragma once

#include "core/colorban/generator/starts/backward_search.h"
#include "core/colorban/generator/starts/cell_bits.h"
#include "core/colorban/generator/starts/reverse_moves.h"

namespace triptych::colorban::generator {

/// The backward search for rooms whose places fit that many words. It is breadth-first in runs.
///
/// A position's predecessors are guessed from the kinds of interaction. Where herds, chains or other interactions than
/// a push are possible, the rules engine plays each guess forward, and only a confirmed one counts.
template <int Words>
class BitboardSearch final : public BackwardSearch {
public:
    BitboardSearch(const Engine& engine, SearchRoom room, size_t mostPositions);
    void run(const std::function<bool()>& mustStop, Breadth breadth);

    int size() const override { return static_cast<int>(m_nodes.size()); }
    bool isComplete() const override { return m_isComplete; }
    size_t work() const override;
    int fixedPieces() const override;
    int runsOf(int position) const override { return m_nodes[position].runs; }
    std::vector<int> cellsOf(int position) const override;
    std::optional<int> find(std::span<const int> cells) const override;
    std::vector<Move> solutionOf(int position) const override;

private:
    using Bits = CellBits<Words>;
    static constexpr int kNone = SearchRoom::kNone;

    /// A position. The places of its pieces are in m_places.
    struct Node {
        /// The sum of the keys of the pieces, which stands for their places.
        quint64 key = 0;
        /// Where the walker may be.
        Bits area;
        /// The places of the pieces with which a solution of the fewest runs can begin.
        Bits firstPieces;
        int nextInBucket = kNone;
        int link = kNone;
        int runs = 0;
    };
    /// The first move of a solution of the fewest runs, of those that begin with a certain piece.
    struct Link {
        int node = 0;
        /// The link of the position after the move. A won position has none, and its `hero` is the walker's place.
        int next = kNone;
        quint16 piece = 0; ///< its place
        quint16 hero = 0;  ///< the place from which a hero makes the move
        Direction pressed = Direction::Left;
    };
    /// What the search knows of one of the room's pieces.
    struct Piece {
        Bits admitted;
        const quint64* keys = nullptr;
        std::vector<ReverseMove> moves;
    };
    /// The position whose predecessors are being added. The places of its pieces are in m_after.
    struct Successor {
        quint64 key = 0;
        Bits area;
        Bits occupied;
        int link = 0;
    };

    Bits admittedPlaces(int mover) const;
    std::span<const quint16> placesOf(int node) const;
    quint64 keyOf(std::span<const quint16> places) const;
    Bits occupiedBy(std::span<const quint16> places) const;
    int nodeWith(quint64 key, int heroPlace) const;
    int addNode(quint64 key, std::span<const quint16> places, const Bits& occupied, int heroPlace);
    void addWonPositions();
    void addWalksToWonPositions();
    bool mayGoOn(const std::function<bool()>& mustStop);

    Successor load(int node, int link);
    void addPredecessors(const Successor& after, int piece);
    void addPushes(const Successor& after, int piece);
    void addWalks(const Successor& after, int piece);
    QVarLengthArray<int, 8> possibleFollowers(int piece, const ReverseMove& move) const;
    void addGuess(const Successor& after, int piece, const ReverseMove& move, bool isWalk);
    bool engineConfirms(const ReverseMove& move, int heroBefore, int heroAfter);
    bool isKnown(int node, int piecePlace) const;
    void addLink(const Link& link);

    Engine m_engine;
    std::vector<int> m_givenCells;
    SearchRoom m_room;
    size_t m_mostPositions;
    bool m_hasOnlySinglePushes;
    Bits m_walkable;
    std::vector<Piece> m_pieces;
    std::vector<quint64> m_keys;

    std::vector<Node> m_nodes;
    std::vector<quint16> m_places;
    std::vector<Link> m_links;
    std::vector<int> m_buckets;
    int m_runs = 0;
    bool m_isComplete = true;
    size_t m_guesses = 0;
    size_t m_steps = 0;

    std::vector<quint16> m_after;
    std::vector<quint16> m_before;
    std::vector<int> m_cells;
};

} // namespace triptych::colorban::generator
