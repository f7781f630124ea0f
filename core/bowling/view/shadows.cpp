#include "core/bowling/view/shadows.h"

namespace triptych::bowling {
namespace {

constexpr Rgba kShadowColour{0, 0, 0, 105};
/// A shadow that would lie on more faces than this is drawn flat, which on so fine a mesh looks the same.
constexpr size_t kMostFacesUnderABody = 200;
/// A shadow of a smaller radius than this would not be seen.
constexpr double kLeastShadowPixels = 1.5;

/// Returns the part of the polygon that lies, seen from above, within the anticlockwise `rim`.
std::vector<Vec3> clippedTo(std::vector<Vec3> polygon, const std::vector<Vec3>& rim) {
    std::vector<Vec3> kept;
    for (size_t edge = 0; edge < rim.size() && !polygon.empty(); ++edge) {
        const Vec3 inward = glm::cross(kUp, rim[(edge + 1) % rim.size()] - rim[edge]);
        kept.clear();
        for (size_t corner = 0; corner < polygon.size(); ++corner) {
            const Vec3& from = polygon[corner];
            const Vec3& to = polygon[(corner + 1) % polygon.size()];
            const double fromDepth = glm::dot(from - rim[edge], inward);
            const double toDepth = glm::dot(to - rim[edge], inward);
            if (fromDepth >= 0)
                kept.push_back(from);
            if ((fromDepth >= 0) != (toDepth >= 0))
                kept.push_back(glm::mix(from, to, fromDepth / (fromDepth - toDepth)));
        }
        std::swap(polygon, kept);
    }
    return polygon;
}

void drawShadowPolygon(const std::vector<Vec3>& polygon, Overlay& overlay) {
    for (size_t corner = 2; corner < polygon.size(); ++corner)
        overlay.triangle({polygon[0], polygon[corner - 1], polygon[corner]}, kShadowColour);
}

void drawBodyShadow(const MeshInstance& body, const Mesh& ground, const Hit& foot, Overlay& overlay) {
    const Box reach = Box::around(foot.point, body.radius);
    std::vector<const Face*> faces;
    ground.search([&](const Box& box) { return faces.size() <= kMostFacesUnderABody && box.meets(reach); },
                  [&](int, const Face& face) {
                      if (face.winding().z > 0 && face.bounds().meets(reach))
                          faces.push_back(&face);
                  });
    if (faces.size() > kMostFacesUnderABody) {
        drawShadowPolygon(circlePoints(foot.point + foot.normal * body.radius / 20.0, foot.normal, body.radius, 20),
                          overlay);
        return;
    }
    const std::vector<Vec3> rim = circlePoints(foot.point, kUp, body.radius, 20);
    for (const Face* face : faces)
        drawShadowPolygon(clippedTo({face->points.begin(), face->points.end()}, rim), overlay);
}

std::vector<MeshPtr> sceneryOf(const Frame& frame) {
    std::vector<MeshPtr> scenery;
    for (const MeshInstance& instance : frame.instances) {
        if (instance.isScenery() && !instance.mesh->bounds().isEmpty())
            scenery.push_back(instance.mesh);
    }
    return scenery;
}

} // namespace

std::vector<MeshPtr> shadingScenery(const Frame& frame) {
    const std::vector<MeshPtr> scenery = sceneryOf(frame);
    qsizetype faces = 0;
    for (const MeshPtr& mesh : scenery)
        faces += mesh->faceCount();
    return faces <= kMostFacesThatShade ? scenery : std::vector<MeshPtr>();
}

Overlay bodyShadows(const Frame& frame) {
    const std::vector<MeshPtr> scenery = sceneryOf(frame);
    Overlay shadows;
    for (const MeshInstance& body : frame.instances) {
        if (body.radius < kLeastShadowPixels * frame.view.pixelAt(body.position))
            continue;
        Hit foot{.distance = kInfinity};
        const Mesh* ground = nullptr;
        for (const MeshPtr& mesh : scenery) {
            if (const std::optional<Hit> hit = mesh->pick({body.position, -kUp}, Sides::Front);
                hit && hit->distance < foot.distance) {
                foot = *hit;
                ground = mesh.get();
            }
        }
        if (ground)
            drawBodyShadow(body, *ground, foot, shadows);
    }
    return shadows;
}

} // namespace triptych::bowling
