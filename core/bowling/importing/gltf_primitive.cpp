#include "core/bowling/importing/gltf_primitive.h"

#include "core/bowling/importing/model_numbers.h"
#include "core/text/tr.h"
#include <draco/compression/decode.h>
#include <numeric>

namespace triptych::bowling {
namespace {

/// These are glTF's modes. Those below are points and lines, and the one above is a fan.
constexpr int kTriangles = 4;
constexpr int kStrip = 5;

Result<std::unique_ptr<draco::Mesh>> decodeDraco(QByteArrayView bytes) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok())
        return failure(Tr::tr("Its compressed data cannot be read."));
    return std::move(decoded).value();
}

Result<GltfNumbers> dracoNumbers(const draco::Mesh& mesh, int id, const QJsonObject& accessor) {
    const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(id);
    if (!attribute)
        return failure(Tr::tr("Its compressed data cannot be read."));
    GltfNumbers numbers{3};
    for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
        std::array<float, 3> values{};
        attribute->ConvertValue<float>(attribute->mapped_index(point), 3, values.data());
        std::ranges::transform(values, std::back_inserter(numbers.values), widened);
    }
    // Draco scales the numbers itself if it knows that they are normalised.
    if (!attribute->normalized())
        normalise(numbers, accessor);
    return numbers;
}

std::vector<double> dracoCorners(const draco::Mesh& mesh) {
    std::vector<double> corners;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& point : mesh.face(face))
            corners.push_back(point.value());
    }
    return corners;
}

Result<std::vector<double>> plainCorners(GltfFile& file, const QJsonObject& primitive, size_t points) {
    std::vector<double> order;
    if (primitive.contains("indices")) {
        const Result<GltfNumbers> indices = file.numbers(primitive["indices"]);
        if (!indices)
            return failure(indices.error());
        order.assign(indices->values.begin(), indices->values.end());
    } else {
        order.resize(points);
        std::iota(order.begin(), order.end(), 0);
    }
    const int mode = primitive["mode"].toInt(kTriangles);
    if (mode == kTriangles) {
        order.resize(order.size() / 3 * 3);
        return order;
    }
    std::vector<double> corners;
    for (size_t last = 2; last < order.size(); ++last) {
        std::array triangle{mode == kStrip ? order[last - 2] : order[0], order[last - 1], order[last]};
        if (mode == kStrip && last % 2 == 1)
            std::swap(triangle[1], triangle[2]);
        // Strips are joined by triangles that repeat a vertex.
        if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[0] != triangle[2])
            corners.insert(corners.end(), triangle.begin(), triangle.end());
    }
    return corners;
}

} // namespace

int statedTriangles(const GltfFile& file, const QJsonObject& primitive) {
    const QJsonValue counted =
        primitive.contains("indices") ? primitive["indices"] : primitive["attributes"]["POSITION"];
    const int count = std::max(file.item("accessors", counted)["count"].toInt(), 0);
    const int mode = primitive["mode"].toInt(kTriangles);
    if (mode < kTriangles)
        return 0;
    return mode == kTriangles ? count / 3 : std::max(count - 2, 0);
}

Result<GltfPrimitive> GltfPrimitive::read(GltfFile& file, const QJsonObject& primitive, std::optional<int> textureSet) {
    const QJsonObject attributes = primitive["attributes"].toObject();
    const int mode = primitive["mode"].toInt(kTriangles);
    GltfPrimitive read;
    if (mode < kTriangles || !attributes.contains("POSITION"))
        return read;
    const QJsonValue compressed = primitive["extensions"]["KHR_draco_mesh_compression"];
    const Result<std::unique_ptr<draco::Mesh>> mesh = compressed.isObject()
                                                          ? file.view(compressed["bufferView"]).and_then(decodeDraco)
                                                          : std::unique_ptr<draco::Mesh>();
    if (!mesh)
        return failure(mesh.error());
    const std::array<std::pair<QString, GltfNumbers*>, 3> wanted{
        {{"POSITION", &read.points},
         {"COLOR_0", &read.colours},
         {QString("TEXCOORD_%1").arg(textureSet.value_or(-1)), &read.texturePlaces}}};
    for (const auto& [name, target] : wanted) {
        if (!attributes.contains(name))
            continue;
        const QJsonValue inDraco = compressed["attributes"][name];
        Result<GltfNumbers> numbers =
            inDraco.isDouble() ? dracoNumbers(**mesh, inDraco.toInt(), file.item("accessors", attributes[name]))
                               : file.numbers(attributes[name]);
        if (!numbers)
            return failure(numbers.error());
        if (numbers->count() < read.points.count())
            return failure(faultyGltfItem("accessors", attributes[name]));
        *target = std::move(*numbers);
    }
    Result<std::vector<double>> corners =
        *mesh ? dracoCorners(**mesh) : plainCorners(file, primitive, read.points.count());
    if (!corners)
        return failure(corners.error());
    read.corners = std::move(*corners);
    for (const double corner : read.corners) {
        if (std::isnan(corner) || corner < 0 || corner >= static_cast<double>(read.points.count()))
            return failure(noSuchVertex(corner, static_cast<qsizetype>(read.points.count())));
    }
    return read;
}

} // namespace triptych::bowling
