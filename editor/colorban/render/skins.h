#pragma once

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

/// The names of the built-in skins. The first is the standard one.
QStringList builtInSkins();
/// The built-in skins, then the root's.
std::vector<Skin> skinsOf(const QString& root);

/// Each colour but black carries its mark.
QImage builtInPicture(const QString& skin, Breed breed, QSize size);
QColor paintOf(int colour);

/// Writes `def/skins/NAME` with a PNG for each breed. What `from` lacks is taken from the built-in skin `filler`.
/// It never writes into a folder that is there already.
Result<> writeSkin(const Skin& from, const QString& filler, const QString& root, const QString& name);

} // namespace triptych::colorban
