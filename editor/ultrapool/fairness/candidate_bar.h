#pragma once

#include "editor/ultrapool/fairness/balancer.h"

class QHBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QRadioButton;

namespace triptych::ultrapool {

/// Says under the canvas how the search for a fair table is going, and lets the user choose a candidate and apply it.
/// It is hidden while there is no search.
class CandidateBar : public QWidget {
    Q_OBJECT

public:
    CandidateBar(Balancer& balancer, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    QString status() const;

    Balancer& m_balancer;
    QLabel* m_status;
    QHBoxLayout* m_choiceRow;
    QList<QRadioButton*> m_choices;
    QProgressBar* m_busy;
    QPushButton* m_apply;
};

} // namespace triptych::ultrapool
