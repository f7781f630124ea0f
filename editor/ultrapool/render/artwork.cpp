#include "editor/ultrapool/render/artwork.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace triptych::ultrapool {
namespace {

QRectF inset(const QRectF& rect, double by) {
    return rect.adjusted(by, by, -by, -by);
}

double shortSide(const QRectF& rect) {
    return std::min(rect.width(), rect.height());
}

QColor faded(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QBrush& fill,
                 const QPen& pen = Qt::NoPen) {
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, radius, radius);
}

/// Draws in units in which the largest square in the middle of `rect` goes from -1 to 1.
template <typename Draw>
void paintGlyph(QPainter& painter, const QRectF& rect, const QColor& color, double weight, const Draw& draw) {
    painter.save();
    painter.translate(rect.center());
    painter.scale(shortSide(rect) / 2, shortSide(rect) / 2);
    painter.setPen(QPen(color, weight, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    draw();
    painter.restore();
}

void paintPocket(QPainter& painter, const QRectF& rect, double cell) {
    const QRectF rim = inset(rect, cell * 0.03);
    const double radius = std::min(shortSide(rim) * 0.42, cell * 0.75);
    fillRounded(painter, rim, radius, QColor(0x0d, 0x42, 0x2b));
    QLinearGradient depth(rim.topLeft(), rim.bottomLeft());
    depth.setStops({{0, QColor(2, 3, 4)}, {0.6, QColor(10, 12, 14)}, {1, QColor(0x26, 0x2a, 0x2e)}});
    fillRounded(painter, inset(rim, cell * 0.07), radius - cell * 0.07, depth);
}

void paintBumper(QPainter& painter, const QRectF& rect, const QColor& color) {
    const double radius = shortSide(rect) / 2;
    fillRounded(painter, inset(rect, radius * 0.02), radius, color.darker(190));
    const auto ring = [&](double share, const QBrush& fill) {
        fillRounded(painter, inset(rect, radius * share), radius * (1 - share), fill);
    };
    QLinearGradient shine(rect.topLeft(), rect.bottomLeft());
    shine.setStops({{0, color.lighter(130)}, {1, color.darker(120)}});
    ring(0.1, shine);
    ring(0.42, QColor(0xff, 0xf3, 0xdc));
    ring(0.68, color.darker(115));
}

void paintReflecter(QPainter& painter, const QRectF& rect, double cell, const QColor& color) {
    QLinearGradient metal(rect.topLeft(), rect.bottomRight());
    metal.setStops({{0, color.lighter(125)}, {0.45, color}, {0.55, color.lighter(118)}, {1, color.darker(135)}});
    fillRounded(painter, inset(rect, cell * 0.04), cell * 0.1, metal, QPen(color.darker(220), cell * 0.05));
    paintGlyph(painter, rect, QColor(0x24, 0x3a, 0x50), 0.16, [&] {
        QPainterPath turn({-0.45, 0.36});
        turn.lineTo(0.14, 0.36);
        turn.arcTo(QRectF(-0.18, -0.28, 0.64, 0.64), -90, 180);
        turn.lineTo(-0.45, -0.28);
        turn.moveTo(-0.2, -0.53);
        turn.lineTo(-0.45, -0.28);
        turn.lineTo(-0.2, -0.03);
        painter.drawPath(turn);
    });
}

/// What a ball rolls over lies flat in the cloth.
void paintPad(QPainter& painter, const QRectF& rect, double cell, Kind kind, const QColor& color) {
    QRadialGradient glow(rect.center(), std::max(rect.width(), rect.height()) * 0.7);
    const bool pulls = kind == Kind::GravityWell;
    glow.setStops(
        {{0, faded(pulls ? color.darker(330) : color, 240)}, {1, faded(pulls ? color : color.darker(150), 225)}});
    fillRounded(painter, inset(rect, cell * 0.06), cell * 0.24, glow, QPen(color.lighter(145), cell * 0.05));
    paintGlyph(painter, rect, Qt::white, shortSide(rect) > 1.5 * cell ? 0.11 : 0.17, [&] {
        if (kind == Kind::Enlarger || kind == Kind::Shrinker) {
            painter.drawLine(QLineF(-0.42, 0, 0.42, 0));
            if (kind == Kind::Enlarger)
                painter.drawLine(QLineF(0, -0.42, 0, 0.42));
            return;
        }
        const double tip = pulls ? 0.34 : 0.66;
        const double tail = pulls ? 0.58 : 0.42;
        painter.drawPoint(QPointF());
        for (int quarter = 0; quarter < 4; ++quarter) {
            painter.drawPolyline(QPolygonF({{tail, -0.2}, {tip, 0}, {tail, 0.2}}));
            painter.rotate(90);
        }
    });
}

void paintSign(QPainter& painter, const QRectF& rect, const QString& sign, const QColor& color) {
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(64);
    QPainterPath outline;
    outline.addText(0, 0, font, sign);
    const QRectF bounds = outline.boundingRect();
    if (bounds.isEmpty())
        return;
    painter.save();
    painter.translate(rect.center());
    painter.scale(rect.height() / bounds.height(), rect.height() / bounds.height());
    painter.fillPath(outline.translated(-bounds.center()), color);
    painter.restore();
}

} // namespace

QColor clothColor() {
    return {0x1c, 0x7c, 0x50};
}

QColor colorOf(Kind kind) {
    static constexpr std::array<QRgb, kKinds.size()> kColors{0x08090b, 0xb4cadb, 0xe8562e, 0x7448d8,
                                                             0xd63f8c, 0xd9940f, 0x1f95c9};
    return kColors[static_cast<size_t>(kind)];
}

QColor playerColor(int player) {
    static constexpr std::array<QRgb, kMostPlayers> kColors{0xf7c521, 0x2b62e0, 0xe0302a, 0x8a3fc4, 0xf5821f,
                                                            0x8fdc4a, 0x8c2f2a, 0x25272b, 0x5fd8e8};
    return kColors[player - 1];
}

void paintObject(QPainter& painter, const QRectF& rect, double cell, Kind kind, BlockState state) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor color = state == BlockState::Active       ? colorOf(kind).lighter(145)
                         : state == BlockState::Recharging ? QColor(0x5c, 0x66, 0x6c)
                                                           : colorOf(kind);
    switch (kind) {
    case Kind::Pocket: paintPocket(painter, rect, cell); break;
    case Kind::Bumper: paintBumper(painter, rect, color); break;
    case Kind::Reflecter: paintReflecter(painter, rect, cell, color); break;
    default: paintPad(painter, rect, cell, kind, color); break;
    }
    painter.restore();
}

