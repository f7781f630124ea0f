#include "editor/ultrapool/render/table_painter.h"

#include "core/text/tr.h"
#include "editor/render/image_file.h"
#include "editor/ultrapool/render/artwork.h"

#include <QPainter>
#include <QtMath>

namespace triptych::ultrapool {
namespace {

/// Below this many pixels a cell is only a colour.
constexpr double kSmallestPicture = 5;
/// These bound the cache. Few pictures of more pixels to a side are in sight at once, so they are painted afresh.
constexpr double kLargestCachedPicture = 400;
constexpr size_t kMostCachedPictures = 500;
/// What a cached picture shows is a number: a player, or from here on a kind and its state.
constexpr int kFirstObjectPicture = 16;

QRectF scaled(const QRectF& cells, double cell) {
    return {cells.topLeft() * cell, cells.size() * cell};
}

/// One pixel to a cell, stretched: tens of thousands of cells would take too long one by one.
void paintAsColors(QPainter& painter, const TableLayout& layout, QRect area, double cell, bool balls) {
    if (area.isEmpty())
        return;
    std::array<QRgb, 128> colors{};
    for (const Kind kind : kKinds)
        colors[codeOf(kind)] = balls ? 0 : colorOf(kind).rgb();
    for (int player = 1; player <= kMostPlayers; ++player)
        colors[ballCode(player)] = balls ? playerColor(player).rgb() : 0;
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < area.height(); ++y) {
        std::ranges::transform(layout.cells().row(area.top() + y).subspan(area.left(), area.width()),
                               reinterpret_cast<QRgb*>(image.scanLine(y)),
                               [&](CellCode code) { return code < colors.size() ? colors[code] : 0; });
    }
    painter.drawImage(scaled(area, cell), image);
}

} // namespace

void TablePainter::setSkin(std::shared_ptr<const Skin> skin) {
    m_skin = std::move(skin);
    m_cache.clear();
}

template <typename Draw>
void TablePainter::paintCached(QPainter& painter, const QRectF& rect, double cell, int what, const Draw& draw) {
    const double ratio = painter.device()->devicePixelRatio();
    const QSize pixels = (rect.size() * ratio).toSize();
    if (std::max(pixels.width(), pixels.height()) > kLargestCachedPicture || pixels.isEmpty()) {
        draw(painter, rect, cell);
        return;
    }
    if (std::exchange(m_cell, cell * ratio) != cell * ratio || m_cache.size() > kMostCachedPictures)
        m_cache.clear();
    QImage& picture = m_cache[{what, pixels.width(), pixels.height()}];
    if (picture.isNull()) {
        picture = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter own(&picture);
        own.setRenderHint(QPainter::SmoothPixmapTransform);
        draw(own, picture.rect(), cell * ratio);
        own.end();
        picture.setDevicePixelRatio(ratio);
    }
    painter.drawImage(rect.topLeft(), picture);
}

void TablePainter::paintRailsAndCloth(QPainter& painter, QSize size, double cell) const {
    const QRectF cloth(QPointF(), QSizeF(size) * cell);
    // Most repaints are of a few cells, and the rails are the slowest part.
    const bool inCloth = painter.hasClipping() && cloth.contains(painter.clipBoundingRect());
    if (!inCloth)
        paintRails(painter, cloth, kRailWidth * cell);
    painter.fillRect(cloth, clothColor());
}

void TablePainter::paintBlocks(QPainter& painter, const TableLayout& layout, QRect area, double cell,
                               const std::map<int, BlockState>& blockStates) {
    if (cell < kSmallestPicture) {
        paintAsColors(painter, layout, area & layout.cells().bounds(), cell, false);
        return;
    }
    for (const int index : layout.blocksIn(area)) {
        const Kind kind = layout.blocks()[index].kind;
        const BlockState state = blockStates.contains(index) ? blockStates.at(index) : BlockState::Ready;
        const int what = kFirstObjectPicture + static_cast<int>(kind) * 3 + static_cast<int>(state);
        paintCached(painter, scaled(layout.blocks()[index].cells, cell), cell, what,
                    [&](QPainter& on, const QRectF& rect, double side) {
                        if (const QImage sprite = m_skin ? m_skin->object(kind, state) : QImage(); !sprite.isNull())
                            on.drawImage(rect, sprite);
                        else
                            paintObject(on, rect, side, kind, state);
                    });
    }
}

