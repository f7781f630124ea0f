#pragma once

#include "core/colorban/rules/board.h"
#include "core/colorban/rules/game.h"
#include "core/colorban/rules/move.h"
#include "core/colorban/rules/refusal.h"

namespace triptych::colorban {

/// One mover's part in a move. `from` and `to` are an engine's cell numbers.
struct Step {
    int mover;
    int from;
    int to;
    Direction direction;
};

/// A position on one board, and the rules that change it. Only the constructor allocates. Each thread needs an engine
/// of its own.
///
/// Cells are numbered row by row, with a border of one cell round the board, so each cell of the board has four
/// neighbours. Movers are numbered as in `moversOf`.
class Engine {
public:
    static constexpr int kNobody = -1;

    /// Sets up the starting position of the board.
    Engine(const Board& board, const Game& game);

    /// Works out a move without making it. Returns true if it is allowed, and `steps` and `met` then describe it.
    /// Otherwise `refusal` gives the reason.
    bool plan(Move move);
    /// Plans the move, and makes it if it is allowed.
    bool move(Move move);
    /// Returns the steps of the move last planned. They are valid until the next plan, so copy them to take back more
    /// than one move.
    std::span<const Step> steps() const { return {m_steps.data() + m_firstStep, m_steps.data() + m_endStep}; }
    /// Returns the mover that the hero interacted with in the move last planned, or kNobody.
    int met() const { return m_met; }
    /// Returns why the move last planned was refused.
    Refusal refusal() const;

    /// Makes steps that were planned in this position.
    void apply(std::span<const Step> steps);
    /// Takes back the steps that led to this position.
    void undo(std::span<const Step> steps);

    /// Returns each mover's cell.
    std::span<const int> positions() const { return m_positions; }
    /// Puts each mover on the cell with its index. The cells must differ from each other.
    void setPositions(std::span<const int> cells);
    /// Returns the mover on that cell, or kNobody.
    int moverAt(int cell) const { return m_occupants[cell]; }
    int moverCount() const { return static_cast<int>(m_positions.size()); }
    Breed breedOf(int mover) const { return Breed::fromIndex(m_breeds[mover]); }
    /// Returns the numbers of the movers that are heroes, in reading order.
    std::span<const int> heroes() const { return m_heroes; }

    /// Returns how many movers stand on a target that fits them.
    int homeCount() const { return m_homeCount; }
    /// Returns how many must be home for a win: the lesser of the number of movers and the number of targets of both
    /// kinds.
    int homesToWin() const { return m_homesToWin; }
    bool isWon() const { return m_homesToWin > 0 && m_homeCount >= m_homesToWin; }

    int cellCount() const { return static_cast<int>(m_terrain.size()); }
    /// Converts a column and row of the board to a cell number. `pointOf` converts it back.
    int cellAt(QPoint point) const { return (point.y() + 1) * m_stride + point.x() + 1; }
    QPoint pointOf(int cell) const { return {cell % m_stride - 1, cell / m_stride - 1}; }
    /// Returns what a step in that direction adds to a cell number.
    int offset(Direction direction) const { return m_offsets[static_cast<size_t>(direction)]; }
    bool isInPlay(int cell) const { return m_terrain[cell].inPlay; }
    /// Returns whether the cell is in play, and its ground and fixture let that breed in.
    bool admits(int cell, Breed mover) const { return (m_terrain[cell].admitted >> mover.index() & 1) != 0; }
    /// Returns whether a mover of that breed would be home on the cell.
    bool isHome(int cell, Breed mover) const { return (m_terrain[cell].homeTo >> mover.index() & 1) != 0; }

    const Game& game() const { return m_game; }
    /// Returns the board with the movers where they now stand.
    Board board() const;

private:
    struct Terrain {
        quint32 admitted = 0; ///< a bit for each mover's breed
        quint32 homeTo = 0;
        Cell cell = Cell::missing(); ///< without its mover
        bool inPlay = false;
    };
    struct Obstacle {
        Refusal::Reason reason = Refusal::Reason::OutOfPlay;
        int mover = 0;
        int cell = 0;
    };

    Terrain terrainOf(Cell cell, bool inPlay) const;
    bool attempt(int mover, Direction direction, int depth, int distance, bool mayPull = true);
    bool interact(Interaction interaction, int mover, int other, Direction direction, int depth);
    int cellBeyond(int cell, Direction direction, int distance) const;
    bool hasStep(int mover) const;
    void herd();
    void follow(int cell, const Step& lead);
    bool stepsCollide();
    bool refuse(Refusal::Reason reason, int mover, int cell);
    void shift(std::span<const Step> steps, int Step::* from, int Step::* to);
    int homeValue(int mover, int cell) const { return static_cast<int>(m_terrain[cell].homeTo >> m_breeds[mover] & 1); }

    Game m_game;
    std::array<std::array<Interaction, kMoverBreeds>, kMoverBreeds> m_meetings{};
    QSize m_size;
    bool m_walled;
    bool m_reachIsInPlay;
    int m_stride;
    std::array<int, 4> m_offsets;
    std::vector<Terrain> m_terrain;
    std::vector<quint8> m_breeds;
    std::vector<int> m_heroes;
    int m_homesToWin = 0;

    std::vector<int> m_positions;
    std::vector<int> m_occupants;
    int m_homeCount = 0;

    std::vector<Step> m_steps;
    std::vector<int> m_stepIndexes; ///< where each mover's last step was put; stale unless that step is still its own
    std::vector<quint8> m_claimed;
    int m_firstStep = 0;
    int m_endStep = 0;
    int m_met = kNobody;
    Obstacle m_obstacle;
};

} // namespace triptych::colorban
