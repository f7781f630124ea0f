#pragma once

#include "core/bowling/geometry/face.h"
#include "core/text/edit.h"

namespace triptych::bowling {

/// A stretch of a mesh's text, read. Meshes share runs and never change them, so what is worked out from one,
/// such as a vertex buffer, lasts until an edit touches it.
struct FaceRun {
    /// A few faces that lie near each other: `order[first]` up to `order[end]`.
    struct Cluster {
        Box bounds;
        int first = 0;
        int end = 0;
    };

    qsizetype size = 0; ///< in bytes
    std::vector<Face> faces;
    std::vector<Span> spans; ///< of each face, from the start of the run
    std::vector<int> faulty; ///< the faces whose text has a problem
    Box bounds;
    std::vector<int> order;
    std::vector<Cluster> clusters; ///< broken faces are in none

    static FaceRun parse(QByteArrayView bytes);
    /// Works out the bounds and the clusters from the faces.
    void index();
};

} // namespace triptych::bowling
