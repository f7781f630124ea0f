#pragma once

#include "core/ultrapool/play/match.h"

#include <QWidget>

namespace triptych::ultrapool {

/// Whose turn it is or who has won, and how many balls each player has left.
class ScoreStrip : public QWidget {
    Q_OBJECT

public:
    explicit ScoreStrip(QWidget* parent = nullptr);

    /// Shows the state of a match. A `remark` that is not empty stands in place of whose turn it is.
    void showMatch(const Match& match, const QString& remark);
    /// The gauge takes the headline's place while a shot is aimed.
    void showPower(std::optional<double> power);
    const QString& headline() const { return m_headline; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_headline;
    std::vector<std::pair<int, int>> m_ballsLeft; ///< player and count
    std::optional<double> m_power;
    int m_marked = 0;
    bool m_over = false;
};

} // namespace triptych::ultrapool
