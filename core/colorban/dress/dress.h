#pragma once

#include "core/colorban/rules/board.h"
#include "core/text/edit.h"

#include <QMap>

namespace triptych::colorban {

/// Where a value of a dress comes from.
enum class Origin { Base, Game, Album, Parent, Map };

struct DressValue {
    QString text;
    Origin origin = Origin::Base;
    QString source; ///< the key of that game, album or parent dress
    Span line;      ///< for Origin::Map, within the map's bytes
};

/// An image that a dress asks for.
struct Picture {
    /// Relative to the root; or, after `//`, to the collection's folder; or a URL. Empty for no image.
    QString path;
    DressValue cause; ///< the value that names it, else the dress's `skin_key`
};

/// The names of a dress's fields. A nested one has dots, as "tile.width", "image_decoder.box_a",
/// "hname_table.box_a" and "credits.title".
namespace dress_field {
inline constexpr const char* kSkin = "skin_key";
inline constexpr const char* kBoardImage = "style.play.backgroundImage";
inline constexpr const char* kBoardColour = "style.play.backgroundColor";
inline constexpr const char* kPageImage = "style.parent.backgroundImage";
inline constexpr const char* kPageColour = "style.parent.backgroundColor";
inline constexpr const char* kImagePrefix = "image_decoder.";
} // namespace dress_field

/// A finished dress, with all that it inherits.
struct Dress {
    QString key;
    QMap<QString, DressValue> fields;
    int mapDress = -1; ///< the last of the map's own dresses that went into it

    QString text(const QString& field) const { return fields.value(field).text; }
    /// Says whether the field is set to something other than "false" or "0".
    bool flag(const QString& field) const;
    bool isSkipped() const { return flag("skip"); }
    /// Returns the size of a cell in pixels, within the limit for images.
    QSize tile() const;
    /// Returns the name by which people know the breed in this dress.
    QString label(Breed breed) const;

    /// Returns the image of all pieces of the breed.
    Picture picture(Breed breed) const;
    /// Returns the image of the piece that starts in that cell, which may have one of its own.
    Picture picture(Breed breed, QPoint start) const;
    /// Returns the image that a field names, such as kBoardImage or kPageImage.
    Picture background(const QString& field) const;
    /// Returns the images that a board needs, by breed and by "BREED_X_Y". Black ground is always among them.
    QMap<QString, Picture> picturesOf(const Board& board) const;
};

/// A piece that has an image of its own, written "BREED_X_Y".
struct PlacedBreed {
    Breed breed;
    QPoint cell;

    /// Reads a name that `name` has written, or returns nothing if it is no such name.
    static std::optional<PlacedBreed> named(const QString& name);
    QString name() const;
};

/// Says whether the path names an image on the web or holds its data, in place of naming a file.
bool isUrl(const QString& path);
/// Returns the file that a picture's path names. It is empty for a URL, and if the folder that it needs is not known.
QString pictureFile(const QString& path, const QString& root, const QString& collectionPath);

} // namespace triptych::colorban
