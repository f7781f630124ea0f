#pragma once

#include "core/colorban/solver/store/judge.h"
#include "core/work/live_job.h"
#include "editor/colorban/document/collection_document.h"

namespace triptych::colorban {

/// Keeps asking whether the shown map can be won, in the background, stroke by stroke.
class LiveSolver : public QObject {
    Q_OBJECT

public:
    enum class State { Off, NoBoard, NoHero, Searching, Winnable, Lost, Undecided };

    LiveSolver(CollectionDocument& document, QObject* parent);

    const CollectionDocument& document() const { return m_document; }
    State state() const { return m_state; }
    const Judgement& judgement() const { return m_judgement; }
    /// Turns the solver on or off. A verdict that it has reached stays until the map changes.
    void setWanted(bool wanted);
    /// Searches again, with no limit on the time.
    void searchOn();

signals:
    void changed();

private:
    void outdate();
    void start(Job& job);
    void take(Judgement judgement);
    void setState(State state);

    CollectionDocument& m_document;
    bool m_wanted = false;
    State m_state = State::Off;
    Judgement m_judgement;
    QByteArray m_lastSolution; ///< of this map, as it was before an edit
    bool m_hasTimeLimit = true;
    LiveJob m_job;
};

} // namespace triptych::colorban
