#pragma once

#include "core/ultrapool/play/match.h"

#include <QWidget>

namespace triptych::ultrapool {

class Seating;

/// Whose turn it is or who has won, and how many balls each player has left. A click on a player changes him over
/// between a person and the computer.
class ScoreStrip : public QWidget {
    Q_OBJECT

public:
    explicit ScoreStrip(Seating& seating);

    /// Shows the state of a match. A `remark` that is not empty stands in place of whose turn it is.
    void showMatch(const Match& match, const QString& remark);
    /// The gauge takes the headline's place while a shot is aimed.
    void showPower(std::optional<double> power);
    /// Makes it large enough to be read from across a room, or as small as the play-test needs.
    void setLarge(bool large);
    const QString& headline() const { return m_headline; }
    /// Returns where the entry of the player with this place in the order of play is drawn.
    QRectF chipRect(qsizetype seat) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Chip {
        int player = 0;
        int ballsLeft = 0;
        bool isComputer = false;

        bool operator==(const Chip&) const = default;
    };

    double margin() const;
    void paintChip(QPainter& painter, const Chip& chip, const QRectF& rect) const;

    Seating& m_seating;
    QString m_headline;
    std::vector<Chip> m_chips;
    std::optional<double> m_power;
    int m_marked = 0;
    bool m_over = false;
};

} // namespace triptych::ultrapool
