#pragma once

#include "core/colorban/dress/dress.h"
#include "core/colorban/levels/collection_snapshot.h"

#include <QMap>

namespace triptych::colorban {

/// Says whether a dress can name this image only after it has been copied.
bool liesOutsideRoot(const CollectionSnapshot& snapshot, const QString& image);

/// Gives the name by which a dress finds this image. One from outside the root is copied beside the collection, under
/// another name if its own is taken.
Result<QString> adoptImage(const CollectionSnapshot& snapshot, const QString& image);

/// Sorts image files by their names, such as "box.png" or "hero_a.png", into the fields of a dress. A race's name
/// stands for each of its colours that the maps use. Files whose names say nothing are left out.
QMap<QString, QString> imagesByField(const CollectionSnapshot& snapshot, const QStringList& files);

} // namespace triptych::colorban
