#include "core/bowling/importing/obj_reader.h"

#include "core/bowling/importing/line_reader.h"
#include "core/bowling/importing/model_numbers.h"
#include "core/bowling/importing/mtl_reader.h"
#include "core/text/numbers.h"
#include "core/text/tr.h"

#include <QFileInfo>

namespace triptych::bowling {
namespace {

/// Goes through the text twice: first for the vertices and materials, since their colours' range shows only in all of
/// them and a face may come before its vertices, and then for the faces.
class ObjReader {
public:
    ObjReader(QByteArrayView text, ModelBuilder& builder) : m_text(text), m_builder(builder) {}

    Result<> read() {
        for (LineReader lines(m_text, LineReader::Backslash::JoinsLines); lines.next();) {
            if (Result<> taken =
                    collect(lines).and_then([&] { return m_builder.advance(lines.offset(), 2 * m_text.size()); });
                !taken)
                return taken;
        }
        for (LineReader lines(m_text, LineReader::Backslash::JoinsLines); lines.next();) {
            if (Result<> taken = build(lines).and_then(
                    [&] { return m_builder.advance(m_text.size() + lines.offset(), 2 * m_text.size()); });
                !taken)
                return taken;
        }
        return {};
    }

private:
    Result<> collect(const LineReader& lines) {
        if (lines.has("v"))
            return addVertex(lines);
        if (lines.has("f")) {
            m_triangles += std::max(static_cast<double>(lines.words().size()) - 3, 0.0);
            return m_builder.checkRoomFor(m_triangles);
        }
        // Exporters write "nan" for a corner that has no place on the texture.
        if (lines.has("vt"))
            m_texturePlaces.emplace_back(numberOrZero(lines, 1), numberOrZero(lines, 2));
        else if (lines.has("mtllib"))
            addLibraries(withoutComment(lines.restFrom(1)));
        return {};
    }

    static double numberOrZero(const LineReader& lines, size_t word) {
        return word < lines.words().size() ? readModelNumber(lines.words()[word]).value_or(0) : 0;
    }

    Result<> addVertex(const LineReader& lines) {
        const Result<Vec3> point = lines.vector(1);
        if (!point)
            return failure(point.error());
        Corner& vertex = m_vertices.emplace_back(Corner{*point});
        // A fourth number is a weight, which only curves use.
        if (lines.words().size() < 7)
            return {};
        return lines.vector(4).map([&](const Vec3& colour) {
            vertex.colour = colour;
            m_brightest = std::max({m_brightest, colour.x, colour.y, colour.z});
        });
    }

    /// The line has one name with spaces in it, or several names.
    void addLibraries(QString names) {
        names.remove('"');
        const QStringList each = names.split(' ', Qt::SkipEmptyParts);
        const bool several =
            std::ranges::all_of(each, [](const QString& name) { return name.endsWith(".mtl", Qt::CaseInsensitive); });
        for (const QString& name : several ? each : QStringList(names)) {
            if (m_libraries.contains(name))
                continue;
            m_libraries << name;
            // A model is often renamed together with its MTL file, and then still names the old one.
            const Result<QByteArray> named = m_builder.readNamedFile(name);
            const Result<QByteArray> namesake =
                named ? named : m_builder.readNamedFile(QFileInfo(m_builder.path()).completeBaseName() + ".mtl");
            const auto materials = (namesake ? namesake : named).and_then(readMtl);
            if (materials)
                m_materials.insert(*materials);
            else
                m_builder.warn(Tr::tr("The materials of %1 are left out. %2").arg(name, materials.error()));
            m_lacksLibrary = m_lacksLibrary || !materials;
        }
    }

    Result<> build(const LineReader& lines) {
        if (lines.has("f"))
            return addFace(lines);
        if (lines.has("v"))
            ++m_verticesPassed;
        else if (lines.has("vt"))
            ++m_texturePlacesPassed;
        else if (lines.has("usemtl"))
            useMaterial(withoutComment(lines.restFrom(1)));
        return {};
    }

    void useMaterial(const QString& name) {
        // Blender writes these names for faces that have no material.
        const bool isNone = name.isEmpty() || name == "None" || name == "(null)";
        if (!m_materials.contains(name) && !m_lacksLibrary && !isNone)
            m_builder.warn(Tr::tr("The material %1 is in none of the model's MTL files.").arg(name));
        m_entry = m_materials.value(name);
        m_material = {m_entry.colour};
        if (!m_entry.textureName.isEmpty())
            m_material.texture =
                m_builder.texture(m_entry.textureName, [this] { return m_builder.readNamedFile(m_entry.textureName); });
        if (m_material.texture && m_entry.clampsTexture)
            m_material.texture->setWrap(Texture::Wrap::Clamp, Texture::Wrap::Clamp);
    }

    /// A number counts from 1, or if it is negative, back from the line that it is on.
    static std::optional<qsizetype> indexFor(int number, qsizetype passed, qsizetype count) {
        const qsizetype index = number < 0 ? passed + number : number - 1;
        return index >= 0 && index < count ? std::optional(index) : std::nullopt;
    }

    /// The word is "vertex", "vertex/texture", "vertex//normal" or "vertex/texture/normal".
    Result<Corner> cornerOf(QByteArrayView word) const {
        const char* const slash = std::ranges::find(word, '/');
        const std::optional<int> number = readWholeNumber({word.begin(), slash});
        if (!number)
            return failure(Tr::tr("A face's corners must be whole numbers."));
        const std::optional<qsizetype> vertex = indexFor(*number, m_verticesPassed, std::ssize(m_vertices));
        if (!vertex)
            return failure(noSuchVertex(*number, std::ssize(m_vertices)));
        Corner corner = m_vertices[*vertex];
        if (corner.colour)
            *corner.colour /= fullBrightness(m_brightest);
        if (slash == word.end() || !m_material.texture)
            return corner;
        const int placeNumber = readWholeNumber({slash + 1, std::find(slash + 1, word.end(), '/')}).value_or(0);
        if (const auto index = indexFor(placeNumber, m_texturePlacesPassed, std::ssize(m_texturePlaces))) {
            const Vec2 place = m_texturePlaces[*index] * m_entry.textureScale + m_entry.textureOffset;
            corner.texturePlace = Vec2(place.x, 1 - place.y);
        }
        return corner;
    }

    Result<> addFace(const LineReader& lines) {
        if (lines.words().size() < 4 && lines.isLast())
            return lines.failAsCutShort();
        m_corners.clear();
        for (const QByteArrayView word : std::span(lines.words()).subspan(1)) {
            const Result<Corner> corner = cornerOf(word);
            if (!corner)
                return lines.fail(corner.error());
            m_corners.push_back(*corner);
        }
        return m_builder.addPolygon(m_corners, m_material);
    }

    QByteArrayView m_text;
    ModelBuilder& m_builder;
    std::vector<Corner> m_vertices;
    std::vector<Vec2> m_texturePlaces;
    double m_brightest = 0;
    double m_triangles = 0;
    QStringList m_libraries;
    bool m_lacksLibrary = false;
    QHash<QString, MtlEntry> m_materials;

    qsizetype m_verticesPassed = 0;
    qsizetype m_texturePlacesPassed = 0;
    MtlEntry m_entry;
    Material m_material{kObjGrey};
    std::vector<Corner> m_corners;
};

} // namespace

Result<> readObj(const QByteArray& bytes, ModelBuilder& builder) {
    return modelText(bytes).and_then([&](const QByteArray& text) { return ObjReader(text, builder).read(); });
}

} // namespace triptych::bowling
