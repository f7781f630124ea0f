#pragma once

#include "core/colorban/authoring/own_definitions.h"
#include "core/colorban/dress/dress_list.h"

namespace triptych::colorban {

/// Where a change to a dress is written: in the map's notes, or in the file's own album, which is made if need be.
enum class Scope { Map, Album };

inline constexpr const char* kParentField = "inherit_from";

/// Returns the dresses of the site's map, or of its album if it has no map.
DressList dressListOf(const CollectionSnapshot& snapshot, const Site& site);

/// Says whether a map has a directive for the field. Tile size, colours and names have none.
bool fitsInMap(const QString& field);
/// Says whether the field names the image of a piece or of a background.
bool isImageField(const QString& field);

/// Sets a field of the dress with that key. A field that only one scope can hold goes there, whatever `scope` says.
Result<Edits> setDressField(const CollectionSnapshot& snapshot, Site site, const QString& key, Scope scope,
                            const QString& field, const QString& value);

/// Gives every map these images in the dress that it shows. The keys are fields of pieces' images, or kBoardImage. They
/// go into the file's own album where that can hold them, and else into each map.
Result<Edits> setImagesOfAllMaps(const CollectionSnapshot& snapshot, const QMap<QString, QString>& images);

/// Sets the skin. Images that the dress names and the new skin lacks do not go missing: a breed gets the skin's usual
/// picture, and a background stays the one that it was.
Result<Edits> setDressSkin(const CollectionSnapshot& snapshot, Site site, const QString& key, Scope scope,
                           const QString& skin);

/// Says whether this file sets the field, so that `resetDressField` would bring back an inherited value.
bool isOverridden(const CollectionSnapshot& snapshot, const Site& site, const Dress& dress, const QString& field);
/// Removes this file's own value of the field.
Result<Edits> resetDressField(const CollectionSnapshot& snapshot, const Site& site, const QString& key,
                              const QString& field);

/// Adds a copy of `original`, or of the base dress if that is null, with a title and with the rules in words.
Result<Edits> newDress(const CollectionSnapshot& snapshot, Site site, const QString& key, Scope scope,
                       const Dress* original);

/// Says whether the map or the file's own album defines the dress. Only such a one can be renamed or deleted.
bool isOwnDress(const CollectionSnapshot& snapshot, const Site& site, const Dress& dress);
/// Gives a dress of this file another key, and makes the maps that build on it follow.
Result<Edits> changeDressKey(const CollectionSnapshot& snapshot, const Site& site, const Dress& dress,
                             const QString& key);
/// Removes the map's own dress of that key if there is one, and else the album's.
Result<Edits> deleteDress(const CollectionSnapshot& snapshot, const Site& site, const Dress& dress);

/// Says where a value comes from, in words for people, such as "Album flocks".
QString originLabel(const DressValue& value);

} // namespace triptych::colorban
