#pragma once

#include "core/bowling/mesh/mesh.h"
#include <QHash>

namespace triptych::bowling {

/// One stroke of the brush. Going over a corner again does not add to it, so a soft edge stays soft.
class PaintStroke {
public:
    struct Brush {
        Colour colour{255};
        double radius = 1;
        double strength = 1;
    };

    PaintStroke(MeshPtr mesh, const Brush& brush) : m_mesh(std::move(mesh)), m_brush(brush) {}

    /// Paints the corners round the hit, of faces that look its way. A brush too small to reach one paints the face.
    void dab(const Hit& hit);
    /// Returns the faces that the stroke has painted so far.
    const ChangedFaces& changed() const { return m_changed; }

private:
    void paint(int corner, double share);

    MeshPtr m_mesh;
    Brush m_brush;
    QHash<int, double> m_shares;
    ChangedFaces m_changed;
};

} // namespace triptych::bowling
