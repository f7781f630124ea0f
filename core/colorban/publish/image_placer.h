#pragma once

#include "core/colorban/levels/collection_snapshot.h"
#include "core/colorban/publish/new_files.h"

namespace triptych::colorban {

/// Gives the PNG that stands in for a breed's missing image; with no breed, for a missing background.
using StandInImage = std::function<QByteArray(std::optional<Breed>)>;

/// Sees to it that each image of a collection is in the player's folder, and says by which path.
class ImagePlacer {
public:
    /// `files` are those for the player's folder, and `folder` is the published collection's within it.
    ImagePlacer(const CollectionSnapshot& source, NewFiles& files, QString folder, StandInImage standIn)
        : m_source(source), m_files(files), m_folder(std::move(folder)), m_standIn(std::move(standIn)) {}

    /// Gives the path by which the player will find the image that the source names by `path`.
    QString place(const QString& path, std::optional<Breed> breed);
    /// Returns the images that were found nowhere, and that have a stand-in.
    const QStringList& missing() const { return m_missing; }

private:
    QString placeAnew(const QString& path, std::optional<Breed> breed);

    const CollectionSnapshot& m_source;
    NewFiles& m_files;
    QString m_folder;
    StandInImage m_standIn;
    QHash<std::pair<QString, int>, QString> m_placed;
    QStringList m_missing;
};

} // namespace triptych::colorban
