#pragma once

#include "core/colorban/solver/store/judge.h"
#include "core/work/job.h"
#include "editor/colorban/document/collection_document.h"

namespace triptych::colorban {

/// Keeps asking whether the shown map can be won, in the background, stroke by stroke.
class LiveSolver : public QObject {
    Q_OBJECT

public:
    enum class State { Off, NoBoard, NoHero, Searching, Winnable, Lost, Undecided };

    LiveSolver(CollectionDocument& document, QObject* parent);

    State state() const { return m_state; }
    const Judgement& judgement() const { return m_judgement; }
    /// While it is off, or its tab is out of sight, it uses no time.
    void setWanted(bool wanted);
    /// Searches again, with no limit on the time.
    void searchOn() { start(true); }

signals:
    void changed();

private:
    void outdate();
    void start(bool unlimited);
    void setState(State state);

    CollectionDocument& m_document;
    bool m_wanted = false;
    State m_state = State::Off;
    Judgement m_judgement;
    QByteArray m_lastSolution; ///< of this map, as it was before an edit
    QTimer m_soon;
    Job m_job;
};

} // namespace triptych::colorban
