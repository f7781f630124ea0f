#include "core/bowling/course/building/footing.h"

namespace triptych::bowling {

std::optional<Footing> footingAt(std::span<const BuiltPart> parts, const Vec2& place, std::optional<double> below,
                                 bool solidOnly) {
    std::optional<Footing> best;
    for (int index = 0; index < std::ssize(parts); ++index) {
        const Mesh& mesh = *parts[index].mesh;
        const Box column{{place, best ? best->point.z : -kInfinity}, {place, below.value_or(kInfinity)}};
        if (mesh.bounds().isEmpty() || !mesh.bounds().meets(column) ||
            (solidOnly && parts[index].part.use == Part::Use::Show))
            continue;
        const std::optional<Hit> hit =
            mesh.pick({{place, below.value_or(mesh.bounds().high.z + 1)}, -kUp}, Sides::Front);
        if (hit && (!best || hit->point.z > best->point.z))
            best = {index, {place, rounded(hit->point.z)}, hit->normal};
    }
    return best;
}

const TrackPath* nearestTrack(std::span<const BuiltPart> parts, const Vec3& place, int except) {
    const TrackPath* best = nullptr;
    double least = kInfinity;
    for (int index = 0; index < std::ssize(parts); ++index) {
        const std::optional<TrackPath>& path = parts[index].path;
        if (!path || path->isEmpty() || index == except)
            continue;
        if (const double distance = glm::distance(path->at(path->nearest(place)).place, place); distance < least) {
            least = distance;
            best = &*path;
        }
    }
    return best;
}

} // namespace triptych::bowling
