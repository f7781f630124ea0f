#pragma once

#include "core/colorban/authoring/own_definitions.h"
#include "core/colorban/dress/dress_list.h"

namespace triptych::colorban {

/// Where a change to a dress is written: in the map's notes, or in the file's own album, which is made if need be.
enum class Scope { Map, Album };

inline constexpr const char* kParentField = "inherit_from";

DressList dressListOf(const CollectionSnapshot& snapshot, const Site& site);

/// Whether a map has a directive for the field. Tile size, colours and names have none.
bool fitsInMap(const QString& field);
bool isImageField(const QString& field);

/// Overrides a field. What only one of the scopes can hold goes there, whatever `scope` says.
Result<Edits> setDressField(const CollectionSnapshot& snapshot, Site site, const QString& key, Scope scope,
                            const QString& field, const QString& value);

/// Sets the skin. Images that the dress names and the new skin lacks do not go missing: a breed gets the skin's usual
/// picture, and a background stays the one that it was.
Result<Edits> setDressSkin(const CollectionSnapshot& snapshot, Site site, const QString& key, Scope scope,
                           const QString& skin);

/// Whether this file says the field's value, so that taking its word away goes back to an inherited one.
bool isOverridden(const CollectionSnapshot& snapshot, const Site& site, const Dress& dress, const QString& field);
Result<Edits> resetDressField(const CollectionSnapshot& snapshot, const Site& site, const QString& key,
                              const QString& field);

/// A dress like `original`, or with no original like the base dress.
Result<Edits> newDress(const CollectionSnapshot& snapshot, Site site, const QString& key, Scope scope,
                       const Dress* original);

/// Whether the map or the file's own album defines the dress. Only such a one can be renamed or deleted.
bool isOwnDress(const CollectionSnapshot& snapshot, const Site& site, const Dress& dress);
Result<Edits> changeDressKey(const CollectionSnapshot& snapshot, const Site& site, const Dress& dress,
                             const QString& key);
/// Takes away the map's own dress of that key if there is one, else the album's.
Result<Edits> deleteDress(const CollectionSnapshot& snapshot, const Site& site, const Dress& dress);

/// For people: "Base dress", "Album flocks".
QString originLabel(const DressValue& value);

} // namespace triptych::colorban
