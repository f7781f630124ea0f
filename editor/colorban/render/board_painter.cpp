#include "editor/colorban/render/board_painter.h"

#include "editor/colorban/render/skins.h"

#include <QPainter>
#include <cmath>

namespace triptych::colorban {
namespace {

/// Below this many pixels a picture shows nothing but its colour, and a board has too many cells to draw one by one.
constexpr double kSmallestPicture = 4;
constexpr QColor kShade(0, 0, 0, 120);
constexpr QColor kPageUnderlay(0x14, 0x16, 0x1c);

/// Where the hero stands whom the game selects first. A lone hero needs no mark, and gives nothing.
std::optional<QPoint> firstOfSeveralHeroes(const Grid<Cell>& cells) {
    const auto all = std::span(cells.cells());
    const auto isHero = [](Cell cell) { return cell.mover() && cell.mover()->race == Race::Hero; };
    const auto first = std::ranges::find_if(all, isHero);
    if (first == all.end() || std::none_of(first + 1, all.end(), isHero))
        return std::nullopt;
    const int index = static_cast<int>(first - all.begin());
    return QPoint(index % cells.width(), index / cells.width());
}

void markHero(QPainter& painter, const QRectF& rect) {
    const double width = std::clamp(rect.height() / 20, 1.0, 3.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 2 * width), QPen(Qt::white, width)}) {
        painter.setPen(pen);
        painter.drawEllipse(rect.adjusted(width, width, -width, -width));
    }
    painter.restore();
}

} // namespace

BoardPainter::BoardPainter(Look look) : m_look(std::move(look)) {
    if (m_look.imageSource.sokobanSkin)
        m_skin.emplace(m_look.imageSource.sokobanSkin);
    const QString prefix = dress_field::kImagePrefix;
    const QMap<QString, DressValue>& fields = m_look.dress.fields;
    for (auto field = fields.lowerBound(prefix); field != fields.end() && field.key().startsWith(prefix); ++field) {
        if (const std::optional<PlacedBreed> piece = PlacedBreed::named(field.key().sliced(prefix.size())))
            m_cellsWithImages.insert({piece->cell.x(), piece->cell.y()});
    }
}

void BoardPainter::prepare(const QPainter& painter, QSizeF tile) {
    const QSize size = pixelsOfTile(painter, tile);
    if (std::exchange(m_spriteSize, size) != size)
        m_sprites = {};
}

const QImage& BoardPainter::sprite(Breed breed) {
    std::optional<QImage>& kept = m_sprites[breed.index()];
    if (!kept)
        kept = m_look.piece(breed, m_spriteSize);
    return *kept;
}

void BoardPainter::paintPiece(QPainter& painter, Breed breed, QPoint start, const QRectF& rect) {
    const bool own = !m_cellsWithImages.isEmpty() && m_cellsWithImages.contains({start.x(), start.y()});
    painter.drawImage(rect, own ? m_look.piece(breed, m_spriteSize, start) : sprite(breed));
}

void BoardPainter::paintBackground(QPainter& painter, const QRectF& rect, QSizeF tile, const char* image) const {
    const QImage picture = m_look.background(image);
    if (picture.isNull())
        return;
    // As on a web page: repeated from the margin's corner, at the size that it has beside the dress's tiles.
    QBrush brush(picture);
    brush.setTransform(QTransform::fromTranslate(-tile.width(), -tile.height())
                           .scale(tile.width() / m_look.tile().width(), tile.height() / m_look.tile().height()));
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(rect, brush);
    painter.restore();
}

void BoardPainter::paintPage(QPainter& painter, const QRectF& rect, QSizeF tile) const {
    if (m_skin) {
        m_skin->paintOutside(painter, rect, tile);
        return;
    }
    painter.fillRect(rect, kPageUnderlay);
    painter.fillRect(rect, m_look.colour(dress_field::kPageColour));
    paintBackground(painter, rect, tile, dress_field::kPageImage);
    painter.fillRect(rect, m_look.colour(dress_field::kBoardColour));
    paintBackground(painter, rect, tile, dress_field::kBoardImage);
}

void BoardPainter::paintView(QPainter& painter, const QRectF& view, QSize cells, QSizeF tile) const {
    if (m_skin) {
        m_skin->paintOutside(painter, view, tile);
        return;
    }
    painter.fillRect(view, kPageUnderlay);
    painter.fillRect(view, m_look.colour(dress_field::kPageColour));
    const QRectF board = rectOfCell({-1, -1}, tile) | rectOfCell(QPoint(cells.width(), cells.height()), tile);
    paintPage(painter, view & board, tile);
}

void BoardPainter::paintBoard(QPainter& painter, const Grid<Cell>& cells, const Grid<quint8>& inPlay, QRect area,
                              QSizeF tile, Showing showing) {
    area &= cells.bounds();
    if (area.isEmpty())
        return;
    if (m_skin)
        m_skin->setLevel(cells);
    if (tile.height() < kSmallestPicture) {
        paintSpecks(painter, cells, area, tile, showing);
        return;
    }
    // A skin has no colours, so a board that has some is drawn piece by piece.
    if (m_skin && m_skin->canPaintLevel()) {
        m_skin->paintLevel(painter, area, tile, showing != Showing::Terrain);
        return;
    }
    prepare(painter, tile);
    const QBrush hatching(QColor(255, 255, 255, 40), Qt::BDiagPattern);
    forEachPoint(area, [&](QPoint point) {
        const Cell cell = cells[point];
        const QRectF rect = rectOfCell(point, tile);
        if (cell.exists()) {
            for (const std::optional<Breed> piece : {std::optional(cell.ground()), cell.fixture(),
                                                     showing == Showing::Terrain ? std::nullopt : cell.mover()}) {
                if (piece)
                    paintPiece(painter, *piece, point, rect);
            }
        }
        if (showing != Showing::Editing)
            return;
        if (const std::optional<Breed> hidden = cell.mover() ? cell.fixture() : std::nullopt) {
            const QRectF token(rect.topLeft() + QPointF(tile.width(), tile.height()) * 0.6, tile * 0.38);
            painter.fillRect(token.adjusted(-1, -1, 1, 1), kShade);
            for (const Breed piece : {kBlackGround, *hidden})
                painter.drawImage(token, m_look.piece(piece, m_spriteSize * 0.38, point));
        }
        if (inPlay[point] == 0 && !cell.hasBlackWall()) {
            painter.fillRect(rect, kShade);
            painter.fillRect(rect, hatching);
        }
    });
    const std::optional<QPoint> hero = showing == Showing::Terrain ? std::nullopt : firstOfSeveralHeroes(cells);
    if (hero && area.contains(*hero))
        markHero(painter, rectOfCell(*hero, tile));
}

