#include "editor/colorban/render/map_image.h"

#include "core/colorban/authoring/dress_edits.h"
#include "core/text/limits.h"
#include "core/text/tr.h"
#include "editor/colorban/render/board_painter.h"
#include "editor/render/image_file.h"

#include <QPainter>
#include <cmath>

namespace triptych::colorban {
namespace {

constexpr QSize kSheetPicture(240, 180);
constexpr int kSheetGap = 12;
constexpr int kSheetCaption = 22;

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

Result<QImage> renderBoard(const Board& board, const Look& look, std::optional<QSize> size) {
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
        boards.paintBoard(painter, board.cells, cellsInPlay(board), board.cells.bounds(), tile,
                          BoardPainter::Showing::Play);
        painter.end();
        return image;
    });
}

Result<QImage> renderContactSheet(const CollectionSnapshot& snapshot, const std::vector<int>& indexes,
                                  const ImageSource& imageSource) {
    const int count = std::max(static_cast<int>(indexes.size()), 1);
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int rows = (count + columns - 1) / columns;
    // A long collection gets smaller pictures, down to a size that still shows something.
    const int room = (limits::kImageSide - kSheetGap) / columns - kSheetGap;
    const QSize picture = kSheetPicture * std::clamp(1.0 * room / kSheetPicture.width(), 0.25, 1.0);
    const QSize step = picture + QSize(kSheetGap, kSheetGap + kSheetCaption);
    const QSize size(columns * step.width() + kSheetGap, rows * step.height() + kSheetGap);
    return blankImage(size).map([&](QImage sheet) {
        sheet.fill(Qt::white);
        QPainter painter(&sheet);
        QFont font = painter.font();
        font.setPixelSize(13);
        painter.setFont(font);
        for (int nth = 0; nth < std::ssize(indexes); ++nth) {
            const int index = indexes[nth];
            const QPoint corner(kSheetGap + nth % columns * step.width(), kSheetGap + nth / columns * step.height());
            const Result<QImage> image = lookOfMap(snapshot, index, imageSource).and_then([&](const Look& look) {
                return renderBoard(snapshot.level(index).board, look, picture);
            });
            painter.drawImage(corner, image.value_or(QImage()));
            const QString caption = QString::number(index + 1) + "  " + snapshot.collection().map(index).title;
            painter.drawText(QRect(corner + QPoint(0, picture.height()), QSize(picture.width(), kSheetCaption)),
                             Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(caption.simplified(), Qt::ElideRight, picture.width()));
        }
        painter.end();
        return sheet;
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
