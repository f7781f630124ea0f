#pragma once

#include "core/bowling/mesh/face_run.h"
#include "core/bowling/syntax/scanner.h"
#include "core/text/text.h"

#include <map>

namespace triptych::bowling {

/// New values for some faces, by their number.
using ChangedFaces = std::map<int, Face>;

/// Where a ray meets a mesh.
struct Hit {
    int face = 0;
    double distance = 0;
    Vec3 point{};
    Vec3 normal{}; ///< of the side that the ray met
};

enum class Sides { Front, Both };

/// The faces of a .trx file, with their places in its text. It never changes, is cheap to copy, and may be read from
/// any thread.
class Mesh {
public:
    struct Part {
        std::shared_ptr<const FaceRun> run;
        qsizetype offset = 0;
        int firstFace = 0;
    };

    /// Reads any text as a mesh. A large one is read on all the cores that the scheduler can spare.
    static Mesh parse(const Text& text);
    /// Returns a mesh of faces that were worked out, to look at and to play on. It has no text, so the runs' sizes and
    /// spans must be empty.
    static Mesh ofRuns(const std::vector<std::shared_ptr<const FaceRun>>& runs);
    /// Returns the mesh of `text`, which must be this one's after `edits`. Only the runs that they touch are read
    /// again.
    Mesh reparsed(const Text& text, const Edits& edits) const;
    /// Returns this mesh as a drag would leave it, to look at and to play on. Its text is still the old one.
    Mesh showing(const ChangedFaces& changed) const;

    const Text& text() const { return m_text; }
    const std::vector<Part>& parts() const { return m_parts; }
    int faceCount() const { return m_faceCount; }
    /// Returns whether the text has more faces than the limit, in which case none of them were read.
    bool isTooLarge() const { return m_tooLarge; }
    /// Returns the face of this number, which must be below faceCount().
    const Face& face(int index) const;
    /// Returns where a face stands in the text.
    Span spanOf(int face) const;
    /// Returns the face whose text holds or precedes this offset, or none before the first face.
    std::optional<int> faceAt(qsizetype offset) const;
    /// Returns what stands before the first face, without the white space at its end.
    Span head() const;
    /// Returns the value of numfaces, if the head starts with that word.
    std::optional<ScannedValue> statedCount() const;
    const Box& bounds() const { return m_bounds; }
    /// Returns the problems of the text. checkMesh() adds those of the faces' shapes.
    Problems problems() const;

    /// Calls `visit(index, face)` for each face that is not broken, in the file's order.
    template <typename Visit>
    void forEachFace(Visit visit) const {
        for (const Part& part : m_parts) {
            for (int index = part.firstFace; const Face& face : part.run->faces) {
                if (!face.broken)
                    visit(index, face);
                ++index;
            }
        }
    }

    /// Calls `visit(index, face)` in any order, and passes over the faces in each box for which `mayHold(box)` is
    /// false.
    template <typename Test, typename Visit>
    void search(Test mayHold, Visit visit) const {
        for (const Part& part : m_parts) {
            const FaceRun& run = *part.run;
            if (run.clusters.empty() || !mayHold(run.bounds))
                continue;
            for (const FaceRun::Cluster& cluster : run.clusters) {
                if (!mayHold(cluster.bounds))
                    continue;
                for (int at = cluster.first; at < cluster.end; ++at)
                    visit(part.firstFace + run.order[at], run.faces[run.order[at]]);
            }
        }
    }

    /// Calls `visit(index, face)` for each face that meets the box, and for some that are only near it.
    template <typename Visit>
    void forEachFaceNear(const Box& box, Visit visit) const {
        search([&](const Box& bounds) { return bounds.meets(box); }, visit);
    }

    /// Returns the first face that the ray meets.
    std::optional<Hit> pick(const Ray& ray, Sides sides = Sides::Both) const;

private:
    const Part& partOf(int face) const;
    size_t partIndexAt(qsizetype offset) const;
    void read(const QByteArray& bytes);
    void add(std::shared_ptr<const FaceRun> run);

    Text m_text;
    std::vector<Part> m_parts;
    qsizetype m_size = 0;
    int m_faceCount = 0;
    Box m_bounds;
    bool m_tooLarge = false;
};

using MeshPtr = std::shared_ptr<const Mesh>;

} // namespace triptych::bowling
