#include "core/bowling/importing/ply_file.h"

#include "core/bowling/importing/line_reader.h"
#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

class PlyParser {
public:
    PlyParser(QByteArrayView bytes, ModelBuilder& builder) : m_bytes(bytes), m_lines(bytes), m_builder(builder) {}

    Result<PlyFile> parse() && {
        if (const Result<> header = readHeader(); !header)
            return failure(header.error());
        for (PlyElement& element : m_file.elements) {
            for (size_t record = 0; record < element.count && !element.properties.empty(); ++record) {
                if (const Result<> read = readRecord(element); !read)
                    return failure(read.error());
            }
        }
        if (m_binary ? !m_bytes.sliced(m_offset).trimmed().isEmpty() : m_lines.next())
            m_builder.warn(Tr::tr("The file goes on after all that its header counts. The rest is left out."));
        return std::move(m_file);
    }

private:
    Result<> readHeader() {
        if (!m_lines.next() || !m_lines.has("ply"))
            return failure(Tr::tr("It does not start with “ply”."));
        const qsizetype lineEndSize = m_lines.offset() - m_lines.lineEnd();
        const bool endsInLoneReturn = lineEndSize == 1 && m_bytes[m_lines.lineEnd()] == '\r';
        while (m_lines.next()) {
            if (m_lines.has("end_header")) {
                // The first byte of binary data may look like the second of a line end.
                m_offset = endsInLoneReturn ? std::min(m_lines.lineEnd() + 1, m_bytes.size()) : m_lines.offset();
                return {};
            }
            if (!readHeaderLine())
                return m_lines.isLast() ? m_lines.failAsCutShort()
                                        : m_lines.fail(Tr::tr("This line of the header cannot be read."));
            if (m_lines.has("element") && m_lines.has("face", 1)) {
                if (Result<> room = m_builder.checkRoomFor(static_cast<double>(m_file.elements.back().count)); !room)
                    return room;
            }
        }
        return m_lines.failAsCutShort();
    }

    /// Lines that start with any other word are comments, whatever the word.
    bool readHeaderLine() {
        const std::vector<QByteArrayView>& words = m_lines.words();
        if (m_lines.has("format")) {
            m_bigEndian = m_lines.has("binary_big_endian", 1);
            m_binary = m_bigEndian || m_lines.has("binary_little_endian", 1);
            return m_binary || m_lines.has("ascii", 1);
        }
        if (m_lines.has("element")) {
            bool isCount = false;
            if (words.size() == 3)
                m_file.elements.push_back({words[1].toByteArray().toLower(), words[2].toUInt(&isCount)});
            return isCount;
        }
        if (m_lines.has("property")) {
            const bool list = m_lines.has("list", 1);
            const size_t typeWord = list ? 3 : 1;
            if (m_file.elements.empty() || words.size() < typeWord + 2 || !typeAt(typeWord) || (list && !typeAt(2)))
                return false;
            m_file.elements.back().properties.push_back(
                {words[typeWord + 1].toByteArray().toLower(), *typeAt(typeWord), list ? typeAt(2) : std::nullopt});
        } else if (m_lines.has("comment") && m_lines.has("TextureFile", 1)) {
            m_file.textureNames << m_lines.restFrom(2);
        }
        return true;
    }

    std::optional<NumberType> typeAt(size_t word) const {
        // Each type has two names, and they come in the order of NumberType.
        constexpr std::array<QByteArrayView, 16> kNames{"char",   "int8",    "uchar",  "uint8",  "short", "int16",
                                                        "ushort", "uint16",  "int",    "int32",  "uint",  "uint32",
                                                        "float",  "float32", "double", "float64"};
        const auto* const found =
            std::ranges::find_if(kNames, [&](QByteArrayView name) { return m_lines.has(name, word); });
        return found == kNames.end() ? std::nullopt
                                     : std::optional(static_cast<NumberType>((found - kNames.begin()) / 2));
    }

    Result<> readRecord(PlyElement& element) {
        if (!m_binary && !m_lines.next())
            return m_lines.failAsCutShort();
        m_word = 0;
        for (PlyProperty& property : element.properties) {
            const Result<double> count = property.countType ? readValue(*property.countType) : 1;
            if (!count)
                return failure(count.error());
            for (qsizetype index = 0; static_cast<double>(index) < *count; ++index) {
                const Result<double> value = readValue(property.type);
                if (!value)
                    return failure(value.error());
                property.values.push_back(*value);
            }
            if (property.countType)
                property.listEnds.push_back(property.values.size());
        }
        // Making the faces is the other half of the work.
        return m_builder.advance(m_binary ? m_offset : m_lines.offset(), 2 * m_bytes.size());
    }

    Result<double> readValue(NumberType type) {
        if (m_binary) {
            if (m_offset + sizeOf(type) > m_bytes.size())
                return failure(cutShortAtByte(m_bytes.size()));
            return readBinaryNumber(m_bytes.data() + std::exchange(m_offset, m_offset + sizeOf(type)), type,
                                    m_bigEndian);
        }
        // Scanners write "nan" for a normal that they could not measure. It is a fault only in a corner's place.
        if (const size_t word = m_word++; m_lines.has("nan", word) || m_lines.has("-nan", word))
            return std::numeric_limits<double>::quiet_NaN();
        return m_lines.number(m_word - 1);
    }

    QByteArrayView m_bytes;
    LineReader m_lines;
    ModelBuilder& m_builder;
    PlyFile m_file;
    bool m_binary = false;
    bool m_bigEndian = false;
    qsizetype m_offset = 0;
    size_t m_word = 0;
};

} // namespace

std::span<const double> PlyProperty::at(size_t record) const {
    const size_t begin = record == 0 ? 0 : listEnds[record - 1];
    return std::span(values).subspan(begin, listEnds[record] - begin);
}

const PlyProperty* PlyElement::find(std::initializer_list<QByteArrayView> names, bool list) const {
    for (const QByteArrayView wanted : names) {
        for (const PlyProperty& property : properties) {
            if (QByteArrayView(property.name) == wanted && property.countType.has_value() == list)
                return &property;
        }
    }
    return nullptr;
}

Result<PlyFile> PlyFile::read(const QByteArray& bytes, ModelBuilder& builder) {
    return modelText(bytes).and_then([&](const QByteArray& text) { return PlyParser(text, builder).parse(); });
}

const PlyElement* PlyFile::find(QByteArrayView name) const {
    const auto found = std::ranges::find(elements, name.toByteArray(), &PlyElement::name);
    return found == elements.end() ? nullptr : &*found;
}

} // namespace triptych::bowling
