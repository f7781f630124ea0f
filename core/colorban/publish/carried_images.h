#pragma once

#include "core/colorban/convert/convert.h"
#include "core/colorban/publish/new_files.h"

namespace triptych::colorban {

/// What it takes for maps to keep their images in a file at another place.
struct CarriedImages {
    NewFiles copies;        ///< the images to write beside the new file
    Edits edits;            ///< these make the maps name the copies
    QStringList leftBehind; ///< the images and skins that the maps name, and that the new file will not find

    /// Says in sentences which images are copied and which are not. It is empty if there are none of either.
    QString report() const;
};

/// Plans to copy the images that the maps name to beside the file `to`, unless it finds them under the same root.
/// A copy whose name is taken gets another. With `keepText` no edits are made, and such an image is left behind.
CarriedImages carryImages(const CollectionSnapshot& maps, const QString& to, bool keepText = false);

struct ExportedFile {
    Exported text;
    CarriedImages images;

    /// Writes the images, and then the text to `path`.
    Result<> write(const QString& path) const;
};

/// Exports maps for the file at `path`. A gamion gets what the original player needs to load it, and its images.
Result<ExportedFile> exportToFile(const CollectionSnapshot& snapshot, const std::vector<int>& indexes,
                                  ExportFormat format, const QString& path);

} // namespace triptych::colorban
