#include "core/bowling/importing/stl_reader.h"

#include "core/bowling/importing/line_reader.h"
#include "core/bowling/importing/model_numbers.h"
#include "core/text/tr.h"
#include <QtEndian>

namespace triptych::bowling {
namespace {

/// A binary file has 80 free bytes and a count, and then for each facet 12 floats and two bytes of attributes.
constexpr qsizetype kStlHeader = 84;
constexpr qsizetype kStlFacet = 50;

qsizetype statedFacets(const QByteArray& bytes) {
    return qFromLittleEndian<quint32>(bytes.data() + kStlHeader - 4);
}

/// Magics writes "COLOR=" and a colour for the whole model in the header.
std::optional<Vec3> colourInHeader(const QByteArray& bytes) {
    const QByteArray header = bytes.first(kStlHeader - 4);
    const qsizetype at = header.indexOf("COLOR=");
    if (at < 0 || at + 9 > header.size())
        return std::nullopt;
    return Vec3(Colour(header[at + 6], header[at + 7], header[at + 8])) / 255.0;
}

/// The attributes have five bits for each channel. Magics starts with red, and sets the top bit alone for a facet with
/// no colour of its own. VisCAM starts with blue, and sets the top bit for a facet that has one.
std::optional<Vec3> colourOfFacet(unsigned attributes, bool byMagics) {
    constexpr unsigned kTopBit = 0x8000;
    const Vec3 channels = Vec3(attributes & 31, attributes >> 5 & 31, attributes >> 10 & 31) / 31.0;
    if (byMagics)
        return (attributes & ~kTopBit) == 0 ? std::nullopt : std::optional(channels);
    return attributes & kTopBit ? std::optional(Vec3(channels.z, channels.y, channels.x)) : std::nullopt;
}

Result<> readBinaryStl(const QByteArray& bytes, ModelBuilder& builder) {
    if (bytes.size() < kStlHeader)
        return failure(cutShortAtByte(bytes.size()));
    const qsizetype present = (bytes.size() - kStlHeader) / kStlFacet;
    // A program that writes to a pipe cannot go back to fill in the count.
    const qsizetype facets = statedFacets(bytes) > 0 ? statedFacets(bytes) : present;
    if (facets > present)
        return failure(cutShortAtByte(bytes.size()));
    if (Result<> room = builder.checkRoomFor(static_cast<double>(facets)); !room)
        return room;
    if (facets < present)
        builder.warn(Tr::tr("The file goes on after all that its header counts. The rest is left out."));
    const std::optional<Vec3> common = colourInHeader(bytes);
    const Material material{common.value_or(Vec3(1))};
    for (qsizetype facet = 0; facet < facets; ++facet) {
        const char* const record = bytes.data() + kStlHeader + facet * kStlFacet;
        std::array<Corner, 3> corners;
        for (int index = 0; index < 9; ++index)
            corners[index / 3].point[index % 3] = readBinaryNumber(record + 4 * (3 + index), NumberType::Float);
        for (Corner& corner : corners)
            corner.colour = colourOfFacet(qFromLittleEndian<quint16>(record + kStlFacet - 2), common.has_value());
        if (Result<> added =
                builder.addPolygon(corners, material).and_then([&] { return builder.advance(facet, facets); });
            !added)
            return added;
    }
    return {};
}

/// Takes the words of a text STL in turn, however they are spread over lines.
class TextStlReader {
public:
    TextStlReader(QByteArrayView text, ModelBuilder& builder)
        : m_size(text.size()), m_lines(text), m_builder(builder) {}

    Result<> read() {
        while (m_lines.next()) {
            for (size_t word = 0; word < m_lines.words().size(); ++word) {
                if (Result<> taken = take(word); !taken)
                    return taken;
            }
        }
        if (m_inFacet)
            return m_lines.failAsCutShort();
        if (!m_ended)
            m_builder.warn(Tr::tr("The file does not end with “endsolid”, so it may be cut short."));
        return {};
    }

private:
    Result<> take(size_t word) {
        if (m_inFacet && m_lines.has("vertex", word))
            return m_lines.vector(word + 1).map([this](const Vec3& point) { m_corners.push_back({point}); });
        // The name of a solid may be "facet" too.
        if (m_lines.has("facet", word) && (word == 0 || m_lines.has("normal", word + 1))) {
            if (std::exchange(m_inFacet, true))
                return m_lines.fail(Tr::tr("The facet before this one has no end."));
            m_ended = false;
        } else if (m_inFacet &&
                   (m_lines.has("endloop", word) || m_lines.has("endfacet", word) || m_lines.has("end", word))) {
            return endFacet();
        } else if (m_lines.has("endsolid", word) || (m_lines.has("end", word) && m_lines.has("solid", word + 1))) {
            m_ended = true;
        }
        return {};
    }

    Result<> endFacet() {
        if (m_corners.size() < 3)
            return m_lines.fail(Tr::tr("A face has fewer than three corners."));
        Result<> added = m_builder.addPolygon(m_corners, {});
        m_corners.clear();
        m_inFacet = false;
        return added.and_then([this] { return m_builder.advance(m_lines.offset(), m_size); });
    }

    qsizetype m_size;
    LineReader m_lines;
    ModelBuilder& m_builder;
    std::vector<Corner> m_corners;
    bool m_inFacet = false;
    bool m_ended = false;
};

} // namespace

Result<> readStl(const QByteArray& bytes, ModelBuilder& builder) {
    // A binary header may start with "solid" too. But text, read as a count of facets, promises gigabytes.
    if (bytes.size() > kStlHeader && statedFacets(bytes) > 0 &&
        statedFacets(bytes) <= (bytes.size() - kStlHeader) / kStlFacet)
        return readBinaryStl(bytes, builder);
    const Result<QByteArray> text = modelText(bytes);
    if (!text || text->left(kStlHeader).contains('\0'))
        return readBinaryStl(bytes, builder);
    return TextStlReader(*text, builder).read();
}

} // namespace triptych::bowling
