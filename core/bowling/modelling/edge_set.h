#pragma once

#include "core/bowling/mesh/mesh.h"

namespace triptych::bowling {

/// The edges of some of a mesh's faces, each with its direction. It takes about 40 bytes for a face, so that it can be
/// asked how many faces an operation would add before any is made.
class EdgeSet {
public:
    /// The mesh must outlive the set. Broken faces are left out.
    EdgeSet(const Mesh& mesh, const Indices& faces);

    /// Returns whether one of the faces has an edge that runs this way between these places.
    bool contains(const Vec3& from, const Vec3& to) const { return m_slots[slotFor(from, to)] >= 0; }

private:
    size_t slotFor(const Vec3& from, const Vec3& to) const;

    std::vector<const Face*> m_faces;
    /// This is a hash table. A slot holds 3f + c for the edge from corner c of m_faces[f], or -1.
    std::vector<int> m_slots;
};

} // namespace triptych::bowling
