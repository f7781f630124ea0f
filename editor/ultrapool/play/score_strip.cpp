#include "editor/ultrapool/play/score_strip.h"

#include "editor/render/power_gauge.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"
#include "editor/ultrapool/render/artwork.h"

#include <QPainter>

namespace triptych::ultrapool {
namespace {

QString headlineOf(const GamePosition& position) {
    if (position.balls.empty())
        return ScoreStrip::tr("Draw some balls to play");
    if (!position.isOver())
        return ScoreStrip::tr("Player %1's turn").arg(position.turn);
    if (position.winner() > 0)
        return ScoreStrip::tr("Player %1 wins!").arg(position.winner());
    return position.players().size() > 1 ? ScoreStrip::tr("A draw") : ScoreStrip::tr("No balls left");
}

} // namespace

ScoreStrip::ScoreStrip(QWidget* parent) : QWidget(parent) {
    describe(this, "score", tr("Score"), tr("Whose turn it is, and the balls that each player has left."));
    setFixedHeight(fontMetrics().height() + 14);
}

void ScoreStrip::showMatch(const Match& match, const QString& remark) {
    const GamePosition& position = match.position();
    const GamePosition now{match.balls(), position.turn};
    std::vector<std::pair<int, int>> ballsLeft;
    for (const int player : now.players())
        ballsLeft.emplace_back(player, now.ballsLeft(player));
    const QString headline = remark.isEmpty() ? headlineOf(position) : remark;
    if (headline == m_headline && ballsLeft == m_ballsLeft)
        return;
    m_headline = headline;
    m_ballsLeft = std::move(ballsLeft);
    m_marked = position.turn;
    m_over = position.winner() > 0;
    setAccessibleDescription(headline);
    update();
}

void ScoreStrip::showPower(std::optional<double> power) {
    m_power = power;
    update();
}

void ScoreStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double side = height() - 10;
    double right = width() - 6;
    for (auto entry = std::ssize(m_ballsLeft) - 1; entry >= 0; --entry) {
        const auto [player, left] = m_ballsLeft[entry];
        const QString count = QString("×%1").arg(left);
        const double wide = side + fontMetrics().horizontalAdvance(count) + 8;
        const QRectF chip(right - wide, 2, wide, height() - 4);
        if (player == m_marked) {
            painter.setPen(QPen(palette().highlight(), 1.5));
            painter.drawRoundedRect(chip, 6, 6);
        }
        painter.setOpacity(left > 0 ? 1 : 0.4);
        paintBall(painter, {chip.left() + 3, 5, side, side}, player);
        painter.setPen(palette().text().color());
        painter.drawText(chip.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter, count);
        painter.setOpacity(1);
        right -= wide + 2;
    }
    if (m_power) {
        paintPowerGauge(painter, {8, 4, std::clamp(right - 14, 130.0, 240.0), height() - 8.0}, *m_power);
        return;
    }
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(m_over ? themeColor(Tone::Good) : palette().text().color());
    painter.drawText(QRectF(8, 0, right, height()), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_headline, Qt::ElideRight, qRound(right) - 10));
}

} // namespace triptych::ultrapool
