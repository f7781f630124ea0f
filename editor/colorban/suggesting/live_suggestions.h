#pragma once

#include "core/colorban/suggestions/suggestions.h"
#include "core/work/live_job.h"
#include "editor/colorban/document/collection_document.h"

namespace triptych::colorban {

/// Keeps suggestions for the current map. It follows the map's text and not what is shown, so a preview leaves it
/// alone. While it is not looked at, it begins nothing, and what it has begun stands still.
class LiveSuggestions : public QObject {
    Q_OBJECT

public:
    enum class State { NoMap, Searching, Improving, Finished, Failed };

    LiveSuggestions(CollectionDocument& document, QObject* parent);

    State state() const { return m_state; }
    const Suggestions& found() const { return m_found; }
    /// Tells whether `found` comes from a climb, which may have been stopped.
    bool isClimb() const { return m_isClimb; }
    /// Tells whether the search has rated the map itself yet.
    bool hasBegun() const { return m_hasBegun; }
    /// These jobs run only while the suggestions are looked at.
    const JobGroup& jobs() const { return m_jobs; }

    void setLookedAt(bool lookedAt);
    void setWant(Want want);
    void setLocked(const Selection& locked);
    /// Begins to climb from the map, or stops, and keeps what the climb has found.
    void setImproving(bool improving);

signals:
    void changed();

private:
    void followLevel(const Change& change);
    void restart(bool climbs);
    void start(Job& job);
    void take(Suggestions found, bool isFinished);

    CollectionDocument& m_document;
    Board m_board;
    Game m_game;
    std::optional<Want> m_want;
    Selection m_locked;
    bool m_isClimb = false;
    bool m_hasBegun = false;
    /// This is true if a search is due, and waits for someone to look.
    bool m_isDue = false;
    State m_state = State::NoMap;
    Suggestions m_found;
    JobGroup m_jobs;
    LiveJob m_job;
    QTimer m_telling;
};

} // namespace triptych::colorban
