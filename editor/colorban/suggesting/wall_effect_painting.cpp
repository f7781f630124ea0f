#include "editor/colorban/suggesting/wall_effect_painting.h"

#include "core/colorban/suggestions/suggestion_words.h"

#include <QPainter>
#include <QPainterPath>

namespace triptych::colorban {
namespace {

using EffectKind = WallEffect::Kind;

/// A badge takes this part of its cell, so that floor and wall can still be told apart. The changes that are worth a
/// look get the large one.
constexpr double kLargeBadge = 0.78;
constexpr double kSmallBadge = 0.42;
/// A badge of fewer pixels has no room for a legible number under its sign.
constexpr double kLeastBadgeForAmount = 21;

QColor colourOfEffect(EffectKind kind) {
    switch (kind) {
    case EffectKind::Harder: return {0xc8, 0x58, 0x00};
    case EffectKind::Easier: return {0x10, 0x6c, 0xe0};
    case EffectKind::Winnable: return {0x00, 0x84, 0x40};
    case EffectKind::Lost: return {0x70, 0x18, 0x38};
    case EffectKind::Same:
    case EffectKind::Undecided: break;
    }
    return {0x84, 0x84, 0x84};
}

/// Returns the sign's lines, in a square from -1 to 1.
QPainterPath signOfEffect(EffectKind kind) {
    QPainterPath path;
    const auto add = [&](const QList<QPointF>& points) { path.addPolygon(QPolygonF(points)); };
    switch (kind) {
    case EffectKind::Harder: add({{-1, 0.6}, {0, -0.6}, {1, 0.6}}); break;
    case EffectKind::Easier: add({{-1, -0.6}, {0, 0.6}, {1, -0.6}}); break;
    case EffectKind::Winnable: add({{-1, 0}, {-0.3, 0.7}, {1, -0.8}}); break;
    case EffectKind::Same: add({{-0.7, 0}, {0.7, 0}}); break;
    case EffectKind::Undecided: path.addEllipse(QPointF(), 0.8, 0.8); break;
    case EffectKind::Lost:
        add({{-0.8, -0.8}, {0.8, 0.8}});
        add({{-0.8, 0.8}, {0.8, -0.8}});
        break;
    }
    return path;
}

} // namespace

void paintWallEffect(QPainter& painter, const WallEffect& effect, const QRectF& cell) {
    const bool isChange = effect.kind == EffectKind::Harder || effect.kind == EffectKind::Easier;
    const bool hasAmount = isChange || effect.kind == EffectKind::Winnable;
    const double side = std::min(cell.width(), cell.height()) * (hasAmount ? kLargeBadge : kSmallBadge);
    QRectF badge(0, 0, side, side);
    badge.moveCenter(cell.center());
    paintWallBadge(painter, effect.kind, badge,
                   !hasAmount || side < kLeastBadgeForAmount ? QString()
                   : isChange                                ? signedAmount(effect.amount)
                                                             : QString::number(qRound(effect.amount)));
}

void paintWallBadge(QPainter& painter, WallEffect::Kind kind, const QRectF& badge, const QString& amount) {
    const double side = badge.height();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(255, 255, 255, 140));
    painter.setBrush(colourOfEffect(kind));
    painter.drawRoundedRect(badge, side / 5, side / 5);

    const QPointF middle = badge.center() - QPointF(0, amount.isEmpty() ? 0 : side / 4);
    const double radius = side * (amount.isEmpty() ? 0.27 : 0.17);
    const QPainterPath sign = QTransform(radius, 0, 0, radius, middle.x(), middle.y()).map(signOfEffect(kind));
    painter.strokePath(sign, QPen(Qt::white, std::max(side / 14, 1.5), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(side * 0.42), 1));
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(badge.adjusted(0, side * 0.38, 0, 0), Qt::AlignCenter | Qt::TextDontClip, amount);
    painter.restore();
}

} // namespace triptych::colorban
