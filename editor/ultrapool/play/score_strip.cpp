#include "editor/ultrapool/play/score_strip.h"

#include "editor/render/power_gauge.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"
#include "editor/ultrapool/play/seating.h"
#include "editor/ultrapool/render/artwork.h"

#include <QMouseEvent>
#include <QPainter>

namespace triptych::ultrapool {
namespace {

/// In a wide window the headline and the players stay this close, so that one look takes in both.
constexpr int kWidestStrip = 820;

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

ScoreStrip::ScoreStrip(Seating& seating) : m_seating(seating) {
    describe(this, "score", tr("Score"),
             tr("Whose turn it is, and the balls that each player has left. Click a player to hand them to the "
                "computer, or to take them back."));
    setLarge(false);
}

void ScoreStrip::setLarge(bool large) {
    QFont sized;
    if (large)
        sized.setPointSizeF(sized.pointSizeF() * 1.5);
    setFont(sized);
    setFixedHeight(fontMetrics().height() + (large ? 18 : 14));
}

void ScoreStrip::showMatch(const Match& match, const QString& remark) {
    const GamePosition& position = match.position();
    const GamePosition now{match.balls(), position.turn};
    std::vector<Chip> chips;
    for (const int player : now.players())
        chips.push_back({player, now.ballsLeft(player), m_seating.isComputer(player)});
    const QString headline = remark.isEmpty() ? headlineOf(position) : remark;
    if (headline == m_headline && chips == m_chips)
        return;
    m_headline = headline;
    m_chips = std::move(chips);
    m_marked = position.turn;
    m_over = position.winner() > 0;
    setAccessibleDescription(headline);
    update();
}

void ScoreStrip::showPower(std::optional<double> power) {
    m_power = power;
    update();
}

double ScoreStrip::margin() const {
    return std::max(6.0, (width() - std::max(kWidestStrip, static_cast<int>(m_chips.size()) * 4 * height())) / 2.0);
}

QRectF ScoreStrip::chipRect(qsizetype seat) const {
    QRectF rect(width() - margin(), 2, 0, height() - 4);
    for (auto each = std::ssize(m_chips) - 1; each >= seat; --each) {
        const Chip& chip = m_chips[each];
        const double wide = height() - 2 + fontMetrics().horizontalAdvance(QString("×%1").arg(chip.ballsLeft)) +
                            (chip.isComputer ? fontMetrics().height() + 2 : 0);
        rect = {rect.left() - wide - 2, rect.top(), wide, rect.height()};
    }
    return rect;
}

void ScoreStrip::mousePressEvent(QMouseEvent* event) {
    for (qsizetype seat = 0; seat < std::ssize(m_chips); ++seat) {
        if (chipRect(seat).contains(event->position())) {
            m_seating.changeOver(m_chips[seat].player);
            return;
        }
    }
}

void ScoreStrip::paintChip(QPainter& painter, const Chip& chip, const QRectF& rect) const {
    if (chip.player == m_marked) {
        painter.setPen(QPen(palette().highlight(), 2));
        painter.drawRoundedRect(rect, 6, 6);
    }
    const double side = height() - 10;
    painter.setOpacity(chip.ballsLeft > 0 ? 1 : 0.4);
    paintBall(painter, {rect.left() + 3, 5, side, side}, chip.player);
    if (const int line = fontMetrics().height(); chip.isComputer)
        icon("computer").paint(&painter, qRound(rect.left() + side + 5), (height() - line) / 2, line, line);
    painter.setPen(palette().text().color());
    painter.drawText(rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter, QString("×%1").arg(chip.ballsLeft));
    painter.setOpacity(1);
}

void ScoreStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype seat = 0; seat < std::ssize(m_chips); ++seat)
        paintChip(painter, m_chips[seat], chipRect(seat));
    const double left = margin() + 2;
    const double room = chipRect(0).left() - left - 6;
    if (m_power) {
        paintPowerGauge(painter, {left, 4, std::clamp(room, 130.0, 9.0 * height()), height() - 8.0}, *m_power);
        return;
    }
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(m_over ? themeColor(Tone::Good) : palette().text().color());
    painter.drawText(QRectF(left, 0, room, height()), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_headline, Qt::ElideRight, qRound(room)));
}

} // namespace triptych::ultrapool
