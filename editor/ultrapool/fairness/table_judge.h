#pragma once

#include "core/ultrapool/selfplay/self_play.h"
#include "editor/play/analysis.h"
#include "editor/ultrapool/table/table_document.h"

namespace triptych::ultrapool {

/// Has the computer play a table against itself in the background, and again after each change. It lists an unfair
/// table in Problems.
class TableJudge : public QObject {
    Q_OBJECT

public:
    TableJudge(Editor& editor, TableDocument& document, const Constants& constants);

    /// Judges with these physics constants from here on.
    void setConstants(const Constants& constants);
    QAction* switchAction() const { return m_analysis.switchAction(); }
    bool isOn() const { return m_analysis.isOn(); }
    bool isFinished() const { return m_analysis.isFinished(); }

    /// Returns the table as it is shown, with all else that the games depend on.
    SelfPlay request() const;
    /// Returns the games so far on the table as it is shown, or nothing before the first.
    const std::optional<Tally>& tally() const { return m_tally; }
    /// Returns why the judging ended with no answer, or an empty string.
    const QString& fault() const { return m_fault; }
    /// Returns how many players have a ball that plays.
    int playerCount() const;

signals:
    /// Anything above may have changed.
    void changed();
    /// What request() gives has changed, so whatever was found for the old one is void.
    void requestChanged();

private:
    void restartSoon();
    void start(Job& job);
    void take(Tally tally, bool finished);
    void publishFindings();

    TableDocument& m_document;
    Constants m_constants;
    int m_playerLimit;
    Analysis m_analysis;
    std::optional<Tally> m_tally;
    QString m_fault;
};

} // namespace triptych::ultrapool
