#include "editor/colorban/render/map_image.h"

#include "core/colorban/authoring/dress_edits.h"
#include "core/text/limits.h"
#include "core/text/tr.h"
#include "editor/colorban/render/board_painter.h"
#include "editor/render/image_file.h"

#include <QPainter>

namespace triptych::colorban {
namespace {

/// A skin shows too little in smaller tiles. So a level that would need them is drawn in these, and then shrunk.
constexpr int kLeastSkinTile = 8;
/// A level with a longer side than this is too much work to draw in that way for a small picture.
constexpr int kLongestShrunkSide = 100;

/// Paints the level as large as fits in `room`, with hardly a margin.
void paintShrunk(QPainter& painter, QRect room, const Board& board, const Look& look) {
    const QSizeF tile(kLeastSkinTile, kLeastSkinTile);
    QImage large(board.cells.size().expandedTo({1, 1}) * kLeastSkinTile, QImage::Format_ARGB32_Premultiplied);
    large.fill(Qt::transparent);
    QPainter inLarge(&large);
    BoardPainter(look).paintBoard(inLarge, board.cells, cellsInPlay(board), board.cells.bounds(), tile,
                                  BoardPainter::Showing::Play);
    inLarge.end();
    const QImage shrunk = large.scaled(room.size() * 0.92, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(room.center() - shrunk.rect().center(), shrunk);
}

} // namespace

Result<Look> lookOfMap(const CollectionSnapshot& snapshot, int index, const ImageSource& imageSource,
                       const QString& dress) {
    const DressList dressList = dressListOf(snapshot, {index, snapshot.level(index).album});
    const int chosen = dress.isEmpty() ? dressList.choice : dressList.indexOf(dress);
    if (chosen >= 0)
        return Look{imageSource, dressList.dresses[chosen]};
    QStringList keys;
    for (const Dress& known : dressList.dresses)
        keys << known.key;
    return failure(Tr::tr("The map has no dress “%1”. It has: %2.").arg(dress, keys.join(", ")));
}

Result<QImage> renderBoard(const Board& board, const Look& look, std::optional<QSize> size,
                           const ShownTrace& solution) {
    const QSize cells = board.cells.size().expandedTo({1, 1});
    const QSize framed = withMargin(cells);
    const QSize own(framed.width() * look.tile().width(), framed.height() * look.tile().height());
    const QSize most(limits::kImageSide, limits::kImageSide);
    const QSize whole = size.value_or(own == own.boundedTo(most) ? own : own.scaled(most, Qt::KeepAspectRatio));
    return blankImage(whole).map([&](QImage image) {
        const QSizeF tile = fittedTile(framed, look.tile(), image.size());
        const QPoint corner = QPointF((image.width() - cells.width() * tile.width()) / 2,
                                      (image.height() - cells.height() * tile.height()) / 2)
                                  .toPoint();
        QPainter painter(&image);
        painter.translate(corner);
        BoardPainter boards(look);
        boards.paintView(painter, image.rect().translated(-corner), cells, tile);
        if (look.imageSource.sokobanSkin && size && !solution.trace && tile.width() < kLeastSkinTile &&
            std::max(cells.width(), cells.height()) <= kLongestShrunkSide) {
            paintShrunk(painter, image.rect().translated(-corner), board, look);
        } else {
            boards.paintBoard(painter, board.cells, cellsInPlay(board), board.cells.bounds(), tile,
                              BoardPainter::Showing::Play);
            paintTrace(painter, boards, board.cells, solution, tile);
        }
        painter.end();
        return image;
    });
}

QImage collectionThumbnail(const QString& path, const Text& text, QSize size) {
    const CollectionSnapshot snapshot(Collection(text), path.startsWith(':') ? QString() : path);
    if (snapshot.collection().size() == 0)
        return {};
    return lookOfMap(snapshot, 0, ImageSource::of(snapshot))
        .and_then([&](const Look& look) { return renderBoard(snapshot.level(0).board, look, size); })
        .value_or(QImage());
}

} // namespace triptych::colorban
