#include "core/bowling/mesh/mesh.h"

#include "core/bowling/mesh/face_text.h"
#include "core/bowling/syntax/false_spaces.h"
#include "core/text/limits.h"
#include "core/text/lines.h"
#include "core/text/tr.h"
#include "core/work/machine.h"
#include "core/work/parallel.h"

namespace triptych::bowling {
namespace {

/// Some hundreds of faces: read again in under a millisecond, and few enough runs to draw one by one.
constexpr size_t kRunBytes = 64 << 10;
/// Fewer runs are read in a few milliseconds, which is sooner than other threads could be found to help.
constexpr int kLeastRunsToShare = 32;
constexpr std::array<QByteArrayView, 1> kHeadKeywords{"numfaces"};

bool hasMoreFacesThan(QByteArrayView bytes, int most) {
    const std::string_view view(bytes.data(), bytes.size());
    for (size_t at = view.find(kFaceKeyword); at < view.size() && most >= 0; at = view.find(kFaceKeyword, at + 1))
        --most;
    return most < 0;
}

Problems checkHead(const Mesh& mesh) {
    const QByteArray bytes = mesh.text().slice(mesh.head());
    const std::optional<ScannedValue> count = mesh.statedCount();
    if (!count) {
        const QByteArray head = "numfaces " + QByteArray::number(mesh.faceCount()) + mesh.text().lineEndNear(0);
        return {error("missing-keyword", Tr::tr("A mesh starts with numfaces. Add it."), {}, {},
                      {Fix::of(Tr::tr("Add numfaces"), {{Span::at(0), head}})})};
    }
    Problems problems = checkCount(*count, "numfaces", bytes, mesh.faceCount());
    if (const Span junk = trimmed(bytes, {count->span.end, bytes.size()}); !junk.isEmpty())
        problems.push_back(unexpectedWords(junk, bytes));
    return problems;
}

} // namespace

void Mesh::add(std::shared_ptr<const FaceRun> run) {
    const FaceRun& added = *m_parts.emplace_back(Part{std::move(run), m_size, m_faceCount}).run;
    m_size += added.size;
    m_faceCount += static_cast<int>(added.faces.size());
    m_bounds.add(added.bounds);
}

void Mesh::read(const QByteArray& bytes) {
    m_tooLarge = m_tooLarge || hasMoreFacesThan(bytes, limits::kFaces - m_faceCount);
    if (m_tooLarge)
        return;
    struct Stretch {
        QByteArrayView bytes;
        std::shared_ptr<const FaceRun> run;
    };
    std::vector<Stretch> stretches;
    for (std::string_view rest(bytes.data(), bytes.size()); !rest.empty();) {
        const size_t cut = rest.size() < 2 * kRunBytes ? rest.size() : rest.find(kFaceKeyword, kRunBytes);
        const std::string_view taken = rest.substr(0, cut);
        stretches.push_back({QByteArrayView(taken.data(), static_cast<qsizetype>(taken.size()))});
        rest.remove_prefix(taken.size());
    }
    const int count = static_cast<int>(stretches.size());
    inParallel(count, count < kLeastRunsToShare ? 1 : coreCount(), [&](int index) {
        stretches[index].run = std::make_shared<FaceRun>(FaceRun::parse(stretches[index].bytes));
        return true;
    });
    for (Stretch& stretch : stretches)
        add(std::move(stretch.run));
}

Mesh Mesh::parse(const Text& text) {
    Mesh mesh;
    mesh.m_text = text;
    mesh.read(text.bytes());
    return mesh;
}

Mesh Mesh::ofRuns(const std::vector<std::shared_ptr<const FaceRun>>& runs) {
    Mesh mesh;
    for (const std::shared_ptr<const FaceRun>& run : runs)
        mesh.add(run);
    return mesh;
}

size_t Mesh::partIndexAt(qsizetype offset) const {
    const auto after = std::ranges::upper_bound(m_parts, std::max<qsizetype>(offset, 0), {}, &Part::offset);
    return after - m_parts.begin() - 1;
}

Mesh Mesh::reparsed(const Text& text, const Edits& edits) const {
    if (m_parts.empty())
        return parse(text);
    std::vector<bool> touched(m_parts.size());
    std::vector<qsizetype> growths(m_parts.size());
    for (const Edit& edit : edits) {
        // An edit to the NORM that starts a run may join its text to the face before.
        const size_t first = partIndexAt(edit.span.begin - std::ssize(kFaceKeyword));
        for (size_t index = first, last = partIndexAt(edit.span.end); index <= last; ++index)
            touched[index] = true;
        growths[first] += edit.growth();
    }
    Mesh mesh;
    mesh.m_text = text;
    for (size_t index = 0; index < m_parts.size() && !mesh.m_tooLarge;) {
        if (!touched[index]) {
            mesh.add(m_parts[index++].run);
            continue;
        }
        qsizetype size = 0;
        for (; index < m_parts.size() && touched[index]; ++index)
            size += m_parts[index].run->size + growths[index];
        mesh.read(text.slice({mesh.m_size, mesh.m_size + size}));
    }
    return mesh.m_tooLarge || mesh.m_faceCount > limits::kFaces ? parse(text) : mesh;
}

Mesh Mesh::showing(const ChangedFaces& changed) const {
    Mesh mesh;
    mesh.m_text = m_text;
    auto next = changed.begin();
    for (const Part& part : m_parts) {
        const auto end = changed.lower_bound(part.firstFace + static_cast<int>(part.run->faces.size()));
        if (next == end) {
            mesh.add(part.run);
            continue;
        }
        auto run = std::make_shared<FaceRun>(*part.run);
        for (; next != end; ++next)
            run->faces[next->first - part.firstFace] = next->second;
        run->index();
        mesh.add(std::move(run));
    }
    return mesh;
}

const Mesh::Part& Mesh::partOf(int face) const {
    Q_ASSERT(face >= 0 && face < m_faceCount);
    return *(std::ranges::upper_bound(m_parts, face, {}, &Part::firstFace) - 1);
}

const Face& Mesh::face(int index) const {
    const Part& part = partOf(index);
    return part.run->faces[index - part.firstFace];
}

Span Mesh::spanOf(int face) const {
    const Part& part = partOf(face);
    return part.run->spans[face - part.firstFace].shifted(part.offset);
}

std::optional<int> Mesh::faceAt(qsizetype offset) const {
    if (m_faceCount == 0 || offset < spanOf(0).begin)
        return std::nullopt;
    const Part& part = m_parts[partIndexAt(offset)];
    const auto after = std::ranges::upper_bound(part.run->spans, offset - part.offset, {}, &Span::begin);
    return part.firstFace + static_cast<int>(after - part.run->spans.begin()) - 1;
}

Span Mesh::head() const {
    Span span{0, m_faceCount > 0 ? spanOf(0).begin : m_size};
    while (!span.isEmpty() && isBlank(m_text.at(span.end - 1)))
        --span.end;
    return span;
}

std::optional<ScannedValue> Mesh::statedCount() const {
    const QByteArray bytes = m_text.slice(head());
    Scanner scanner(bytes, kHeadKeywords);
    return scanner.accept("numfaces") ? std::optional(scanner.number()) : std::nullopt;
}

Problems Mesh::problems() const {
    if (m_tooLarge)
        return {
            pastLimit(error("too-many-faces", Tr::tr("A mesh may have %L1 faces at most.").arg(limits::kFaces), {}))};
    Problems problems = checkHead(*this);
    int budget = limits::kProblemsOfAKind;
    for (const Part& part : m_parts) {
        for (auto faulty = part.run->faulty.begin(); faulty != part.run->faulty.end() && budget > 0;
             ++faulty, --budget) {
            const Span span = spanOf(part.firstFace + *faulty);
            const QByteArray bytes = m_text.slice(span);
            for (Problem& problem : FaceText::scan(bytes).problems(bytes, span.begin)) {
                problem.place.item = part.firstFace + *faulty;
                report(problems, std::move(problem));
            }
        }
    }
    return withFalseSpacesNamed(std::move(problems), m_text);
}

std::optional<Hit> Mesh::pick(const Ray& ray, Sides sides) const {
    Hit best{.distance = kInfinity};
    search([&](const Box& box) { return box.isHitBy(ray, best.distance); },
           [&](int index, const Face& face) {
               const std::optional<double> distance = face.distanceAlong(ray);
               if (!distance || *distance >= best.distance)
                   return;
               const bool front = glm::dot(face.winding(), ray.direction) < 0;
               if (front || sides == Sides::Both)
                   best = {index, *distance, ray.at(*distance), unit(face.winding()) * (front ? 1.0 : -1.0)};
           });
    return best.distance < kInfinity ? std::optional(best) : std::nullopt;
}

} // namespace triptych::bowling
