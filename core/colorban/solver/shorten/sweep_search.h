#pragma once

#include "core/colorban/solver/search/best_solution.h"
#include "core/colorban/solver/shorten/sweep.h"

namespace triptych::colorban::solver {

/// Shortens a Sokoban solution by one sweep after another, forward and backward in turn, each set a little differently.
/// The beam widens whenever a sweep gains little. It proves nothing, so it never ends by itself.
class SweepSearch final : public Search {
public:
    /// The level and `best`, which gets each better solution, must outlast the last step. Searches with different seeds
    /// may share `best`, and then take over each other's gains.
    SweepSearch(const SokobanLevel& level, BestSolution& best, unsigned seed, const WorkMeter& limits);

    Outcome advance() override;
    std::vector<CellMove> solution() override { return m_path.moves(); }
    std::size_t positions() const override { return m_earlierPositions + (m_sweep ? m_sweep->positions() : 0); }
    std::size_t bytes() const override { return m_sweep ? m_sweep->bytes() : 0; }

private:
    PushPath sharedPath();
    double draw(double least, double greatest);
    SweepSettings drawSettings();
    void beginSweep();
    void shareGains();

    const SokobanLevel& m_level;
    BestSolution& m_best;
    Prices m_exactPrices;
    std::mt19937 m_random;
    PushPath m_path;
    BoxOutlook m_forward;
    BoxOutlook m_backward;
    SearchDirection m_direction;
    /// How many positions a sweep keeps at each line.
    double m_width;
    std::optional<Sweep> m_sweep;
    std::int64_t m_costBeforeSweep = 0;
    std::int64_t m_nextSharing = 0;
    std::size_t m_earlierPositions = 0;
};

} // namespace triptych::colorban::solver
