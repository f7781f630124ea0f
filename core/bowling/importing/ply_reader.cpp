#include "core/bowling/importing/ply_reader.h"

#include "core/bowling/importing/ply_file.h"
#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

/// Returns the colour of each record, from 0 to 1, or none if the element has no colours.
std::vector<Vec3> coloursOf(const PlyElement& element) {
    const std::array channels{element.find({"red", "r", "diffuse_red"}), element.find({"green", "g", "diffuse_green"}),
                              element.find({"blue", "b", "diffuse_blue"})};
    if (std::ranges::count(channels, nullptr) > 0)
        return {};
    // Whole numbers run at least to 255, however dark the model is.
    double brightest = channels[0]->type < NumberType::Float ? 255 : 0;
    std::vector<Vec3> colours;
    for (size_t record = 0; record < element.count; ++record) {
        const Vec3& colour =
            colours.emplace_back(channels[0]->values[record], channels[1]->values[record], channels[2]->values[record]);
        brightest = std::max({brightest, colour.x, colour.y, colour.z});
    }
    for (Vec3& colour : colours)
        colour /= fullBrightness(brightest);
    return colours;
}

class PlyReader {
public:
    PlyReader(const PlyFile& file, ModelBuilder& builder) : m_file(file), m_builder(builder) {}

    Result<> read() {
        const PlyElement* vertices = m_file.find("vertex");
        if (vertices)
            m_axes = {vertices->find({"x"}), vertices->find({"y"}), vertices->find({"z"})};
        if (!vertices || std::ranges::count(m_axes, nullptr) > 0)
            return failure(Tr::tr("Its vertices lack x, y or z."));
        m_vertexColours = coloursOf(*vertices);
        m_across = vertices->find({"s", "u", "texture_u", "texture_s"});
        m_up = vertices->find({"t", "v", "texture_v", "texture_t"});
        for (const QString& name : m_file.textureNames)
            m_materials.push_back({.texture = m_builder.texture(name, [&] { return m_builder.readNamedFile(name); })});
        m_materials.emplace_back();
        for (const PlyElement& element : m_file.elements) {
            const PlyProperty* lists = element.find({"vertex_indices", "vertex_index"}, true);
            if (!lists || (element.name != "face" && element.name != "tristrips"))
                continue;
            if (Result<> added = element.name == "face" ? addFaces(element, *lists) : addStrips(*lists); !added)
                return added;
        }
        return {};
    }

private:
    Result<> findCorners(std::span<const double> numbers) {
        m_corners.clear();
        const qsizetype count = std::ssize(m_axes[0]->values);
        for (const double number : numbers) {
            if (std::isnan(number) || number < 0 || number >= static_cast<double>(count))
                return failure(noSuchVertex(number, count));
            const auto vertex = static_cast<size_t>(number);
            Corner& corner = m_corners.emplace_back(
                Corner{{m_axes[0]->values[vertex], m_axes[1]->values[vertex], m_axes[2]->values[vertex]}});
            if (!m_vertexColours.empty())
                corner.colour = m_vertexColours[vertex];
            if (m_across && m_up)
                corner.texturePlace = Vec2(m_across->values[vertex], 1 - m_up->values[vertex]);
        }
        return {};
    }

    Result<> addFaces(const PlyElement& faces, const PlyProperty& lists) {
        // MeshLab writes both kinds of colour, and leaves the kind that is not in use all white or all grey.
        const auto isPlainGrey = [this](const Vec3& colour) { return colour == Vec3(m_vertexColours.front().x); };
        std::vector<Vec3> colours = coloursOf(faces);
        if (!std::ranges::all_of(m_vertexColours, isPlainGrey))
            colours.clear();
        const PlyProperty* places = faces.find({"texcoord"}, true);
        const PlyProperty* textureNumbers = faces.find({"texnumber"});
        for (size_t face = 0; face < faces.count; ++face) {
            if (const Result<> found = findCorners(lists.at(face)); !found)
                return failure(Tr::tr("Face %1: %2").arg(face + 1).arg(found.error()));
            for (size_t corner = 0; corner < m_corners.size(); ++corner) {
                if (!colours.empty())
                    m_corners[corner].colour = colours[face];
                if (places && places->at(face).size() == 2 * m_corners.size())
                    m_corners[corner].texturePlace =
                        Vec2(places->at(face)[2 * corner], 1 - places->at(face)[2 * corner + 1]);
            }
            const double number = textureNumbers ? textureNumbers->values[face] : 0;
            const bool known = number >= 0 && number < static_cast<double>(m_materials.size());
            Result<> added =
                m_builder.addPolygon(m_corners, known ? m_materials[static_cast<size_t>(number)] : m_materials.back());
            if (added = added.and_then([&] { return m_builder.advance(faces.count + face, 2 * faces.count); }); !added)
                return added;
        }
        return {};
    }

    /// In a strip each vertex makes a triangle with the two before it, and -1 starts a new strip.
    Result<> addStrips(const PlyProperty& lists) {
        for (size_t record = 0; record < lists.listEnds.size(); ++record) {
            const std::span<const double> strip = lists.at(record);
            for (size_t at = 0, length = 0; at < strip.size(); ++at) {
                length = strip[at] < 0 ? 0 : length + 1;
                if (length < 3 || strip[at] == strip[at - 1] || strip[at] == strip[at - 2] ||
                    strip[at - 1] == strip[at - 2])
                    continue;
                std::array numbers{strip[at - 2], strip[at - 1], strip[at]};
                if (length % 2 == 0)
                    std::swap(numbers[0], numbers[1]);
                if (Result<> added = findCorners(numbers).and_then(
                        [this] { return m_builder.addPolygon(m_corners, m_materials.front()); });
                    !added)
                    return added;
            }
        }
        return {};
    }

    const PlyFile& m_file;
    ModelBuilder& m_builder;
    std::array<const PlyProperty*, 3> m_axes{};
    const PlyProperty* m_across = nullptr;
    const PlyProperty* m_up = nullptr;
    std::vector<Vec3> m_vertexColours;
    std::vector<Material> m_materials; ///< There is one for each texture, and then one with none.
    std::vector<Corner> m_corners;
};

} // namespace

Result<> readPly(const QByteArray& bytes, ModelBuilder& builder) {
    return PlyFile::read(bytes, builder).and_then([&](const PlyFile& file) { return PlyReader(file, builder).read(); });
}

} // namespace triptych::bowling
