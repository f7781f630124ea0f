#include "editor/colorban/suggesting/change_painting.h"

#include "editor/colorban/render/board_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace triptych::colorban {
namespace {

/// No skin has much of this colour, and the dark edge shows on those that do.
constexpr QColor kChangeColour(0xff, 0x3c, 0xc8);
constexpr QColor kChangeEdgeColour(0x30, 0x00, 0x28);

/// More frames than this would hide the level, so each changed cell gets a dot, or in a thumbnail nothing.
constexpr std::size_t kMostFrames = 4;

QPainterPath arrowAlong(QLineF line, double head) {
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    constexpr double kBarbAngle = 150;
    for (const double turn : {-kBarbAngle, kBarbAngle}) {
        path.moveTo(line.p2());
        path.lineTo(line.p2() + QLineF::fromPolar(head, line.angle() + turn).p2());
    }
    return path;
}

} // namespace

void paintChange(QPainter& painter, const Suggestion& suggestion, QSizeF tile) {
    const auto rectOf = [tile](QPoint cell) {
        return QRectF({cell.x() * tile.width(), cell.y() * tile.height()}, tile);
    };
    QPainterPath path;
    const std::optional<Alteration>& alteration = suggestion.alteration;
    if (alteration && alteration->kind == Alteration::Kind::MovePiece) {
        // The arrow ends short of the piece, so as not to hide it.
        QLineF line(rectOf(alteration->cell).center(), rectOf(alteration->to).center());
        line.setLength(line.length() - tile.height() * 0.4);
        path = arrowAlong(line, tile.height() / 4);
        path.addRect(rectOf(alteration->to));
    } else {
        const double dot = tile.height() / 16;
        for (const QPoint cell : suggestion.cells) {
            if (suggestion.cells.size() <= kMostFrames)
                path.addRect(rectOf(cell));
            else
                path.addEllipse(rectOf(cell).topLeft() + QPointF(3 * dot, 3 * dot), dot, dot);
        }
    }
    const double width = std::clamp(tile.height() / 14, 1.0, 4.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(kChangeEdgeColour, width * 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(kChangeColour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QImage suggestionThumbnail(const Suggestion& suggestion, const Look& look, QSize pixels) {
    const Board& board = suggestion.board;
    const QSize cells = board.cells.size();
    const QSizeF tile = fittedTile(cells, look.tile(), pixels);
    const QPoint corner =
        QPointF(pixels.width() - cells.width() * tile.width(), pixels.height() - cells.height() * tile.height())
            .toPoint() /
        2;
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(corner);
    BoardPainter boards(look);
    boards.paintView(painter, image.rect().translated(-corner), cells, tile);
    boards.paintBoard(painter, board.cells, cellsInPlay(board), board.cells.bounds(), tile,
                      BoardPainter::Showing::Play);
    if (suggestion.cells.size() <= kMostFrames)
        paintChange(painter, suggestion, tile);
    painter.end();
    return image;
}

} // namespace triptych::colorban
