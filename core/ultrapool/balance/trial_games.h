#pragma once

#include "core/ultrapool/balance/arrangement.h"
#include "core/ultrapool/selfplay/self_play.h"

namespace triptych::ultrapool {

/// Plays games on arrangements of a table's balls, and estimates from them who would win. No game is played twice, and
/// the results do not depend on the threads.
///
/// Most games are cut short after their early part. The balls left by then say more of an arrangement, for far less
/// work, than who wins in the end. Whole games then show by how much that misleads.
class TrialGames {
public:
    TrialGames(SelfPlay request, GamePosition opening, const std::stop_token& stop);

    const GamePosition& opening() const { return m_opening; }
    const std::vector<int>& players() const { return m_players; }
    /// Returns how many shots all games so far have had, which measures the work done.
    size_t shotsPlayed() const { return m_shotsPlayed; }
    /// Says whether the work has been stopped, or the deadline has passed.
    bool isStopped() { return m_stop.isMet(); }

    /// Plays the early part of this many games on each arrangement.
    void playEarly(std::span<Arrangement> arrangements, int games);
    /// Plays this many whole games on each arrangement, and adds who won them to `fresh` if that is given.
    void playWhole(std::span<Arrangement> arrangements, int games, WinCounts* fresh = nullptr);
    /// Makes the whole games so far count for less in all estimates, as the search moves on to other arrangements.
    void fadeOldGames();

    /// Returns each player's estimated bias (see biasOf) on an arrangement.
    ByPlayer<double> biases(const Arrangement& arrangement) const;
    /// Returns the largest of those biases, for or against.
    double largestBias(const Arrangement& arrangement) const;

private:
    void play(std::span<Arrangement> arrangements, int games, bool onlyEarly, WinCounts* fresh);
    void count(Arrangement& arrangement, const GameRecord& game, bool isWhole);

    SelfPlay m_request;
    GamePosition m_opening;
    std::vector<int> m_players;
    StopCondition m_stop;
    quint32 m_gamesPlayed = 0;
    size_t m_shotsPlayed = 0;
    /// These are over the whole games of all arrangements.
    ByPlayer<double> m_surprises{};
    double m_decidedGames = 0;
};

} // namespace triptych::ultrapool
