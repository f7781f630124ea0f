#pragma once

#include "core/bowling/geometry/face.h"
#include "core/text/edit.h"

namespace triptych::bowling {

/// A few hundred faces that follow each other in a mesh's text. Meshes share runs and never change them, so what is
/// worked out from one, such as a vertex buffer, lasts until an edit touches it.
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

    /// Reads the faces of a stretch of text, which must not start or end inside a face.
    static FaceRun parse(QByteArrayView bytes);
    /// Works out the bounds and the clusters from the faces.
    void index();
};

} // namespace triptych::bowling
