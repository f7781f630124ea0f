#include "core/bowling/modelling/edge_set.h"

#include "core/bowling/modelling/mesh_selection.h"
#include <bit>

namespace triptych::bowling {
namespace {

/// A face has three edges, so the table is at most 60% full, and a search passes few slots.
constexpr size_t kSlotsForAFace = 5;

} // namespace

EdgeSet::EdgeSet(const Mesh& mesh, const Indices& faces)
    : m_slots(std::bit_ceil(kSlotsForAFace * faces.size() + 1), -1) {
    m_faces.reserve(faces.size());
    for (const int index : faces) {
        const Face& face = mesh.face(index);
        const int first = 3 * static_cast<int>(m_faces.size());
        m_faces.push_back(&face);
        for (int corner = 0; corner < 3 && !face.broken; ++corner)
            m_slots[slotFor(face.points[corner], face.points[(corner + 1) % 3])] = first + corner;
    }
}

size_t EdgeSet::slotFor(const Vec3& from, const Vec3& to) const {
    const size_t mask = m_slots.size() - 1;
    for (size_t slot = qHash(PointHash()(from), PointHash()(to) * 31) & mask;; slot = (slot + 1) & mask) {
        const int edge = m_slots[slot];
        if (edge < 0 ||
            (m_faces[edge / 3]->points[edge % 3] == from && m_faces[edge / 3]->points[(edge + 1) % 3] == to))
            return slot;
    }
}

} // namespace triptych::bowling
