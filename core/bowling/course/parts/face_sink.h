#pragma once

#include "core/bowling/mesh/face_run.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <memory>

namespace triptych::bowling {

/// Takes a part's own coordinates to the course's. It turns, mirrors and shifts, and never scales.
using Placement = glm::dmat4;
using Runs = std::vector<std::shared_ptr<const FaceRun>>;

/// Returns where the placement takes the point.
inline Vec3 placed(const Placement& placement, const Vec3& point) {
    return placement * glm::dvec4(point, 1);
}

/// Collects the faces of a part. It places them, and paints daylight on, since the game has no lights.
class FaceSink {
public:
    struct Corner {
        Vec3 place{};
        Vec3 normal = kUp; ///< The light is that of a surface which looks this way. Its length plays no part.
        Colour colour{};
    };

    /// Faces that are never seen need not be lit, which takes time.
    explicit FaceSink(const Placement& placement, bool isLit = true);

    /// These take corners that go counter-clockwise as they are seen. A face with no area is left out.
    void triangle(const std::array<Corner, 3>& corners);
    void quad(const std::array<Corner, 4>& corners);
    /// Adds a flat polygon, which may be concave.
    void polygon(const std::vector<Vec3>& points, const Colour& colour);
    /// Adds a face with the colours that it has. It keeps its NORM if it still lies the same way.
    void unlit(const Face& face);

    /// Returns all that was added, and leaves the sink empty.
    Runs takeRuns();

private:
    Corner finished(const Corner& corner) const;
    void add(const Corner& first, const Corner& second, const Corner& third);
    void add(const Face& face);
    void endRun();

    Placement m_placement;
    glm::dmat3 m_turn;
    bool m_mirrors;
    bool m_isLit;
    Faces m_faces;
    Runs m_runs;
};

/// Returns how many faces the runs have.
qsizetype faceCountOf(const Runs& runs);

} // namespace triptych::bowling
