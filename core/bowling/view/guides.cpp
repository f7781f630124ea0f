#include "core/bowling/view/guides.h"

namespace triptych::bowling {
namespace {

/// With more selected faces than this, their edges would only hide their colour.
constexpr size_t kMostOutlined = 20'000;

} // namespace

Ink inkOn(const Vec3& background, int alpha) {
    return faded(Ink(glm::dot(background, Vec3(0.3, 0.59, 0.11)) < 0.55 ? 255 : 0), alpha);
}

void sketchGrid(const View& view, const Vec3& background, Sketch& sketch) {
    constexpr int kLinesEachWay = 30;
    const Camera& camera = view.camera();
    const bool fromSide = !camera.perspective && camera.pitch == 0;
    const std::array axes = fromSide ? std::array{camera.heading == 0 ? 0 : 1, 2} : std::array{0, 1};
    const double wanted = camera.distance / kLinesEachWay;
    const double decade = std::pow(10, std::ceil(std::log10(wanted)));
    const double step = decade / 2 >= wanted ? decade / 2 : decade;
    for (int direction = 0; direction < 2; ++direction) {
        const int along = axes[direction];
        const int across = axes[1 - direction];
        for (int index = -kLinesEachWay; index <= kLinesEachWay; ++index) {
            const double number = std::round(camera.target[across] / step) + index;
            Vec3 middle{};
            Vec3 arm{};
            middle[across] = number * step;
            middle[along] = camera.target[along];
            arm[along] = kLinesEachWay * step;
            const double fade = 1 - std::abs(index) / (kLinesEachWay + 1.0);
            const int alpha = static_cast<int>(fade * (std::fmod(number, 10) == 0 ? 64 : 30));
            const Ink ink = number == 0 ? faded(kAxisInks[along], 170) : inkOn(background, alpha);
            for (const Vec3& end : {middle - arm, middle + arm})
                sketch.hairlines.insert(sketch.hairlines.end(), {{middle, ink}, {end, faded(ink, 0)}});
        }
    }
}

void sketchCollisionSphere(const View& view, const Body& body, Ink ink, float width, Sketch& sketch) {
    const double pixels = body.radius / view.pixelAt(body.location);
    // So small a ring would only hide the body, unless it marks a selection.
    if (pixels < 3) {
        if (width > 1)
            sketch.dot(body.location, ink, 5);
        return;
    }
    const int count = static_cast<int>(std::clamp(pixels, 10.0, 48.0));
    const double radius = body.radius * 1.02;
    sketch.outline(circlePoints(body.location, view.towardEye(body.location), radius, count), ink, width);
    if (pixels > 12)
        sketch.outline(circlePoints(body.location, kUp, radius, count), ink);
}

void sketchLowerBound(const Stage& stage, Sketch& sketch) {
    const Box box = stage.bounds();
    const double z = stage.scene.lowerBound;
    const Vec2 low = Vec2(box.low) - 2.0;
    const Vec2 high = Vec2(box.high) + 2.0;
    const std::array<Vec3, 4> corners{{{low, z}, {high.x, low.y, z}, {high, z}, {low.x, high.y, z}}};
    sketch.quad(corners, {255, 90, 90, 20});
    sketch.outline({corners.begin(), corners.end()}, {255, 90, 90, 130});
}

void sketchGameCamera(const View& view, const Scene& scene, Ink ink, Sketch& sketch) {
    const Camera camera = Camera::lookingAt(scene.ball().location, scene.camera);
    const double size = 28 * view.pixelAt(scene.camera);
    const Vec3 front = scene.camera + camera.forward() * size;
    const Vec3 right = camera.right() * size * 0.55;
    const Vec3 up = camera.up() * size * 0.4;
    const std::vector<Vec3> corners{front - right - up, front + right - up, front + right + up, front - right + up};
    sketch.outline(corners, ink, 1.5F);
    for (const Vec3& corner : corners)
        sketch.line(scene.camera, corner, ink, 1.5F);
    sketch.triangle({front + up * 1.2 - right * 0.5, front + up * 1.2 + right * 0.5, front + up * 2.0}, ink);
    sketch.line(front, scene.ball().location, faded(ink, 70));
}

void sketchWarning(const View& view, const Body& body, Sketch& sketch) {
    constexpr Ink kInk{255, 70, 70, 255};
    const double radius = body.radius + 4 * view.pixelAt(body.location);
    sketch.outline(circlePoints(body.location, view.towardEye(body.location), radius, 20), kInk, 2);
    for (const double side : {-1.0, 1.0}) {
        const Vec3 arm = unit(view.camera().up() + view.camera().right() * side) * radius;
        sketch.line(body.location - arm, body.location + arm, kInk, 2);
    }
}

void sketchTrail(const std::vector<Vec3>& trail, Ink ink, Sketch& sketch) {
    for (size_t index = 1; index < trail.size(); ++index)
        sketch.line(trail[index - 1], trail[index], ink, 2.5F);
    if (!trail.empty())
        sketch.dot(trail.back(), ink, 7);
}

void sketchArrow(const View& view, const Vec3& from, const Vec3& to, Ink ink, Sketch& sketch) {
    if (from == to)
        return;
    const double pixel = view.pixelAt(to);
    sketch.line(from, to, ink, 3);
    sketch.cone(to, to + unit(to - from) * 18.0 * pixel, 7 * pixel, ink);
}

void sketchNormals(const Mesh& mesh, Sketch& sketch) {
    const double longest = glm::length(mesh.bounds().size()) / 30;
    mesh.forEachFace([&](int, const Face& face) {
        const double length = std::min(longest, std::sqrt(glm::length(face.winding())) / 2);
        sketch.line(face.centre(), face.centre() + face.normal * length, {40, 220, 235, 255});
    });
}

void sketchSelection(const Mesh& mesh, const MeshSelection& selection, Sketch& sketch) {
    const Items faces = wholeFaces(selection);
    const bool vertices = selection.kind == MeshSelection::Kind::Vertices;
    const bool few = faces.size() < 500;
    // A dark rim, so that it shows on a mesh of its own colour.
    for (const int index : few ? faces : Items())
        sketch.outline({mesh.face(index).points.begin(), mesh.face(index).points.end()}, {40, 24, 0, 255}, 3.5F);
    for (const int index : faces) {
        const Face& face = mesh.face(index);
        sketch.triangle(face.points, faded(kSelectionInk, vertices ? 50 : 110));
        if (faces.size() <= kMostOutlined)
            sketch.outline({face.points.begin(), face.points.end()}, {255, 226, 150, 255}, few ? 1.6F : 1);
    }
    if (!vertices || selection.items.size() > 3 * kMostOutlined)
        return;
    for (const int corner : selection.items) {
        sketch.dot(pointOf(mesh, corner), {30, 30, 34, 255}, 9);
        sketch.dot(pointOf(mesh, corner), kSelectionInk, 7);
    }
}

} // namespace triptych::bowling
