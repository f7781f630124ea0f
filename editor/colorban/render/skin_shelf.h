#pragma once

#include "editor/colorban/render/sokoban_skin.h"

/// The skin sheets that the user has added. They are copies in the user's data folder, known by their file names.
namespace triptych::colorban {

/// The setting that holds the name of the chosen sheet. Without it, the standard skin is drawn.
inline constexpr const char* kSokobanSkinKey = "sokoban/skin";

/// Returns the names of the sheets, in alphabetical order.
QStringList shelvedSkins();
/// Returns the file that holds the sheet of that name.
QString shelvedSkinPath(const QString& name);
/// Returns the sheet of that name, or for an empty name the standard skin.
Result<std::shared_ptr<const SokobanSkin>> skinNamed(const QString& name, bool isDark);
/// Returns the collection's source of pictures, with the sheet that the user has chosen if it is a Sokoban file. Any
/// thread may call it.
ImageSource imageSourceWithChosenSkin(const CollectionSnapshot& snapshot);
/// Copies a sheet to the shelf, and returns its name there. It refuses a file that is no sheet, and never replaces
/// another sheet of the same name.
Result<QString> shelveSkin(const QString& path);

} // namespace triptych::colorban