void TablePainter::paintPlayer(QPainter& painter, const QRectF& rect, double cell, int player) {
    paintCached(painter, rect, cell, player, [&](QPainter& on, const QRectF& own, double) {
        if (const QImage sprite = m_skin ? m_skin->ball(player) : QImage(); !sprite.isNull())
            on.drawImage(own, sprite);
        else
            paintBall(on, own, player);
    });
}

void TablePainter::paintOpeningBalls(QPainter& painter, const TableLayout& layout, QRect area, double cell) {
    area &= layout.cells().bounds();
    if (cell < kSmallestPicture) {
        paintAsColors(painter, layout, area, cell, true);
        return;
    }
    forEachPoint(area, [&](QPoint point) {
        const CellCode code = layout.cells()[point];
        if (playerOf(code) > 0)
            paintPlayer(painter, scaled(QRect(point, point), cell), cell, playerOf(code));
        else if (code != kEmpty && layout.blockAt(point) < 0)
            paintCached(painter, scaled(QRect(point, point), cell), cell, 0,
                        [](QPainter& on, const QRectF& rect, double) { paintUnknown(on, rect); });
    });
}

void TablePainter::paintBallInPlay(QPainter& painter, const BallState& ball, double cell) {
    const QPointF corner(ball.radius, ball.radius);
    const QRectF rect = scaled({ball.position - corner, ball.position + corner}, cell);
    if (cell < kSmallestPicture)
        painter.fillRect(QRectF(rect.topLeft(), rect.size().expandedTo({2, 2})), playerColor(ball.player));
    else
        paintPlayer(painter, rect, cell, ball.player);
}

void TablePainter::paintSplits(QPainter& painter, const TableLayout& layout, QRect area, double cell) {
    if (cell < kSmallestPicture)
        return;
    QList<QLineF> seams;
    forEachPoint(area & layout.cells().bounds(), [&](QPoint point) {
        for (const QPoint step : {QPoint(1, 0), QPoint(0, 1)}) {
            const QPoint next = point + step;
            if (layout.blockAt(next) != layout.blockAt(point) &&
                layout.cells().valueOr(next, kEmpty) == layout.cells()[point] && layout.blockAt(point) >= 0)
                seams.emplace_back(QPointF(next) * cell, QPointF(next + step.transposed()) * cell);
        }
    });
    painter.setPen(QPen(QColor(0xff, 0xd7, 0x3e), 2, Qt::DotLine, Qt::FlatCap));
    painter.drawLines(seams);
}

Result<QImage> renderTable(const Table& table, std::optional<QSize> size, std::shared_ptr<const Skin> skin) {
    if (table.size().isEmpty())
        return failure(Tr::tr("The file holds no table to draw."));
    const QSizeF cells = QSizeF(table.size()) + 2 * QSizeF(kRailWidth, kRailWidth);
    const QSizeF natural = (cells * table.resolution()).boundedTo({1e9, 1e9});
    Result<QImage> image = blankImage(size.value_or(QSize(qCeil(natural.width()), qCeil(natural.height()))));
    if (!image)
        return image;
    const double cell =
        size ? std::min(image->width() / cells.width(), image->height() / cells.height()) : table.resolution();
    const QSizeF spare = image->size() - QSizeF(table.size()) * cell;
    QPainter painter(&*image);
    painter.translate(qRound(spare.width() / 2), qRound(spare.height() / 2));
    TablePainter tables;
    tables.setSkin(std::move(skin));
    tables.paintRailsAndCloth(painter, table.size(), cell);
    tables.paintBlocks(painter, *table.layout, table.layout->cells().bounds(), cell);
    tables.paintOpeningBalls(painter, *table.layout, table.layout->cells().bounds(), cell);
    painter.end();
    return image;
}

} // namespace triptych::ultrapool