void paintBall(QPainter& painter, const QRectF& rect, int player) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double radius = rect.width() / 2;
    painter.setBrush(QColor(0, 0, 0, 80));
    painter.drawEllipse(rect.center() + QPointF(0.03, 0.05) * radius, radius * 0.95, radius * 0.95);

    const QColor color = playerColor(player);
    QRadialGradient roundness(rect.center() - QPointF(0.35, 0.4) * radius, radius * 1.5);
    roundness.setStops({{0, Qt::white}, {0.16, color.lighter(120)}, {0.55, color}, {1, color.darker(200)}});
    painter.setBrush(roundness);
    painter.drawEllipse(rect.center(), radius * 0.94, radius * 0.94);
    painter.setBrush(QColor(0xfd, 0xfb, 0xf2));
    painter.drawEllipse(rect.center(), radius * 0.54, radius * 0.54);
    paintSign(painter, inset(rect, radius * 0.64), QString::number(player), QColor(0x14, 0x16, 0x1a));
    painter.restore();
}

QIcon ballIcon(int player) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintBall(painter, picture.rect(), player);
    painter.end();
    return picture;
}

void paintUnknown(QPainter& painter, const QRectF& rect) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, inset(rect, rect.width() * 0.08), rect.width() * 0.12, QColor(0xc6, 0x2f, 0x2f));
    paintSign(painter, inset(rect, rect.width() * 0.24), "?", Qt::white);
    painter.restore();
}

void paintRails(QPainter& painter, const QRectF& cloth, double width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF wood = inset(cloth, -width);
    fillRounded(painter, wood, width * 0.8, QColor(0x3f, 0x24, 0x12));
    fillRounded(painter, inset(wood, width * 0.07), width * 0.73, QColor(0x7a, 0x48, 0x24));
    fillRounded(painter, inset(cloth, -width * 0.36), width * 0.2, QColor(0x55, 0x30, 0x17));
    fillRounded(painter, inset(cloth, -width * 0.28), width * 0.14, clothColor().darker(150));

    painter.setBrush(QColor(0xf3, 0xe6, 0xc8));
    const QRectF sights = inset(cloth, -width * 0.64);
    const double size = width * 0.09;
    for (int quarter = 1; quarter < 4; ++quarter) {
        const QPointF at = cloth.topLeft() + QPointF(cloth.width(), cloth.height()) * (quarter / 4.0);
        for (const QPointF sight : {QPointF(at.x(), sights.top()), QPointF(at.x(), sights.bottom()),
                                    QPointF(sights.left(), at.y()), QPointF(sights.right(), at.y())})
            painter.drawEllipse(sight, size, size);
    }
    painter.restore();
}

void paintCue(QPainter& painter, QPointF tip, QPointF direction, double cell) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(tip);
    painter.rotate(qRadiansToDegrees(std::atan2(-direction.y(), -direction.x())));
    painter.scale(cell, cell);
    painter.setPen(Qt::NoPen);
    const auto section = [&](double from, double to, const QColor& color) {
        const auto half = [](double along) { return 0.08 + along * 0.014; };
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF({{from, -half(from)}, {to, -half(to)}, {to, half(to)}, {from, half(from)}}));
    };
    section(0, 0.15, QColor(0x4a, 0x90, 0xd9));
    section(0.15, 0.45, Qt::white);
    section(0.45, 5, QColor(0xe9, 0xc8, 0x8f));
    section(5, 8, QColor(0x3a, 0x20, 0x12));
    painter.restore();
}

} // namespace triptych::ultrapool
