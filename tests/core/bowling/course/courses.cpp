#include "tests/core/bowling/course/courses.h"

#include "core/bowling/course/building/course_checks.h"
#include "tests/support/test.h"

#include <map>

namespace triptych::bowling::courses {

const QByteArray kLeast = R"({"format": "triptych-course", "version": 1, "parts": [
  {"kind": "track", "name": "Lane", "rails": 1.5, "points": [
    {"at": [0, -20, 0], "width": 6, "bank": 0}, {"at": [0, -5, 0], "width": 6, "bank": 10},
    {"at": [8, 12, 0], "width": 6, "bank": -10}, {"at": [8, 24, 0], "width": 8, "bank": 0},
    {"at": [8, 30, 0], "width": 8, "bank": 0}, {"at": [8, 36, 0], "width": 8, "bank": 0}]},
  {"kind": "ball", "at": [0, -18]},
  {"kind": "rack", "at": [8, 30], "rows": 4}]}
)";

QByteArray textOf(const QByteArray& parts) {
    return R"({"format": "triptych-course", "version": 1, "parts": [)" + parts + "]}";
}

LoadedCourse load(const QByteArray& text, const QString& path) {
    return LoadedCourse::of({path, {Text(text)}});
}

BuiltCourse build(const QByteArray& parts) {
    const LoadedCourse loaded = load(textOf(parts));
    if (!loaded.file.problems.empty())
        qFatal("%s", qUtf8Printable(loaded.file.problems.front().message));
    return loaded.built;
}

QStringList problemsOf(const QByteArray& parts) {
    const LoadedCourse loaded = load(textOf(parts));
    return test::codes(checkCourse(loaded.file, loaded.models, loaded.built, {}));
}

std::optional<double> groundAt(const BuiltCourse& built, const Vec2& place) {
    const std::optional<Hit> hit = built.loaded.collision()->pick({{place, 1000}, -kUp}, Sides::Front);
    return hit ? std::optional(snapped(hit->point.z, 0.001)) : std::nullopt;
}

bool isClosed(const Mesh& mesh) {
    std::map<std::array<double, 6>, int> balance;
    mesh.forEachFace([&](int, const Face& face) {
        for (int corner = 0; corner < 3; ++corner) {
            const Vec3& from = face.points[corner];
            const Vec3& to = face.points[(corner + 1) % 3];
            ++balance[{from.x, from.y, from.z, to.x, to.y, to.z}];
            --balance[{to.x, to.y, to.z, from.x, from.y, from.z}];
        }
    });
    return !balance.empty() && std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; });
}

} // namespace triptych::bowling::courses
