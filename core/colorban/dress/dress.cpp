#include "core/colorban/dress/dress.h"

#include "core/text/limits.h"

#include <QDir>
#include <QRegularExpression>

namespace triptych::colorban {
namespace {

Picture inSkin(const Dress& dress, const QString& name, const DressValue& cause) {
    const bool asItIs = name.isEmpty() || name.contains('/');
    return {asItIs ? name : "def/skins/" + dress.text(dress_field::kSkin) + '/' + name, cause};
}

} // namespace

bool Dress::flag(const QString& field) const {
    const QString value = text(field);
    return !value.isEmpty() && value != "false" && value != "0";
}

QSize Dress::tile() const {
    const auto side = [this](const char* field) {
        return static_cast<int>(qBound(1.0, text(field).toDouble(), static_cast<double>(limits::kImageSide)));
    };
    return {side("tile.width"), side("tile.height")};
}

QString Dress::label(Breed breed) const {
    const QString own = text("hname_table." + breed.name());
    return own.isEmpty() ? breedLabel(breed) : own;
}

Picture Dress::picture(Breed breed) const {
    const QString field = dress_field::kImagePrefix + breed.name();
    return fields.contains(field) ? background(field)
                                  : inSkin(*this, breed.name() + ".png", fields.value(dress_field::kSkin));
}

Picture Dress::picture(Breed breed, QPoint start) const {
    const QString field = dress_field::kImagePrefix + PlacedBreed{breed, start}.name();
    return fields.contains(field) ? background(field) : picture(breed);
}

Picture Dress::background(const QString& field) const {
    return inSkin(*this, text(field), fields.value(field));
}

QMap<QString, Picture> Dress::picturesOf(const Board& board) const {
    std::array<bool, kBreeds> used{};
    used[kBlackGround.index()] = true;
    for (const Cell cell : board.cells.cells()) {
        for (const Breed piece : cell.pieces())
            used[piece.index()] = true;
    }
    QMap<QString, Picture> pictures;
    for (int index = 0; index < kBreeds; ++index) {
        if (used[index])
            pictures.insert(Breed::fromIndex(index).name(), picture(Breed::fromIndex(index)));
    }
    const QString prefix = dress_field::kImagePrefix;
    for (auto field = fields.lowerBound(prefix); field != fields.end() && field.key().startsWith(prefix); ++field) {
        const std::optional<PlacedBreed> piece = PlacedBreed::named(field.key().sliced(prefix.size()));
        const Cell cell = piece ? board.cells.valueOr(piece->cell, Cell::missing()) : Cell::missing();
        if (cell.exists() && cell.with(piece->breed) == cell)
            pictures.insert(piece->name(), picture(piece->breed, piece->cell));
    }
    return pictures;
}

std::optional<PlacedBreed> PlacedBreed::named(const QString& name) {
    static const QRegularExpression form(R"(^([a-z]+_[a-z])_(\d{1,6})_(\d{1,6})$)");
    const QRegularExpressionMatch match = form.match(name);
    const std::optional<Breed> breed = Breed::named(match.capturedView(1));
    if (!breed)
        return std::nullopt;
    return PlacedBreed{*breed, {match.capturedView(2).toInt(), match.capturedView(3).toInt()}};
}

QString PlacedBreed::name() const {
    return QString("%1_%2_%3").arg(breed.name()).arg(cell.x()).arg(cell.y());
}

bool isUrl(const QString& path) {
    return path.contains("://") || path.startsWith("data:");
}

QString pictureFile(const QString& path, const QString& root, const QString& collectionPath) {
    if (path.isEmpty() || isUrl(path))
        return {};
    if (path.startsWith("//"))
        return collectionPath.isEmpty() ? QString() : QDir::cleanPath(QFileInfo(collectionPath).path() + path);
    return root.isEmpty() ? QString() : QDir::cleanPath(root + '/' + path);
}

} // namespace triptych::colorban
