#pragma once

#include "core/ultrapool/balance/balance.h"
#include "editor/ultrapool/fairness/table_judge.h"

namespace triptych::ultrapool {

/// Runs Make It Fair and Place Balls Fairly in the background, and keeps their candidates until one is applied, the
/// user closes them, or the table changes.
class Balancer : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Searching, Done };

    Balancer(Editor& editor, TableDocument& document, const TableJudge& judge);

    QAction* makeFairAction() const { return m_makeFair; }
    QAction* placeAction() const { return m_place; }

    State state() const { return m_state; }
    /// Says whether the search puts balls on an empty table, as opposed to moving some.
    bool isPlacing() const { return m_supply.has_value(); }
    const Balance& balance() const { return m_balance; }
    /// Returns why the search failed, or an empty string.
    const QString& error() const { return m_error; }
    /// Returns the fair candidates so far that change anything, or failing those the nearest one.
    std::vector<Candidate> candidates() const;
    int chosen() const { return m_chosen; }
    /// Returns a candidate's letter and its win rates.
    QString labelOf(int index) const;

    /// Makes the candidate with this index the one that is shown boldly, and that apply() takes.
    void choose(int index);
    /// Makes the chosen candidate's moves, as one undo step.
    void apply();
    /// Stops the search, and drops its candidates.
    void close();

signals:
    void changed();

private:
    void start(std::optional<BallSupply> supply);
    void enableActions();

    TableDocument& m_document;
    const TableJudge& m_judge;
    QAction* m_makeFair;
    QAction* m_place;
    Job m_job;
    State m_state = State::Idle;
    std::optional<BallSupply> m_supply;
    Balance m_balance;
    QString m_error;
    int m_chosen = 0;
    /// Each search on one table takes the next seed, so that asking again brings other candidates.
    quint32 m_searches = 0;
};

} // namespace triptych::ultrapool
