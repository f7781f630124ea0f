#include "core/colorban/suggestions/suggest.h"

#include "core/colorban/generator/starts/hardest_starts.h"
#include "core/colorban/suggestions/shortlist.h"

namespace triptych::colorban {
namespace {

using suggestions::Shortlist;
using suggestions::Trial;
using suggestions::VariantRater;

/// New variants are looked at until this part of the limits is used. The rest is kept for the full ratings.
constexpr double kShareOfScreening = 0.75;
/// This many get their full rating after each batch: enough to fill the list early, and few enough to keep going.
constexpr std::size_t kConfirmedPerBatch = 2;
/// The search for starts counts only runs, so it is asked for this many more than are wanted, and the rating chooses.
constexpr int kSpareStarts = 60;
/// That search may use this part of the limits.
constexpr double kShareOfStartSearch = 0.4;
/// It stores a position in about this part of the time that a rating takes for one.
constexpr std::size_t kStartPositionsPerUnit = 4;

/// One call of `suggest`.
class SuggestionSearch {
public:
    SuggestionSearch(const SuggestRequest& request, const std::stop_token& cancel, SuggestionsReport report)
        : m_request(request), m_cancel(cancel), m_report(std::move(report)), m_rater(request, cancel),
          m_list(m_rater, request.count) {}

    Suggestions run() {
        if (m_list.found().lacksComparison())
            return m_list.found();
        if (m_list.found().want == Want::Start)
            tryStarts();
        else
            tryAlterations();
        while (m_rater.used() < 1 && m_list.confirmBest(2 * kConfirmedPerBatch, true))
            report();
        if (m_list.found().want == Want::Start)
            offerOwnStart();
        return m_list.found();
    }

private:
    void report() {
        if (m_report)
            m_report(m_list.found());
    }

    /// Rates the trials that `make` gives for the numbers below `count`. Tells whether the limits allowed them all.
    bool tryEach(std::size_t count, const std::function<std::optional<Trial>(std::size_t)>& make) {
        std::size_t next = 0;
        // The first batch is rated however much the author's own board took, as long as there is time.
        while (next < count && (m_list.found().tried == 0 || m_rater.used() < kShareOfScreening)) {
            std::vector<Trial> batch;
            for (; next < count && batch.size() < VariantRater::kBatch && !m_rater.mustStop(); ++next) {
                ++m_list.found().tried;
                if (std::optional<Trial> trial = make(next))
                    batch.push_back(std::move(*trial));
            }
            if (m_rater.mustStop())
                return false;
            m_rater.screen(batch);
            m_list.add(std::move(batch));
            // Once there is a first suggestion, the overlay of the walls is the next thing that the author waits for.
            const Suggestions& found = m_list.found();
            if (found.best.empty() || found.hasAllWalls || found.want == Want::Start)
                m_list.confirmBest(kConfirmedPerBatch, false);
            report();
        }
        return next == count;
    }

    std::optional<Trial> ifNew(std::optional<Trial> trial) {
        return trial && m_rater.isNew(*trial) ? std::move(trial) : std::nullopt;
    }

    void tryAlterations() {
        const Board& board = m_request.board;
        QRandomGenerator random(m_request.seed);
        std::vector<Alteration> walls = wallAlterations(board, m_request.game, m_request.locked);
        shuffleAlterations(walls, random);
        const std::vector<Alteration> moves =
            moveAlterations(board, m_request.game, m_request.locked, MovedPieces::MoversAndTargets, random);
        m_list.found().total = int(walls.size() + moves.size());

        // Walls that give the same level are all rated, since each cell needs its effect.
        m_list.found().hasAllWalls = tryEach(walls.size(), [&](std::size_t index) {
            return m_rater.trialOf(altered(board, walls[index]), walls[index]);
        });
        report();
        tryEach(moves.size(),
                [&](std::size_t index) { return ifNew(m_rater.trialOf(altered(board, moves[index]), moves[index])); });
    }

    void tryStarts() {
        const Points locked = m_request.locked.points();
        StartOptions options{.count = m_request.count + kSpareStarts, .lockedCells = {locked.begin(), locked.end()}};
        if (m_request.timeLimit)
            options.timeLimit = *m_request.timeLimit * kShareOfStartSearch;
        if (m_request.workLimit) {
            const auto share = std::size_t(double(*m_request.workLimit) * kShareOfStartSearch);
            options.workLimit = std::min(options.workLimit, share * kStartPositionsPerUnit);
            m_rater.spend(options.workLimit / kStartPositionsPerUnit);
        }
        const std::vector<Start> starts = hardestStarts(m_request.board, m_request.game, options, m_cancel).starts;
        m_list.found().total = int(starts.size());
        tryEach(starts.size(), [&](std::size_t index) { return ifNew(m_rater.trialOf(starts[index].board)); });
    }

    void offerOwnStart() {
        Suggestions& found = m_list.found();
        std::optional<Trial> own = m_rater.trialOf(m_request.board);
        if (own && !found.best.empty() && found.original.difficulty > found.best.front().rating.difficulty) {
            own->variant.rating = found.original;
            found.offer(own->variant, m_request.count);
        }
    }

    const SuggestRequest& m_request;
    std::stop_token m_cancel;
    SuggestionsReport m_report;
    VariantRater m_rater;
    Shortlist m_list;
};

} // namespace

Suggestions suggest(const SuggestRequest& request, const std::stop_token& cancel, const SuggestionsReport& report) {
    return SuggestionSearch(request, cancel, report).run();
}

} // namespace triptych::colorban
