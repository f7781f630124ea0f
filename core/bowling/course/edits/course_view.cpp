#include "core/bowling/course/edits/course_view.h"

#include "core/bowling/view/guides.h"

namespace triptych::bowling {
namespace {

constexpr Rgba kCollisionWire{30, 235, 130, 220};
/// Lines of a path are drawn in this many pieces for each stretch.
constexpr int kPathPieces = 12;
/// A body that is far away can still be hit within this many pixels of its centre.
constexpr double kLeastBodyPixels = 6;

bool canBePicked(const BuiltPart& built) {
    return !built.part.hidden && !built.part.locked;
}

void drawBox(const Box& box, const Placement& placement, Overlay& overlay) {
    const std::vector<Vec3> corners = box.corners();
    for (const Vec3& from : corners) {
        for (int axis = 0; axis < 3; ++axis) {
            Vec3 to = from;
            to[axis] = box.high[axis];
            if (to != from)
                overlay.line(placed(placement, from), placed(placement, to), kSelectionColour);
        }
    }
}

} // namespace

std::optional<PickedPart> pickPart(const BuiltCourse& built, const CameraView& view, QPointF pixel) {
    const Ray ray = view.rayAt(pixel);
    std::optional<PickedPart> picked;
    double nearest = kInfinity;
    const auto consider = [&](int part, std::optional<double> distance) {
        if (distance && *distance < nearest) {
            nearest = *distance;
            picked = {part, ray.at(nearest)};
        }
    };
    for (int index = 0; index < std::ssize(built.parts); ++index) {
        const BuiltPart& part = built.parts[index];
        if (!canBePicked(part))
            continue;
        if (const std::optional<Hit> hit = part.mesh->pick(ray))
            consider(index, hit->distance);
        for (const Body& body : part.bodies)
            consider(index, distanceToSphere(
                                ray, body.location,
                                std::max(body.radius + (part.part.kind == PartKind::Rack ? part.part.spacing / 2 : 0),
                                         kLeastBodyPixels * view.pixelAt(body.location))));
    }
    return picked;
}

Indices partsIn(const BuiltCourse& built, const CameraView& view, const QRectF& rectangle) {
    Indices parts;
    for (int index = 0; index < std::ssize(built.parts); ++index) {
        const std::optional<QPointF> pixel = view.project(built.parts[index].ownBounds().centre());
        if (canBePicked(built.parts[index]) && pixel && rectangle.contains(*pixel))
            parts.push_back(index);
    }
    return parts;
}

PartInstances instancesOfParts(const BuiltCourse& built) {
    const auto meshOfUse = [&](bool wired) {
        return built.meshOfParts([&](int index) {
            const Part& part = built.parts[index].part;
            return !part.hidden && (part.use == Part::Use::Collision) == wired;
        });
    };
    const bool hidesAny = std::ranges::any_of(built.parts, [](const BuiltPart& part) { return part.part.hidden; });
    PartInstances instances{{{.mesh = hidesAny ? meshOfUse(false) : built.loaded.world()}},
                            {.mesh = meshOfUse(true), .shading = Shading::Wireframe, .wire = kCollisionWire}};
    for (const BuiltPart& part : built.parts) {
        for (size_t body = 0; body < part.bodies.size() && !part.part.hidden; ++body)
            instances.shown.push_back(
                {.mesh = built.loaded.mesh(part.bodies[body].mesh), .position = part.bodies[body].location});
    }
    return instances;
}

void drawPath(const Part& part, Rgba rgba, Overlay& overlay) {
    const bool isTrack = part.kind == PartKind::Track;
    const int pieces = isTrack || part.curved ? kPathPieces : 1;
    const TrackPath path(part);
    for (const Stretch& stretch : path.stretches()) {
        Station behind = stretch.at(0);
        for (int piece = 1; piece <= pieces; ++piece) {
            const Station ahead = stretch.at(1.0 * piece / pieces);
            if (!stretch.isGap || piece % 2 == 0) {
                const double side = isTrack ? 0.5 : 0;
                overlay.line(behind.at({-side * behind.width, 0}), ahead.at({-side * ahead.width, 0}), rgba);
                overlay.line(behind.at({side * behind.width, 0}), ahead.at({side * ahead.width, 0}), rgba);
            }
            behind = ahead;
        }
    }
}

void drawSelected(const BuiltPart& built, const CameraView& view, Overlay& overlay) {
    const Part& part = built.part;
    if (part.hasPoints()) {
        drawPath(part, kSelectionColour, overlay);
    } else if (!built.bodies.empty()) {
        for (size_t body = 0; body < std::min<size_t>(built.bodies.size(), limits::kProblemsOfAKind); ++body)
            drawCollisionSphere(view, built.bodies[body], kSelectionColour, 1, overlay);
    } else if (part.kind == PartKind::Model || part.isBody() || part.terrain) {
        drawBox(built.ownBounds(), Placement(1), overlay);
    } else {
        drawBox({part.size * Vec3(-0.5, -0.5, 0), part.size * Vec3(0.5, 0.5, 1)}, built.placements.front(), overlay);
    }
}

void drawFlaws(const BuiltCourse& built, const CameraView& view, Overlay& overlay) {
    int left = limits::kProblemsOfAKind;
    for (const BuiltPart& part : built.parts) {
        for (auto flaw = part.flaws.begin(); flaw != part.flaws.end() && left > 0; ++flaw, --left)
            drawWarning(view, {flaw->place, part.part.isBody() ? part.part.radius : 1}, overlay);
    }
}

} // namespace triptych::bowling
