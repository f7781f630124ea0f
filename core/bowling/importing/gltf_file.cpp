#include "core/bowling/importing/gltf_file.h"

#include "core/bowling/importing/line_reader.h"
#include "core/bowling/importing/model_numbers.h"
#include "core/text/limits.h"
#include "core/text/tr.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>
#include <QtEndian>

namespace triptych::bowling {
namespace {

struct GlbChunks {
    QByteArray json;
    QByteArray binary;
};

/// A GLB has 12 bytes of header, and then chunks, each with its length and its type. A chunk should be padded to a
/// multiple of four bytes. Some programs leave the padding out, and some leave it out of the length.
Result<GlbChunks> splitGlb(const QByteArray& bytes) {
    constexpr qsizetype kHeader = 12;
    constexpr qsizetype kChunkHeader = 8;
    if (bytes.size() < kHeader + kChunkHeader)
        return failure(cutShortAtByte(bytes.size()));
    const qsizetype jsonEnd = kHeader + kChunkHeader + qFromLittleEndian<quint32>(bytes.data() + kHeader);
    if (jsonEnd > bytes.size())
        return failure(cutShortAtByte(bytes.size()));
    GlbChunks chunks{bytes.sliced(kHeader + kChunkHeader, jsonEnd - kHeader - kChunkHeader)};
    while (chunks.json.endsWith('\0'))
        chunks.json.chop(1);
    for (const qsizetype start : {jsonEnd, (jsonEnd + 3) / 4 * 4}) {
        if (bytes.mid(start + 4, 4) == QByteArray("BIN\0", 4))
            chunks.binary = bytes.mid(start + kChunkHeader, qFromLittleEndian<quint32>(bytes.data() + start));
    }
    return chunks;
}

Result<QJsonObject> parseGltfJson(const QByteArray& text) {
    QJsonParseError fault;
    const QJsonDocument json = QJsonDocument::fromJson(text, &fault);
    if (fault.error == QJsonParseError::NoError)
        return json.object();
    const QString why = Tr::tr("This is not JSON: %1. Look for a missing comma, bracket or quotation mark.");
    return failure(
        Tr::tr("Line %1: %2").arg(text.left(fault.offset).count('\n') + 1).arg(why.arg(fault.errorString())));
}

/// glTF numbers its types as OpenGL does, from 5120 on, in the order of NumberType.
std::optional<NumberType> typeOfComponent(int componentType) {
    constexpr int kFirst = 5120;
    if (componentType < kFirst || componentType > kFirst + static_cast<int>(NumberType::Float))
        return std::nullopt;
    return static_cast<NumberType>(componentType - kFirst);
}

} // namespace

Vec3 GltfNumbers::at(size_t vertex) const {
    Vec3 numbers{};
    for (int index = 0; index < std::min(width, 3); ++index)
        numbers[index] = values[vertex * width + index];
    return numbers;
}

Result<GltfFile> GltfFile::open(const QByteArray& bytes, const ModelBuilder& builder) {
    const Result<GlbChunks> chunks = bytes.startsWith("glTF") ? splitGlb(bytes) : GlbChunks{bytes};
    const Result<QJsonObject> root =
        chunks.and_then([](const GlbChunks& read) { return modelText(read.json); }).and_then(parseGltfJson);
    if (!root)
        return failure(root.error());
    GltfFile file(builder);
    file.m_root = *root;
    file.m_binaryChunk = chunks->binary;
    return file;
}

QJsonObject GltfFile::item(const char* list, const QJsonValue& index) const {
    return m_root[QLatin1String(list)][index.toInt(-1)].toObject();
}

Result<QByteArray> GltfFile::readUri(const QString& uri) const {
    if (uri.startsWith("data:"))
        return QByteArray::fromBase64(QStringView(uri).sliced(uri.indexOf(',') + 1).toLatin1());
    return m_builder->readNamedFile(QUrl::fromPercentEncoding(uri.toUtf8()));
}

Result<QByteArrayView> GltfFile::view(const QJsonValue& index) {
    const QJsonObject range = item("bufferViews", index);
    const int number = range["buffer"].toInt(-1);
    const QString uri = item("buffers", number)["uri"].toString();
    const QString name = uri.isEmpty() || uri.startsWith("data:") ? QString("buffers[%1]").arg(number) : uri;
    if (number < 0)
        return failure(faultyGltfItem("bufferViews", index));
    if (!m_buffers.contains(number)) {
        const Result<QByteArray> read = uri.isEmpty() ? m_binaryChunk : readUri(uri);
        if (!read)
            return failure(name + ": " + read.error());
        m_buffers.insert(number, *read);
    }
    const QByteArray& buffer = m_buffers[number];
    const qsizetype offset = range["byteOffset"].toInt();
    const qsizetype length = range["byteLength"].toInt(-1);
    if (offset < 0 || length < 0)
        return failure(faultyGltfItem("bufferViews", index));
    if (offset + length > buffer.size())
        return failure(name + ": " + cutShortAtByte(buffer.size()));
    return QByteArrayView(buffer).sliced(offset, length);
}

Result<QList<double>> GltfFile::readValues(const QJsonObject& source, int componentType, qsizetype count, int width) {
    const Result<QByteArrayView> bytes = view(source["bufferView"]);
    if (!bytes)
        return failure(bytes.error());
    const std::optional<NumberType> type = typeOfComponent(componentType);
    const qsizetype size = type ? sizeOf(*type) : 0;
    const qsizetype stride =
        std::max<qsizetype>(item("bufferViews", source["bufferView"])["byteStride"].toInt(), size * width);
    const qsizetype offset = source["byteOffset"].toInt();
    if (!type || offset < 0 || count < 0 || (count > 0 && offset + (count - 1) * stride + size * width > bytes->size()))
        return failure(Tr::tr("bufferViews[%1] does not hold the numbers that are asked of it.")
                           .arg(source["bufferView"].toInt()));
    QList<double> values;
    values.reserve(count * width);
    for (qsizetype index = 0; index < count * width; ++index)
        values.push_back(
            readBinaryNumber(bytes->data() + offset + index / width * stride + index % width * size, *type));
    return values;
}

Result<> GltfFile::applySparse(const QJsonObject& accessor, GltfNumbers& numbers) {
    const QJsonValue sparse = accessor["sparse"];
    if (!sparse.isObject())
        return {};
    const int count = sparse["count"].toInt();
    const auto places = readValues(sparse["indices"].toObject(), sparse["indices"]["componentType"].toInt(), count, 1);
    const auto values =
        readValues(sparse["values"].toObject(), accessor["componentType"].toInt(), count, numbers.width);
    if (!places || !values)
        return failure(places ? values.error() : places.error());
    for (qsizetype index = 0; index < count; ++index) {
        const double place = (*places)[index];
        if (std::isnan(place) || place < 0 || place >= static_cast<double>(numbers.count()))
            return failure(noSuchVertex(place, static_cast<qsizetype>(numbers.count())));
        std::copy_n(values->begin() + index * numbers.width, numbers.width,
                    numbers.values.begin() + static_cast<qsizetype>(place) * numbers.width);
    }
    return {};
}

Result<GltfNumbers> GltfFile::numbers(const QJsonValue& index) {
    if (const auto known = m_accessors.constFind(index.toInt(-1)); known != m_accessors.cend())
        return *known;
    const QJsonObject accessor = item("accessors", index);
    const int width =
        static_cast<int>(QStringList{"SCALAR", "VEC2", "VEC3", "VEC4"}.indexOf(accessor["type"].toString())) + 1;
    const qsizetype count = accessor["count"].toInt(-1);
    // An accessor with no view is all zeros, so no bytes of the file bound its size.
    if (width == 0 || count < 0 || (!accessor.contains("bufferView") && count > 3 * limits::kFaces))
        return failure(faultyGltfItem("accessors", index));
    m_numbersRead += count * width;
    if (m_numbersRead > kMostGltfNumbers)
        return failure(Tr::tr("A glTF model's accessors may hold %L1 numbers at most.").arg(kMostGltfNumbers));
    Result<QList<double>> values = accessor.contains("bufferView")
                                       ? readValues(accessor, accessor["componentType"].toInt(), count, width)
                                       : QList<double>(count * width);
    if (!values)
        return failure(values.error());
    GltfNumbers read{width, std::move(*values)};
    if (const Result<> applied = applySparse(accessor, read); !applied)
        return failure(applied.error());
    normalise(read, accessor);
    m_accessors.insert(index.toInt(), read);
    return read;
}

void normalise(GltfNumbers& numbers, const QJsonObject& accessor) {
    // These are the greatest values of the first four of NumberType.
    constexpr std::array kGreatest{127.0, 255.0, 32767.0, 65535.0};
    const std::optional<NumberType> type = typeOfComponent(accessor["componentType"].toInt());
    if (!accessor["normalized"].toBool() || !type || *type > NumberType::UInt16)
        return;
    for (double& value : numbers.values)
        value = std::max(value / kGreatest[static_cast<size_t>(*type)], -1.0);
}

QString faultyGltfItem(const char* list, const QJsonValue& index) {
    if (index.toInt(-1) < 0)
        return Tr::tr("One of its “%1” is named by something other than a whole number from 0.")
            .arg(QLatin1String(list));
    return Tr::tr("%1[%2] is missing or faulty.").arg(QLatin1String(list)).arg(index.toInt(-1));
}

} // namespace triptych::bowling
