#pragma once

#include "core/colorban/publish/image_placer.h"

namespace triptych::colorban {

/// The page, in the player's folder, to which a publication's query belongs.
inline constexpr const char* kPlayerPage = "index_dev.htm";

struct PublishOptions {
    QString root;           ///< the player's folder, which holds `def`
    QString album;          ///< the album that is to list the collection; empty for none
    bool frontPage = false; ///< define a new album in the envelope that the player's front page reads
    int firstMap = 0;       ///< the map that the query opens
    StandInImage standIn;
};

/// A collection in the form that the original player loads, ready to be written into its folder.
struct Publication {
    NewFiles files;
    QString file;          ///< the collection's path from the root
    QString query;         ///< opens it in the player's page
    QString albumFile;     ///< the path from the root of the envelope that lists it, if one does
    bool replaces = false; ///< whether `file` takes the place of another that was there
    QStringList missing;   ///< the images that were found nowhere, and for which a built-in skin stands in
    QStringList leftOut;   ///< one sentence for each map that cannot be played, and so is not published

    /// Says in sentences, one to a line, what could not be published as it is.
    QStringList warnings() const;
};

/// Works out the files that put the collection into the player's folder. It writes nothing. The collection goes where
/// the same source was last published, else into a new folder; with `overwrite`, into the folder of its name.
Result<Publication> planPublication(const CollectionSnapshot& source, const PublishOptions& options,
                                    bool overwrite = false);

} // namespace triptych::colorban