void BoardPainter::paintSpecks(QPainter& painter, const Grid<Cell>& cells, QRect area, QSizeF tile, Showing showing) {
    QHash<quint32, QRgb> colours;
    const auto colourOf = [&](Cell cell) {
        QImage speck(1, 1, QImage::Format_ARGB32_Premultiplied);
        speck.fill(Qt::transparent);
        QPainter mixer(&speck);
        mixer.drawImage(0, 0, m_look.piece(kBlackGround, {1, 1}));
        for (const Breed piece : cell.pieces())
            mixer.drawImage(0, 0, m_look.piece(piece, {8, 8}).scaled(1, 1, {}, Qt::SmoothTransformation));
        return *reinterpret_cast<const QRgb*>(speck.constBits());
    };
    QImage specks(area.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < area.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(specks.scanLine(y));
        for (int x = 0; x < area.width(); ++x) {
            const QPoint point = area.topLeft() + QPoint(x, y);
            const Cell cell = showing == Showing::Terrain ? cells[point].without(Layer::Mover) : cells[point];
            auto known = colours.find(cell.bits());
            if (known == colours.end())
                known = colours.insert(cell.bits(), colourOf(cell));
            const bool isOutside = m_skin && m_skin->isOutside(point) && cell.pieces().isEmpty();
            line[x] = cell.exists() && !isOutside ? *known : 0;
        }
    }
    painter.drawImage(rectOfCell(area.topLeft(), tile) | rectOfCell(area.bottomRight(), tile), specks);
}

void BoardPainter::paintLoose(QPainter& painter, const Grid<Cell>& cells, QSizeF tile) {
    prepare(painter, tile);
    const QRectF whole = rectOfCell({}, tile) | rectOfCell(cells.bounds().bottomRight(), tile);
    paintPage(painter, whole, tile);
    forEachPoint(cells.bounds(), [&](QPoint point) {
        if (cells[point].ground() == kBlackGround)
            painter.drawImage(rectOfCell(point, tile), sprite(kBlackGround));
        for (const Breed piece : cells[point].pieces())
            painter.drawImage(rectOfCell(point, tile), sprite(piece));
    });
}

void BoardPainter::paintMover(QPainter& painter, const Mover& mover, QPointF place, QSizeF tile, Pose pose) {
    prepare(painter, tile);
    if (m_skin && mover.breed.colour == kBlack && mover.breed.layer() == Layer::Mover)
        painter.drawImage(rectOfCell(place, tile),
                          m_look.imageSource.sokobanSkin->mover(mover.breed.race, pose, m_spriteSize));
    else
        paintPiece(painter, mover.breed, mover.place, rectOfCell(place, tile));
}

void paintTrails(QPainter& painter, const std::vector<Trail>& trails, QSizeF tile) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double width = std::clamp(tile.height() / 14, 1.0, 4.0);
    for (const Trail& trail : trails) {
        // A long solution passes the same way many times, and one line for each is slow to draw.
        QSet<std::pair<std::pair<int, int>, std::pair<int, int>>> drawn;
        QList<QLineF> lines;
        for (size_t next = 1; next < trail.cells.size(); ++next) {
            const QPoint from = trail.cells[next - 1];
            const QPoint to = trail.cells[next];
            const qsizetype count = drawn.size();
            drawn.insert(std::minmax({std::pair(from.x(), from.y()), std::pair(to.x(), to.y())}));
            if (drawn.size() > count && from != to)
                lines << QLineF(rectOfCell(from, tile).center(), rectOfCell(to, tile).center());
        }
        const QColor paint = trail.breed.colour == kBlack ? QColor(0xff, 0xb0, 0x2e) : paintOf(trail.breed.colour);
        for (const auto& [colour, margin] : {std::pair(QColor(0x20, 0x20, 0x20), 2.0), {paint.lighter(125), 0.0}}) {
            painter.setPen(QPen(colour, width + margin, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines(lines);
            painter.setPen(QPen(colour, 3 * width + margin, Qt::SolidLine, Qt::RoundCap));
            if (!lines.isEmpty())
                painter.drawPoint(lines.front().p1());
        }
    }
    painter.restore();
}

QSizeF fittedTile(QSize cells, QSize shape, QSizeF room) {
    const QSizeF tile = QSizeF(shape).scaled(room.width() / std::max(cells.width(), 1),
                                             room.height() / std::max(cells.height(), 1), Qt::KeepAspectRatio);
    if (std::min(tile.width(), tile.height()) < kSmallestPicture)
        return tile.expandedTo({0.01, 0.01});
    return {std::floor(tile.width()), std::floor(tile.height())};
}

} // namespace triptych::colorban
