#include "core/bowling/view/guides.h"

namespace triptych::bowling {
namespace {

/// With more selected faces than this, their edges would only hide their colour.
constexpr size_t kMostOutlined = 20'000;

} // namespace

Rgba contrastingColour(const Vec3& background, int alpha) {
    return faded(Rgba(glm::dot(background, Vec3(0.3, 0.59, 0.11)) < 0.55 ? 255 : 0), alpha);
}

void drawGrid(const CameraView& view, const Vec3& background, Overlay& overlay) {
    /// This many lines on each side of the target fill the view at the zoom for which their spacing is chosen.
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
            const Rgba rgba = number == 0 ? faded(kAxisColours[along], 170) : contrastingColour(background, alpha);
            for (const Vec3& end : {middle - arm, middle + arm})
                overlay.hairlines.insert(overlay.hairlines.end(), {{middle, rgba}, {end, faded(rgba, 0)}});
        }
    }
}

void drawCollisionSphere(const CameraView& view, const Body& body, Rgba rgba, float width, Overlay& overlay) {
    const double pixels = body.radius / view.pixelAt(body.location);
    // So small a ring would only hide the body, unless it marks a selection.
    if (pixels < 3) {
        if (width > 1)
            overlay.dot(body.location, rgba, 5);
        return;
    }
    const int count = static_cast<int>(std::clamp(pixels, 10.0, 48.0));
    const double radius = body.radius * 1.02;
    overlay.outline(circlePoints(body.location, view.towardEye(body.location), radius, count), rgba, width);
    if (pixels > 12)
        overlay.outline(circlePoints(body.location, kUp, radius, count), rgba);
}

void drawLowerBound(const LoadedScene& loaded, Overlay& overlay) {
    const Box box = loaded.bounds();
    const double z = loaded.scene.lowerBound;
    const Vec2 low = Vec2(box.low) - 2.0;
    const Vec2 high = Vec2(box.high) + 2.0;
    const std::array<Vec3, 4> corners{{{low, z}, {high.x, low.y, z}, {high, z}, {low.x, high.y, z}}};
    overlay.quad(corners, {255, 90, 90, 20});
    overlay.outline({corners.begin(), corners.end()}, {255, 90, 90, 130});
}

void drawGameCamera(const CameraView& view, const Scene& scene, Rgba rgba, Overlay& overlay) {
    const Camera camera = Camera::lookingAt(scene.ball().location, scene.camera);
    const double size = 28 * view.pixelAt(scene.camera);
    const Vec3 front = scene.camera + camera.forward() * size;
    const Vec3 right = camera.right() * size * 0.55;
    const Vec3 up = camera.up() * size * 0.4;
    const std::vector<Vec3> corners{front - right - up, front + right - up, front + right + up, front - right + up};
    overlay.outline(corners, rgba, 1.5F);
    for (const Vec3& corner : corners)
        overlay.line(scene.camera, corner, rgba, 1.5F);
    overlay.triangle({front + up * 1.2 - right * 0.5, front + up * 1.2 + right * 0.5, front + up * 2.0}, rgba);
    overlay.line(front, scene.ball().location, faded(rgba, 70));
}

void drawWarning(const CameraView& view, const Body& body, Overlay& overlay) {
    constexpr Rgba kInk{255, 70, 70, 255};
    const double radius = body.radius + 4 * view.pixelAt(body.location);
    overlay.outline(circlePoints(body.location, view.towardEye(body.location), radius, 20), kInk, 2);
    for (const double side : {-1.0, 1.0}) {
        const Vec3 arm = unit(view.camera().up() + view.camera().right() * side) * radius;
        overlay.line(body.location - arm, body.location + arm, kInk, 2);
    }
}

void drawTrail(const std::vector<Vec3>& trail, Rgba rgba, Overlay& overlay) {
    for (size_t index = 1; index < trail.size(); ++index)
        overlay.line(trail[index - 1], trail[index], rgba, 2.5F);
    if (!trail.empty())
        overlay.dot(trail.back(), rgba, 7);
}

void drawSpread(const CameraView& view, const SteadyThrow& steady, Overlay& overlay) {
    /// A path has five points to a ball's radius, and among many paths a third of them is smooth enough.
    constexpr size_t kStride = 3;
    for (const std::vector<Vec3>& path : steady.paths) {
        for (size_t index = kStride; index < path.size(); index += kStride)
            overlay.line(path[index - kStride], path[index], {20, 150, 255, 110});
    }
    for (const SteadyThrow::Fall& fall : steady.falls) {
        if (fall.hitAPin) {
            overlay.dot(fall.at, {170, 176, 190, 150}, 2.5F);
            continue;
        }
        for (const double side : {-1.0, 1.0}) {
            const Vec3 arm = (view.camera().up() + view.camera().right() * side) * 3.5 * view.pixelAt(fall.at);
            overlay.line(fall.at - arm, fall.at + arm, {255, 60, 60, 220}, 1.5F);
        }
    }
}

void drawArrow(const CameraView& view, const Vec3& from, const Vec3& to, Rgba rgba, Overlay& overlay) {
    if (from == to)
        return;
    const double pixel = view.pixelAt(to);
    overlay.line(from, to, rgba, 3);
    overlay.cone(to, to + unit(to - from) * 18.0 * pixel, 7 * pixel, rgba);
}

void drawNormals(const Mesh& mesh, Overlay& overlay) {
    const double longest = glm::length(mesh.bounds().size()) / 30;
    mesh.forEachFace([&](int, const Face& face) {
        const double length = std::min(longest, std::sqrt(glm::length(face.winding())) / 2);
        overlay.line(face.centre(), face.centre() + face.normal * length, {40, 220, 235, 255});
    });
}

void drawSelection(const Mesh& mesh, const MeshSelection& selection, Overlay& overlay) {
    const Indices faces = wholeFaces(selection);
    const bool vertices = selection.kind == MeshSelection::Kind::Vertices;
    const bool few = faces.size() < 500;
    // A dark rim, so that it shows on a mesh of its own colour.
    for (const int index : few ? faces : Indices())
        overlay.outline({mesh.face(index).points.begin(), mesh.face(index).points.end()}, {40, 24, 0, 255}, 3.5F);
    for (const int index : faces) {
        const Face& face = mesh.face(index);
        overlay.triangle(face.points, faded(kSelectionColour, vertices ? 50 : 110));
        if (faces.size() <= kMostOutlined)
            overlay.outline({face.points.begin(), face.points.end()}, {255, 226, 150, 255}, few ? 1.6F : 1);
    }
    if (!vertices || selection.items.size() > 3 * kMostOutlined)
        return;
    for (const int corner : selection.items) {
        overlay.dot(pointOf(mesh, corner), {30, 30, 34, 255}, 9);
        overlay.dot(pointOf(mesh, corner), kSelectionColour, 7);
    }
}

void drawSoftSelection(const Mesh& mesh, const SelectionMove& move, Overlay& overlay) {
    if (move.softCorners().size() > 3 * kMostOutlined)
        return;
    for (const auto& [corner, share] : move.softCorners()) {
        const Colour colour = mixed({60, 110, 255}, Colour(kSelectionColour), share);
        overlay.dot(pointOf(mesh, corner), {colour, 255}, static_cast<float>(3 + 4 * share));
    }
}

} // namespace triptych::bowling
