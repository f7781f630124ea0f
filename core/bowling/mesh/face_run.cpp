#include "core/bowling/mesh/face_run.h"

#include "core/bowling/mesh/face_text.h"
#include "core/text/lines.h"

namespace triptych::bowling {
namespace {

/// Testing this many faces costs about as much as testing the boxes of a run's clusters.
constexpr int kClusterSize = 16;

/// Halves the faces along their longest side until few are left, whatever their order in the file.
void cluster(FaceRun& run, const std::vector<Vec3>& centres, int first, int end) {
    const std::span members(run.order.begin() + first, run.order.begin() + end);
    Box box;
    if (end - first <= kClusterSize) {
        for (const int face : members)
            box.add(run.faces[face].bounds());
        run.bounds.add(box);
        run.clusters.push_back({box, first, end});
        return;
    }
    for (const int face : members)
        box.add(centres[face]);
    const Vec3 size = box.size();
    const int axis = size.x > size.y && size.x > size.z ? 0 : (size.y > size.z ? 1 : 2);
    const int half = (end - first) / 2;
    std::ranges::nth_element(members, members.begin() + half, {}, [&](int face) { return centres[face][axis]; });
    cluster(run, centres, first, first + half);
    cluster(run, centres, first + half, end);
}

} // namespace

FaceRun FaceRun::parse(QByteArrayView bytes) {
    FaceRun run{bytes.size()};
    const std::string_view view(bytes.data(), bytes.size());
    for (size_t begin = view.find(kFaceKeyword); begin < view.size();) {
        const size_t end = std::min(view.find(kFaceKeyword, begin + 1), view.size());
        run.spans.push_back(trimmedRight(bytes, Span{static_cast<qsizetype>(begin), static_cast<qsizetype>(end)}));
        begin = end;
    }
    run.faces.reserve(run.spans.size());
    for (const Span span : run.spans) {
        const FaceText text = FaceText::scan(span.in(bytes));
        if (!text.isFaultless())
            run.faulty.push_back(static_cast<int>(run.faces.size()));
        run.faces.push_back(text.face());
    }
    run.index();
    return run;
}

void FaceRun::index() {
    bounds = {};
    order.clear();
    clusters.clear();
    std::vector<Vec3> centres;
    centres.reserve(faces.size());
    for (const Face& face : faces) {
        if (!face.broken)
            order.push_back(static_cast<int>(centres.size()));
        centres.push_back(face.centre());
    }
    if (!order.empty())
        cluster(*this, centres, 0, static_cast<int>(order.size()));
}

} // namespace triptych::bowling
