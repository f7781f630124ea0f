#include "core/bowling/view/picking.h"

#include <QLineF>

namespace triptych::bowling {
namespace {

/// A point, or a body that looks as small as one, is picked from this far away.
constexpr double kPickPixels = 10;

bool isInside(const CameraView& view, const QRectF& rectangle, const Vec3& point) {
    const std::optional<QPointF> pixel = view.project(point);
    return pixel && rectangle.contains(*pixel);
}

} // namespace

std::optional<Hit> pickFace(const Mesh& mesh, const Ray& ray, Sides sides, const FaceFilter& ignores) {
    Ray rest = ray;
    std::optional<Hit> hit = mesh.pick(rest, sides);
    while (hit && ignores && ignores(hit->face)) {
        // The step past the face grows with the numbers, so that rounding cannot undo it.
        rest.origin = rest.at(hit->distance + 1e-9 * (1000 + glm::length(hit->point) + hit->distance));
        hit = mesh.pick(rest, sides);
    }
    if (hit)
        hit->distance = glm::distance(ray.origin, hit->point);
    return hit;
}

std::optional<int> nearestCorner(const Mesh& mesh, const CameraView& view, QPointF pixel, Sides sides,
                                 const FaceFilter& ignores) {
    const Ray ray = view.rayAt(pixel);
    std::vector<std::pair<double, int>> candidates;
    const auto nearRay = [&](const Box& box) {
        const double margin =
            kPickPixels * view.pixelAt(box.centre() + view.camera().forward() * glm::length(box.size()));
        return Box{box.low - margin, box.high + margin}.isHitBy(ray, kInfinity);
    };
    mesh.search(nearRay, [&](int index, const Face& face) {
        if (ignores && ignores(index))
            return;
        for (int corner = 0; corner < 3; ++corner) {
            const std::optional<QPointF> seen = view.project(face.points[corner]);
            if (seen && QLineF(*seen, pixel).length() < kPickPixels)
                candidates.emplace_back(QLineF(*seen, pixel).length(), 3 * index + corner);
        }
    });
    std::ranges::sort(candidates);
    for (const auto& [pixels, corner] : std::span(candidates).first(std::min<size_t>(candidates.size(), 100))) {
        const Vec3& point = pointOf(mesh, corner);
        const Ray sight = view.rayAt(*view.project(point));
        const std::optional<Hit> cover = pickFace(mesh, sight, sides, ignores);
        if (!cover || cover->distance > glm::distance(sight.origin, point) - view.pixelAt(point))
            return corner;
    }
    return std::nullopt;
}

std::optional<int> pickItem(const LoadedScene& loaded, const CameraView& view, QPointF pixel) {
    const Ray ray = view.rayAt(pixel);
    const std::optional<Hit> cover = loaded.world() ? loaded.world()->pick(ray, Sides::Front) : std::nullopt;
    double nearest = cover ? cover->distance : kInfinity;
    std::optional<int> picked;
    for (int item = kCamera; item <= loaded.scene.pinCount(); ++item) {
        if (!loaded.scene.has(item))
            continue;
        const Vec3& centre = loaded.scene.locationOf(item);
        const double least = view.pixelAt(centre) * (item == kCamera ? 2 * kPickPixels : kPickPixels / 2);
        const double radius = std::max(least, item == kCamera ? 0 : loaded.scene.bodies[item].radius);
        if (const std::optional<double> distance = distanceToSphere(ray, centre, radius);
            distance && *distance < nearest) {
            nearest = *distance;
            picked = item;
        }
    }
    return picked;
}

Indices itemsIn(const Scene& scene, const CameraView& view, const QRectF& rectangle) {
    Indices items;
    for (int item = kCamera; item <= scene.pinCount(); ++item) {
        if (scene.has(item) && isInside(view, rectangle, scene.locationOf(item)))
            items.push_back(item);
    }
    return items;
}

std::optional<Vec3> pickGround(const LoadedScene& loaded, const CameraView& view, QPointF pixel) {
    const Ray ray = view.rayAt(pixel);
    const MeshPtr ground = loaded.ground();
    if (!ground || ground->faceCount() == 0)
        return meetPlane(ray, {}, kUp);
    const std::optional<Hit> hit = ground->pick(ray, Sides::Front);
    return hit ? std::optional(hit->point) : std::nullopt;
}

Indices pickInMesh(const Mesh& mesh, MeshSelection::Kind kind, const CameraView& view, QPointF pixel, Sides sides) {
    if (kind == MeshSelection::Kind::Vertices) {
        const std::optional<int> corner = nearestCorner(mesh, view, pixel, sides);
        return corner ? joinedCorners(mesh, {*corner}) : Indices();
    }
    const std::optional<Hit> hit = mesh.pick(view.rayAt(pixel), sides);
    return hit ? Indices{hit->face} : Indices();
}

Indices meshItemsIn(const Mesh& mesh, MeshSelection::Kind kind, const CameraView& view, const QRectF& rectangle) {
    Indices items;
    mesh.forEachFace([&](int index, const Face& face) {
        if (kind == MeshSelection::Kind::Faces && isInside(view, rectangle, face.centre()))
            items.push_back(index);
        for (int corner = 0; corner < 3 && kind == MeshSelection::Kind::Vertices; ++corner) {
            if (isInside(view, rectangle, face.points[corner]))
                items.push_back(3 * index + corner);
        }
    });
    return items;
}

} // namespace triptych::bowling
