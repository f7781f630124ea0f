#include "core/bowling/mesh/mesh_edits.h"

#include "core/bowling/mesh/face_text.h"
#include "core/work/in_job.h"

namespace triptych::bowling {
namespace {

/// Writes new faces with the spacing and the line ends of a mesh's last face.
class FaceWriter {
public:
    explicit FaceWriter(const QByteArray& lineEnd) : m_lead(lineEnd) {
        const QByteArray corner = lineEnd + "COLOR [0, 0, 0] COORD [0, 0, 0]";
        learn("NORM [0, 0, 0]" + corner.repeated(3));
    }

    explicit FaceWriter(const Mesh& mesh) : FaceWriter(mesh.text().lineEndNear(0)) {
        const int last = mesh.faceCount() - 1;
        if (last < 0 || mesh.face(last).broken)
            return;
        learn(mesh.text().slice(mesh.spanOf(last)));
        const Span lead{(last > 0 ? mesh.spanOf(last - 1) : mesh.head()).end, mesh.spanOf(last).begin};
        if (!lead.isEmpty())
            m_lead = mesh.text().slice(lead);
    }

    /// `doneBefore` counts the faces that the same job has dealt with already, for its progress.
    QByteArray write(const Faces& faces, const std::stop_token& stop, size_t doneBefore = 0) const {
        QByteArray bytes;
        for (auto done = static_cast<double>(doneBefore); const Face& face : faces) {
            if (stop.stop_requested())
                break;
            reportProgress(++done, static_cast<double>(doneBefore + faces.size()));
            bytes += m_lead;
            for (int number = 0; number < kNumbers; ++number)
                bytes.append(m_gaps[number])
                    .append(faceNumberText(number / 3, FaceText::vectorOf(face, number / 3)[number % 3]));
            bytes += m_gaps.back();
        }
        return bytes;
    }

private:
    static constexpr int kNumbers = 3 * FaceText::kVectors;

    void learn(const QByteArray& model) {
        const FaceText text = FaceText::scan(model);
        qsizetype done = 0;
        for (int number = 0; number < kNumbers; ++number) {
            const Span part = text.values[number / 3].parts[number % 3];
            m_gaps[number] = model.sliced(done, part.begin - done);
            done = part.end;
        }
        m_gaps.back() = model.sliced(done, text.values.back().span.end - done);
    }

    QByteArray m_lead;
    std::array<QByteArray, kNumbers + 1> m_gaps;
};

/// The spelling that the face already has for this vector, as when a flip swaps two corners.
QByteArray spellingIn(const FaceText& text, const QByteArray& bytes, int vector, const Vec3& wanted, int axis) {
    for (int other = 2; vector > 0 && !FaceText::isColour(vector) && other < FaceText::kVectors; other += 2) {
        if (text.values[other].numbers == wanted)
            return text.values[other].parts[axis].in(bytes).toByteArray();
    }
    return faceNumberText(vector, wanted[axis]);
}

/// One edit, from the first number that changes to the last.
void changeFace(const Mesh& mesh, int index, const Face& wanted, Edits& edits) {
    const Face& old = mesh.face(index);
    if (old.broken || old == wanted)
        return;
    const Span span = mesh.spanOf(index);
    const QByteArray bytes = mesh.text().slice(span);
    const FaceText text = FaceText::scan(bytes);
    Edit edit;
    for (int vector = 0; vector < FaceText::kVectors; ++vector) {
        const Vec3 before = FaceText::vectorOf(old, vector);
        const Vec3 after = FaceText::vectorOf(wanted, vector);
        for (int axis = 0; axis < 3; ++axis) {
            if (before[axis] == after[axis] || !std::isfinite(after[axis]))
                continue;
            const Span part = text.values[vector].parts[axis];
            if (edit.span.isEmpty())
                edit.span = Span::at(part.begin);
            edit.text.append(Span{edit.span.end, part.begin}.in(bytes))
                .append(spellingIn(text, bytes, vector, after, axis));
            edit.span.end = part.end;
        }
    }
    if (!edit.span.isEmpty())
        edits.push_back({edit.span.shifted(span.begin), edit.text});
}

qsizetype endOfFace(const Mesh& mesh, int face) {
    return (face < 0 ? mesh.head() : mesh.spanOf(face)).end;
}

Edit restateFaceCount(const Mesh& mesh, qsizetype count) {
    if (const std::optional<ScannedValue> stated = mesh.statedCount())
        return {stated->span, (stated->span.isEmpty() ? " " : "") + QByteArray::number(count)};
    return {Span::at(0), "numfaces " + QByteArray::number(count) + mesh.text().lineEndNear(0)};
}

} // namespace

Edits changeMesh(const Mesh& mesh, const MeshChange& change, const std::stop_token& stop) {
    Edits edits;
    if (mesh.isTooLarge())
        return edits;
    if (change.added.size() != change.removed.size())
        edits.push_back(
            restateFaceCount(mesh, mesh.faceCount() + std::ssize(change.added) - std::ssize(change.removed)));
    for (double done = 0; const auto& [index, face] : change.changed) {
        if (stop.stop_requested())
            return {};
        reportProgress(++done, static_cast<double>(change.changed.size() + change.added.size()));
        changeFace(mesh, index, face, edits);
    }
    for (auto first = change.removed.begin(); first != change.removed.end();) {
        auto last = first;
        while (last + 1 != change.removed.end() && last[1] == *last + 1)
            ++last;
        edits.push_back({{endOfFace(mesh, *first - 1), endOfFace(mesh, *last)}, {}});
        first = last + 1;
    }
    if (!change.added.empty())
        edits.push_back({Span::at(endOfFace(mesh, mesh.faceCount() - 1)),
                         FaceWriter(mesh).write(change.added, stop, change.changed.size())});
    return edits;
}

QByteArray writeMesh(const Faces& faces, const std::stop_token& stop) {
    return FaceWriter(QByteArray("\n"))
        .write(faces, stop)
        .prepend("numfaces " + QByteArray::number(std::ssize(faces)))
        .append('\n');
}

MeshPtr meshOf(const Faces& faces) {
    return std::make_shared<Mesh>(Mesh::parse(Text(writeMesh(faces))));
}

Faces facesOf(const Mesh& mesh) {
    Faces faces;
    faces.reserve(mesh.faceCount());
    mesh.forEachFace([&](int, const Face& face) { faces.push_back(face); });
    return faces;
}

Faces facesOf(const Mesh& mesh, const Indices& items) {
    Faces faces;
    for (const int index : items) {
        if (!mesh.face(index).broken)
            faces.push_back(mesh.face(index));
    }
    return faces;
}

} // namespace triptych::bowling
