#include "editor/colorban/suggesting/live_suggestions.h"

#include "core/colorban/suggestions/improve.h"
#include "core/colorban/suggestions/suggest.h"
#include "core/colorban/suggestions/suggestions_text.h"

namespace triptych::colorban {
namespace {

/// A run of quick strokes starts one search, and the verdict on the map comes first.
constexpr std::chrono::milliseconds kPauseAfterEdit(80);
/// A small level reports hundreds of times a second, which is more than anyone can read.
constexpr std::chrono::milliseconds kBetweenTellings(80);
/// More than this are seldom looked at, and each costs a full rating.
constexpr int kShownSuggestions = 12;
/// A search for one change ends at this much work, which covers all variants of a small level, or on a large one at
/// this time.
constexpr std::size_t kMostSuggestionWork = 40'000'000;
constexpr std::chrono::seconds kMostSuggestionTime(60);

} // namespace

LiveSuggestions::LiveSuggestions(CollectionDocument& document, QObject* parent)
    : QObject(parent), m_document(document),
      m_job(Priority::Search, m_jobs, kPauseAfterEdit, [this](Job& job) { start(job); }) {
    m_jobs.setVisible(false);
    m_job.onFault([this](const Fault&) {
        m_state = State::Failed;
        emit changed();
    });
    m_telling.setSingleShot(true);
    m_telling.setInterval(kBetweenTellings);
    m_telling.callOnTimeout(this, &LiveSuggestions::changed);
    document.onChange(Change::AllButDrags, this, &LiveSuggestions::followLevel);
    restart(false);
}

void LiveSuggestions::followLevel(const Change& change) {
    const Level& level = m_document.level();
    if (!change.has(Change::AnotherLevel) && level.board == m_board && level.game == m_game &&
        level.fault().isEmpty() == (m_state != State::NoMap))
        return;
    // Once a map is winnable, the next wish is for more than that.
    if (m_want == Want::Winnable)
        m_want.reset();
    restart(false);
}

void LiveSuggestions::setLookedAt(bool lookedAt) {
    m_jobs.setVisible(lookedAt);
    if (lookedAt && m_isDue)
        restart(m_isClimb);
}

void LiveSuggestions::setWant(Want want) {
    m_want = want;
    restart(m_state == State::Improving);
}

void LiveSuggestions::setLocked(const Selection& locked) {
    m_locked = locked;
    restart(m_state == State::Improving);
}

void LiveSuggestions::setImproving(bool improving) {
    if (improving || m_found.best.empty()) {
        restart(improving);
    } else {
        m_job.cancel();
        m_state = State::Finished;
        emit changed();
    }
}

void LiveSuggestions::restart(bool climbs) {
    m_job.cancel();
    m_isClimb = climbs;
    m_hasBegun = false;
    m_found = {.want = m_want.value_or(m_found.want)};
    m_isDue = !m_jobs.isVisible();
    const Level& level = m_document.level();
    m_board = m_isDue ? Board() : level.board;
    m_game = level.game;
    if (!m_document.map() || level.board.cells.isEmpty() || !level.fault().isEmpty()) {
        m_state = State::NoMap;
    } else {
        m_state = climbs ? State::Improving : State::Searching;
        if (!m_isDue)
            m_job.restart();
    }
    emit changed();
}

void LiveSuggestions::start(Job& job) {
    using Progress = std::pair<Suggestions, bool>;
    job.startReporting<Progress>(
        [snapshot = m_document.snapshot(), map = m_document.current(), want = m_want, locked = m_locked,
         climbs = m_isClimb](const std::stop_token& stop, const std::function<void(Progress)>& report) {
            SuggestRequest request = suggestRequestFor(snapshot, map);
            request.want = want;
            request.locked = locked;
            request.count = kShownSuggestions;
            if (!climbs) {
                request.workLimit = kMostSuggestionWork;
                request.timeLimit = kMostSuggestionTime;
            }
            const auto search = climbs ? keepImproving : suggest;
            report({search(request, stop, [&](const Suggestions& soFar) { report({soFar, false}); }), true});
        },
        [this](Progress progress) { take(std::move(progress.first), progress.second); });
}

void LiveSuggestions::take(Suggestions found, bool isFinished) {
    // A map that cannot be won has no harder or easier variant, so the author is offered the winnable ones.
    if (m_want && found.lacksComparison()) {
        m_want.reset();
        restart(m_isClimb);
        return;
    }
    m_found = std::move(found);
    m_hasBegun = true;
    if (isFinished) {
        m_state = State::Finished;
        emit changed();
    } else if (!m_telling.isActive()) {
        m_telling.start();
    }
}

} // namespace triptych::colorban
