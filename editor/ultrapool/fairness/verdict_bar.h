#pragma once

#include "editor/shell/look/theme.h"
#include "editor/ultrapool/fairness/balancer.h"

class QLabel;

namespace triptych::ultrapool {

/// Says above the canvas, in one sentence, whether the table is fair and how sure that is, and offers the next step.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    /// `why` shows the reasons.
    VerdictBar(const TableJudge& judge, const Balancer& balancer, QAction* why);

    /// Returns the sentence that is shown.
    QString sentence() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void present(const QString& iconName, Tone tone, const QString& sentence, const QString& detail);
    void presentVerdict(const Tally& tally);

    const TableJudge& m_judge;
    const Balancer& m_balancer;
    QLabel* m_sentence;
    QLabel* m_detail;
    QToolButton* m_turnOn;
    QToolButton* m_why;
    QToolButton* m_makeFair;
    QToolButton* m_place;
    QString m_iconName;
    Tone m_tone = Tone::Quiet;
};

} // namespace triptych::ultrapool
