#pragma once

#include "core/bowling/importing/model_builder.h"
#include <QJsonObject>

namespace triptych::bowling {

/// Accessors may share their bytes, or have none, so a file's size does not bound their numbers.
inline constexpr qsizetype kMostGltfNumbers = 100'000'000;

/// The numbers of one glTF accessor: `width` of them for each vertex.
struct GltfNumbers {
    int width = 1;
    QList<double> values;

    size_t count() const { return values.size() / width; }
    /// Returns the first three numbers of a vertex, with zeros for those that it lacks.
    Vec3 at(size_t vertex) const;
};

/// The JSON and the binary data of a .gltf or .glb file. Buffers and accessors are read once, when they are first
/// needed.
class GltfFile {
public:
    /// Fails, with the line or the byte, if the file has faulty JSON or is cut short. The builder finds the files that
    /// it names, and must outlive it.
    static Result<GltfFile> open(const QByteArray& bytes, const ModelBuilder& builder);

    const QJsonObject& root() const { return m_root; }
    /// Returns a member of one of the file's top lists, such as "nodes". It is empty if there is no such member.
    QJsonObject item(const char* list, const QJsonValue& index) const;
    /// Returns the bytes of a data URI, or of a file beside the model.
    Result<QByteArray> readUri(const QString& uri) const;
    /// Returns the bytes of a buffer view, which last as long as this object. Fails if they are not all there.
    Result<QByteArrayView> view(const QJsonValue& index);
    /// Returns an accessor's numbers, sparse ones included. Normalised ones are scaled to run from 0 or -1 to 1.
    Result<GltfNumbers> numbers(const QJsonValue& index);

private:
    explicit GltfFile(const ModelBuilder& builder) : m_builder(&builder) {}

    Result<QList<double>> readValues(const QJsonObject& source, int componentType, qsizetype count, int width);
    Result<> applySparse(const QJsonObject& accessor, GltfNumbers& numbers);

    const ModelBuilder* m_builder;
    QJsonObject m_root;
    QByteArray m_binaryChunk;
    QHash<int, QByteArray> m_buffers;
    QHash<int, GltfNumbers> m_accessors;
    qsizetype m_numbersRead = 0;
};

/// Returns the sentence for a member of one of the top lists that is missing or makes no sense.
QString faultyGltfItem(const char* list, const QJsonValue& index);
/// Scales the whole numbers of a normalised accessor to run from 0 or -1 to 1. Others stay as they are.
void normalise(GltfNumbers& numbers, const QJsonObject& accessor);

} // namespace triptych::bowling
