#include "editor/colorban/share/page_artwork.h"

#include "editor/colorban/render/skin_painter.h"
#include "editor/render/image_file.h"

#include <QSet>

namespace triptych::colorban {
namespace {

/// A piece has at most this many pixels to a side, which is sharp on a phone and on a desktop.
constexpr QSize kPieceSize(96, 96);
constexpr QSize kBackgroundSize(1600, 1600);
/// An opaque image whose PNG is larger than this is a photograph, for which JPEG is much smaller.
constexpr qsizetype kLargestOpaquePng = 40'000;
constexpr int kJpegQuality = 88;
constexpr int kNoImage = -1;
/// The ways that a mover may face, in the order of the page's poses.
constexpr std::array<std::optional<Direction>, 5> kFacings{Direction::Left, Direction::Right, Direction::Up,
                                                           Direction::Down, std::nullopt};

bool isOpaque(const QImage& image) {
    return image.convertToFormat(QImage::Format_RGB32).convertToFormat(image.format()) == image;
}

QString dataAddress(const QImage& image) {
    const QByteArray png = encodeImage(image, "PNG");
    const QByteArray jpeg =
        png.size() > kLargestOpaquePng && isOpaque(image) ? encodeImage(image, "JPEG", kJpegQuality) : QByteArray();
    const bool asJpeg = !jpeg.isEmpty() && jpeg.size() < png.size();
    return QString(asJpeg ? "data:image/jpeg;base64," : "data:image/png;base64,") + (asJpeg ? jpeg : png).toBase64();
}

QString cssColour(const QColor& colour) {
    return colour.name() + QString::number(colour.alpha(), 16).rightJustified(2, '0');
}

} // namespace

int PageArtwork::indexOf(const QImage& image) {
    if (image.isNull())
        return kNoImage;
    if (!m_knownImages.contains(image.cacheKey())) {
        const bool isHuge = image.size() != image.size().boundedTo(kBackgroundSize);
        QImage pixels = isHuge ? image.scaled(kBackgroundSize, Qt::KeepAspectRatio, Qt::SmoothTransformation) : image;
        // A view of the bare pixels leaves behind the file's own notes, which may name a person or a place.
        pixels.convertTo(QImage::Format_ARGB32_Premultiplied);
        const QImage bare(pixels.constBits(), pixels.width(), pixels.height(), pixels.bytesPerLine(), pixels.format());
        m_knownImages.insert(image.cacheKey(), m_images.indexOf(dataAddress(bare)));
    }
    return m_knownImages.value(image.cacheKey());
}

int PageArtwork::pieceImage(const Look& look, Breed breed, QPoint start) {
    const ImageSource& source = look.imageSource;
    const QImage own =
        source.builtInOnly ? QImage() : source.cache->file(source.fileOf(look.dress.picture(breed, start)));
    return indexOf(look.piece(breed, own.isNull() ? kPieceSize : own.size().boundedTo(kPieceSize), start));
}

int PageArtwork::terrainIndex(const Engine& engine, QPoint point, const std::vector<int>& images) {
    const int cell = engine.cellAt(point);
    int admits = 0;
    int homeTo = 0;
    for (int breed = 0; breed < kMoverBreeds; ++breed) {
        admits |= engine.admits(cell, Breed::fromIndex(breed)) ? 1 << breed : 0;
        homeTo |= engine.isHome(cell, Breed::fromIndex(breed)) ? 1 << breed : 0;
    }
    std::vector<int> key = images;
    key.insert(key.end(), {admits, homeTo, engine.isInPlay(cell) ? 1 : 0});
    const auto [known, isNew] = m_knownTerrains.try_emplace(key);
    if (isNew) {
        QJsonArray drawn;
        std::ranges::remove_copy(images, std::back_inserter(drawn), kNoImage);
        known->second = m_terrains.indexOf(
            QJsonObject{{"inPlay", engine.isInPlay(cell)}, {"admits", admits}, {"homeTo", homeTo}, {"images", drawn}});
    }
    return known->second;
}

int PageArtwork::skinImage(const SokobanSkin& skin, const std::function<QImage(const SokobanSkin&, QSize)>& draw) {
    if (!skin.isStandard())
        return indexOf(draw(skin, skin.tileSize().boundedTo(kPieceSize)));
    // The reader's theme chooses between the standard skin's two forms, and not the author's.
    const int light = indexOf(draw(*SokobanSkin::standard(false), kPieceSize));
    m_darkImages[QString::number(light)] = indexOf(draw(*SokobanSkin::standard(true), kPieceSize));
    return light;
}

void PageArtwork::addBoard(const Board& board, const Engine& engine, const Look& look, QJsonObject& level) {
    if (look.imageSource.sokobanSkin && std::ranges::all_of(board.cells.cells(), isSokobanCell))
        addSokobanBoard(board, engine, *look.imageSource.sokobanSkin, level);
    else
        addDressedBoard(board, engine, look, level);
}

void PageArtwork::addSokobanBoard(const Board& board, const Engine& engine, const SokobanSkin& skin,
                                  QJsonObject& level) {
    const Grid<Terrain> terrains = terrainOf(board.cells);
    QJsonArray cells;
    forEachPoint(terrains.bounds(), [&](QPoint point) {
        const Terrain terrain = terrains[point];
        const auto draw = [terrain](const SokobanSkin& form, QSize size) { return form.terrain(terrain, size); };
        if (!m_skinTerrains.contains(terrain))
            m_skinTerrains.insert(terrain, terrain == 0 ? kNoImage : skinImage(skin, draw));
        cells << terrainIndex(engine, point, {m_skinTerrains.value(terrain)});
    });
    QJsonArray movers;
    for (const Mover& mover : moversOf(board)) {
        const Race race = mover.breed.race;
        if (!m_skinPoses.contains(race)) {
            QJsonArray poses;
            for (size_t index = 0; index < 2 * kFacings.size(); ++index) {
                const Pose pose{kFacings[index % kFacings.size()], index >= kFacings.size()};
                poses << skinImage(skin,
                                   [&](const SokobanSkin& form, QSize size) { return form.mover(race, pose, size); });
            }
            m_skinPoses[race] = m_poses.indexOf(poses);
        }
        movers << QJsonArray{mover.breed.index(), mover.place.x(), mover.place.y(), m_skinPoses[race]};
    }
    level["cells"] = cells;
    level["movers"] = movers;
}

void PageArtwork::addDressedBoard(const Board& board, const Engine& engine, const Look& look, QJsonObject& level) {
    QSet<QPoint> cellsWithImages;
    for (const QString& name : look.dress.picturesOf(board).keys()) {
        if (const std::optional<PlacedBreed> piece = PlacedBreed::named(name))
            cellsWithImages.insert(piece->cell);
    }
    std::array<std::optional<int>, kBreeds> usual;
    const auto imageOf = [&](Breed breed, QPoint start) {
        std::optional<int> own;
        std::optional<int>& index = cellsWithImages.contains(start) ? own : usual[breed.index()];
        return index ? *index : index.emplace(pieceImage(look, breed, start));
    };

    // An author's ground is drawn outside the walls too, as the game does. The built-in one looks better without.
    const bool hidesOutside = look.imageSource.builtInOnly || look.imageSource.lacks(look.dress.picture(kBlackGround));
    QJsonArray cells;
    forEachPoint(board.cells.bounds(), [&](QPoint point) {
        const Cell cell = board.cells[point];
        const bool isHidden = hidesOutside && cell == Cell() && !engine.isInPlay(engine.cellAt(point));
        std::vector<int> images;
        for (const std::optional<Breed> piece : {std::optional(cell.ground()), cell.fixture()}) {
            if (piece && cell.exists() && !isHidden)
                images.push_back(imageOf(*piece, point));
        }
        cells << terrainIndex(engine, point, images);
    });
    QJsonArray movers;
    for (const Mover& mover : moversOf(board)) {
        QJsonArray poses;
        for (size_t pose = 0; pose < 2 * kFacings.size(); ++pose)
            poses << imageOf(mover.breed, mover.place);
        movers << QJsonArray{mover.breed.index(), mover.place.x(), mover.place.y(), m_poses.indexOf(poses)};
    }
    level["cells"] = cells;
    level["movers"] = movers;
}

QJsonObject PageArtwork::backdropOf(const Look& look) {
    using namespace dress_field;
    const QSizeF tile = look.tile();
    if (const SokobanSkin* skin = look.imageSource.sokobanSkin.get()) {
        if (skin->isStandard())
            return {{"aspect", 1}, {"pageColour", ""}, {"backdrops", QJsonArray()}};
        const QString colour = cssColour(skin->background());
        const int outside = skinImage(*skin, &SokobanSkin::outside);
        return {{"aspect", tile.width() / tile.height()},
                {"pageColour", ""},
                {"backdrops",
                 QJsonArray{QJsonObject{{"colour", colour}, {"image", outside}, {"cells", QJsonArray{1, 1}}}}}};
    }
    // Where no one has chosen a colour for the page, it takes that of the reader's light or dark theme.
    const bool hasPageColour = look.dress.fields.value(kPageColour).origin != Origin::Base;
    const QColor page = hasPageColour ? look.colour(kPageColour) : QColor(Qt::transparent);
    QJsonArray backdrops;
    for (const auto& [colour, field] : {std::pair(page, kPageImage), {look.colour(kBoardColour), kBoardImage}}) {
        const QImage image = look.background(field);
        if (!image.isNull() || (colour.alpha() > 0 && colour != page))
            backdrops << QJsonObject{
                {"colour", cssColour(colour)},
                {"image", indexOf(image)},
                {"cells", QJsonArray{image.width() / tile.width(), image.height() / tile.height()}}};
    }
    return {{"aspect", tile.width() / tile.height()},
            {"pageColour", page.alpha() > 0 ? cssColour(page) : QString()},
            {"backdrops", backdrops}};
}

void PageArtwork::writeInto(QJsonObject& collection) const {
    collection["images"] = m_images.values();
    collection["darkImages"] = m_darkImages;
    collection["poses"] = m_poses.values();
    collection["terrains"] = m_terrains.values();
}

} // namespace triptych::colorban
