#pragma once

#include "core/text/encoding.h"
#include "core/text/format.h"

#include <span>

namespace triptych {

/// A file that has been read, with the format that it is most like.
struct Recognised {
    size_t format = 0; ///< An index into the formats that were offered.
    Likeness likeness = Likeness::No;
    Source source;
};

/// Reads a file and finds its format. With one format on offer, the file is read as that whatever it looks like.
Result<Recognised> readAndRecognise(const QString& path, std::span<const Format> formats,
                                    const QByteArray& encodingName = {});

} // namespace triptych
