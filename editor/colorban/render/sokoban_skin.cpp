#include "editor/colorban/render/sokoban_skin.h"

#include "core/text/tr.h"
#include "editor/render/image_file.h"

#include <QDir>
#include <QPainter>
#include <QResource>
#include <QSvgRenderer>

namespace triptych::colorban {
namespace {

constexpr int kSheetColumns = 4;
constexpr int kLeastSheetRows = 4;
constexpr int kSvgTile = 64;
constexpr int kStandardTile = 60;

// The places of the tiles in a sheet. A piece on a goal is in the row below the piece.
constexpr QPoint kFloorSlot(0, 0);
constexpr QPoint kPlayerSlot(1, 0);
constexpr QPoint kBoxSlot(2, 0);
constexpr QPoint kGoalSlot(0, 1);
constexpr QPoint kCrossingSlot(0, 2);
constexpr QPoint kAcrossSlot(1, 2);
constexpr QPoint kCapSlot(2, 2);
constexpr QPoint kOutsideSlot(3, 2);
constexpr QPoint kUprightSlot(0, 3);
constexpr QPoint kAloneSlot(1, 3);
/// In the order of `Direction`.
constexpr std::array kFacingSlots{QPoint(1, 4), QPoint(3, 4), QPoint(0, 4), QPoint(2, 4)};

// A terrain has three bits for what the cell is, and then four for each of its quarters.
constexpr Terrain kIsFloor = 1;
constexpr Terrain kIsGoal = 2;
constexpr Terrain kIsWall = 4;
constexpr Terrain kWallBeside = 1;
constexpr Terrain kWallAboveOrBelow = 2;
constexpr Terrain kWallBetween = 4;
constexpr Terrain kFloorUnder = 8;
/// Each quarter, by the way to its corner.
constexpr std::array kQuarters{QPoint(-1, -1), QPoint(1, -1), QPoint(-1, 1), QPoint(1, 1)};

constexpr int shiftOfQuarter(size_t quarter) {
    return 3 + 4 * static_cast<int>(quarter);
}

/// The colours of the standard sheet, each with the one that the dark theme has in its place.
constexpr std::array<std::pair<const char*, const char*>, 11> kDarkColours{{{"#f5eedd", "#353b49"},
                                                                            {"#e6dcc6", "#2d323f"},
                                                                            {"#ffffff", "#17191d"},
                                                                            {"#7f90b1", "#6a7a9b"},
                                                                            {"#8798b8", "#7182a3"},
                                                                            {"#6b7b9b", "#596887"},
                                                                            {"#566482", "#46526d"},
                                                                            {"#495672", "#3a455d"},
                                                                            {"#a3b2cf", "#8d9dbd"},
                                                                            {"#38435c", "#1f2533"},
                                                                            {"#2fae6d", "#4cd490"}}};

QImage clearTile(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QRect rectOfQuarter(QPoint corner, QSize size) {
    const QSize first(size.width() / 2, size.height() / 2);
    return {corner.x() < 0 ? 0 : first.width(), corner.y() < 0 ? 0 : first.height(),
            corner.x() < 0 ? first.width() : size.width() - first.width(),
            corner.y() < 0 ? first.height() : size.height() - first.height()};
}

/// Sheets with no transparency of their own, as BMP files are, mean it by pure magenta.
QImage withTransparency(const QImage& read) {
    QImage sheet = read.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < sheet.height() && !read.hasAlphaChannel(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(sheet.scanLine(y));
        std::replace(line, line + sheet.width(), qRgb(255, 0, 255), QRgb(0));
    }
    return sheet;
}

} // namespace

Terrain terrainAt(const Grid<Cell>& cells, const Grid<Plot>& plan, QPoint point) {
    const auto is = [&](Plot plot, int x, int y) { return plan.valueOr(point + QPoint(x, y), Plot::Outside) == plot; };
    const auto wallsToward = [&](QPoint corner) {
        return (is(Plot::Wall, corner.x(), 0) ? kWallBeside : 0) |
               (is(Plot::Wall, 0, corner.y()) ? kWallAboveOrBelow : 0) |
               (is(Plot::Wall, corner.x(), corner.y()) ? kWallBetween : 0);
    };
    const Terrain goal = cells[point].fixture() == Breed{Race::Target} ? kIsGoal : 0;
    if (plan[point] == Plot::Outside)
        return goal;
    // The light comes from the top left, so only the walls on that side matter to the floor.
    if (plan[point] == Plot::Floor)
        return kIsFloor | goal | wallsToward(kQuarters.front()) << shiftOfQuarter(0);
    Terrain terrain = kIsWall;
    for (size_t quarter = 0; quarter < kQuarters.size(); ++quarter) {
        const QPoint corner = kQuarters[quarter];
        const bool touchesFloor =
            is(Plot::Floor, corner.x(), 0) || is(Plot::Floor, 0, corner.y()) || is(Plot::Floor, corner.x(), corner.y());
        terrain |= (wallsToward(corner) | (touchesFloor ? kFloorUnder : 0)) << shiftOfQuarter(quarter);
    }
    return terrain;
}

Grid<Terrain> terrainOf(const Grid<Cell>& cells) {
    const Grid<Plot> plan = floorPlanOf(cells);
    Grid<Terrain> terrain(cells.size());
    forEachPoint(cells.bounds(), [&](QPoint point) { terrain[point] = terrainAt(cells, plan, point); });
    return terrain;
}

std::shared_ptr<const SokobanSkin> SokobanSkin::standard(bool isDark) {
    static const std::array skins = [] {
        const QByteArray light = QResource(":/skins/sokoban.svg").uncompressedData();
        QByteArray dark = light;
        for (const auto& [from, to] : kDarkColours)
            dark.replace(from, to);
        return std::array{std::make_shared<const SokobanSkin>(light), std::make_shared<const SokobanSkin>(dark)};
    }();
    return skins[isDark ? 1 : 0];
}

Result<std::shared_ptr<const SokobanSkin>> SokobanSkin::read(const QString& path) {
    const Result<QImage> sheet = readImage(path);
    if (!sheet)
        return failure(sheet.error());
    const int side = sheet->width() / kSheetColumns;
    if (sheet->width() % kSheetColumns != 0 || sheet->height() < kLeastSheetRows * side)
        return failure(Tr::tr("%1 is no skin: it has %2 × %3 pixels. A skin is a sheet of square tiles, four wide and "
                              "at least four high.")
                           .arg(QDir::toNativeSeparators(path), QString::number(sheet->width()),
                                QString::number(sheet->height())));
    return std::make_shared<const SokobanSkin>(withTransparency(*sheet));
}

QSize SokobanSkin::tileSize() const {
    return QSize(1, 1) * (isStandard() ? kStandardTile : m_sheet.width() / kSheetColumns);
}

QImage SokobanSkin::tile(QPoint slot, QSize size) const {
    size = size.expandedTo({1, 1});
    return m_cache.kept(QString("/%1,%2").arg(slot.x()).arg(slot.y()), size, [&] {
        if (isStandard()) {
            QImage image = clearTile(size);
            QPainter painter(&image);
            QSvgRenderer renderer(m_svg);
            renderer.setViewBox(QRect(slot * kSvgTile, QSize(kSvgTile, kSvgTile)));
            renderer.render(&painter);
            painter.end();
            return image;
        }
        // Whole steps first, so that small tiles stay crisp when they are drawn large.
        const int side = tileSize().width();
        const int steps = (size.width() + side - 1) / side;
        return m_sheet.copy(QRect(slot * side, tileSize()))
            .scaled(tileSize() * steps)
            .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    });
}

QImage SokobanSkin::terrain(Terrain terrain, QSize size) const {
    size = size.expandedTo({1, 1});
    return m_cache.kept('#' + QString::number(terrain), size,
                        [&] { return (terrain & kIsWall) != 0 ? drawWall(terrain, size) : drawFloor(terrain, size); });
}

QImage SokobanSkin::drawFloor(Terrain terrain, QSize size) const {
    QImage image = clearTile(size);
    QPainter painter(&image);
    if ((terrain & kIsFloor) != 0)
        painter.drawImage(0, 0, tile(kFloorSlot, size));
    if (const Terrain walls = terrain >> shiftOfQuarter(0); isStandard()) {
        const QSize shadow = size / 9;
        QRegion shaded;
        shaded += (walls & kWallBeside) != 0 ? QRect(0, 0, shadow.width(), size.height()) : QRect();
        shaded += (walls & kWallAboveOrBelow) != 0 ? QRect(0, 0, size.width(), shadow.height()) : QRect();
        shaded += (walls & kWallBetween) != 0 ? QRect({}, shadow) : QRect();
        for (const QRect& part : shaded)
            painter.fillRect(part, QColor(0x18, 0x14, 0x28, 30));
    }
    if ((terrain & kIsGoal) != 0)
        painter.drawImage(0, 0, tile(kGoalSlot, size));
    painter.end();
    return image;
}

QImage SokobanSkin::drawWall(Terrain terrain, QSize size) const {
    constexpr std::array kSlots{kAloneSlot, kAcrossSlot, kUprightSlot, kCrossingSlot};
    constexpr Terrain kAllWalls = kWallBeside | kWallAboveOrBelow | kWallBetween;
    QImage image = clearTile(size);
    QPainter painter(&image);
    for (size_t quarter = 0; quarter < kQuarters.size(); ++quarter) {
        const Terrain bits = terrain >> shiftOfQuarter(quarter);
        const QRect part = rectOfQuarter(kQuarters[quarter], size);
        if (part.isEmpty())
            continue;
        if ((bits & kFloorUnder) != 0)
            painter.drawImage(part, tile(kFloorSlot, size), part);
        painter.drawImage(part, tile(kSlots[bits & (kWallBeside | kWallAboveOrBelow)], size), part);
        if ((bits & kAllWalls) == kAllWalls)
            painter.drawImage(part, tile(kCapSlot, size), part);
    }
    painter.end();
    return image;
}

QImage SokobanSkin::mover(Race race, Pose pose, QSize size) const {
    const QPoint onGoal(0, pose.isHome ? 1 : 0);
    if (race == Race::Hero && pose.facing) {
        const QPoint slot = kFacingSlots[static_cast<size_t>(*pose.facing)] + onGoal;
        // A sheet may lack these rows, or have them empty.
        const QSize probe(8, 8);
        if (isStandard() || tile(slot, probe) != clearTile(probe))
            return tile(slot, size);
    }
    return tile((race == Race::Hero ? kPlayerSlot : kBoxSlot) + onGoal, size);
}

QImage SokobanSkin::piece(Breed breed, QSize size) const {
    if (breed.colour != kBlack || breed.race == Race::HeroTarget)
        return {};
    if (breed.layer() == Layer::Mover)
        return mover(breed.race, {}, size);
    return tile(breed.race == Race::Wall ? kAloneSlot : breed.race == Race::Target ? kGoalSlot : kFloorSlot, size);
}

QImage SokobanSkin::outside(QSize size) const {
    return tile(kOutsideSlot, size);
}

QColor SokobanSkin::background() const {
    const QColor mean = outside({1, 1}).pixelColor(0, 0);
    return mean.alpha() == 0 ? QColor(Qt::black) : QColor(mean.rgb());
}

} // namespace triptych::colorban
