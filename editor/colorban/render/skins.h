#pragma once

#include "core/colorban/publish/image_placer.h"
#include "core/colorban/rules/breed.h"
#include "core/text/result.h"

#include <QImage>

namespace triptych::colorban {

/// A set of pictures for the 60 breeds: one of Triptych's own, or a folder of `def/skins`.
struct Skin {
    QString name;
    QString folder; ///< empty for a built-in one

    bool isBuiltIn() const { return folder.isEmpty(); }
    QString label() const;
    QString fileOf(Breed breed) const { return folder + '/' + breed.name() + ".png"; }
};

/// Returns the names of the built-in skins. The first is the standard one.
QStringList builtInSkins();
/// Returns the built-in skins, and then those of the root.
std::vector<Skin> skinsOf(const QString& root);

/// Draws a breed in a built-in skin. Each colour but black carries a mark, so that none is told by its hue alone.
QImage builtInPicture(const QString& skin, Breed breed, QSize size);
/// Gives the pictures of a built-in skin as PNG files, for a publication whose own images are missing.
StandInImage standInImages(const QString& skin);
/// Returns the colour in which the built-in skins draw pieces of that colour index.
QColor paintOf(int colour);

/// Writes `def/skins/NAME` with a PNG for each breed. What `from` lacks is taken from the built-in skin `filler`.
/// It never writes into a folder that is there already.
Result<> writeSkin(const Skin& from, const QString& filler, const QString& root, const QString& name);

} // namespace triptych::colorban
