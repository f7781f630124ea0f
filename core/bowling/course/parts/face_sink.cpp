#include "core/bowling/course/parts/face_sink.h"

#include "core/bowling/importing/triangulation.h"
#include "core/bowling/modelling/mesh_operations.h"

#include <glm/matrix.hpp>

namespace triptych::bowling {
namespace {

/// A search looks at each cluster of a run that it meets, so runs are kept about as long as a file's.
constexpr size_t kFacesInARun = 1024;

} // namespace

FaceSink::FaceSink(const Placement& placement, bool isLit)
    : m_placement(placement), m_turn(placement), m_mirrors(glm::determinant(m_turn) < 0), m_isLit(isLit) {}

FaceSink::Corner FaceSink::finished(const Corner& corner) const {
    return {.place = rounded(placed(m_placement, corner.place)),
            .colour =
                m_isLit ? mixed(Colour(0), corner.colour, daylightOn(unit(m_turn * corner.normal))) : corner.colour};
}

void FaceSink::triangle(const std::array<Corner, 3>& corners) {
    add(finished(corners[0]), finished(corners[1]), finished(corners[2]));
}

void FaceSink::quad(const std::array<Corner, 4>& corners) {
    const Corner first = finished(corners[0]);
    const Corner opposite = finished(corners[2]);
    add(first, finished(corners[1]), opposite);
    add(first, opposite, finished(corners[3]));
}

void FaceSink::polygon(const std::vector<Vec3>& points, const Colour& colour) {
    Vec3 normal{};
    for (size_t index = 2; index < points.size(); ++index)
        normal += glm::cross(points[index - 1] - points[0], points[index] - points[0]);
    for (const std::array<int, 3>& corners : triangulate(points))
        triangle({{{points[corners[0]], normal, colour},
                   {points[corners[1]], normal, colour},
                   {points[corners[2]], normal, colour}}});
}

void FaceSink::unlit(const Face& face) {
    if (m_placement == Placement(1)) {
        add(face);
        return;
    }
    std::array<Vec3, 3> points = face.points;
    for (Vec3& point : points)
        point = rounded(placed(m_placement, point));
    add(withPoints(face, points));
}

void FaceSink::add(const Corner& first, const Corner& second, const Corner& third) {
    add(Face::of({first.place, second.place, third.place}, {first.colour, second.colour, third.colour}));
}

void FaceSink::add(const Face& face) {
    if (m_faces.empty())
        m_faces.reserve(kFacesInARun);
    if (face.hasArea())
        m_faces.push_back(m_mirrors ? flipped(face) : face);
    if (m_faces.size() == kFacesInARun)
        endRun();
}

void FaceSink::endRun() {
    if (m_faces.empty())
        return;
    auto run = std::make_shared<FaceRun>();
    run->faces = m_faces;
    m_faces.clear();
    run->spans.resize(run->faces.size());
    run->index();
    m_runs.push_back(std::move(run));
}

Runs FaceSink::takeRuns() {
    endRun();
    return std::exchange(m_runs, {});
}

qsizetype faceCountOf(const Runs& runs) {
    qsizetype count = 0;
    for (const std::shared_ptr<const FaceRun>& run : runs)
        count += std::ssize(run->faces);
    return count;
}

} // namespace triptych::bowling
