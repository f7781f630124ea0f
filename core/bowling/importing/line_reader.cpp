#include "core/bowling/importing/line_reader.h"

#include "core/bowling/importing/model_numbers.h"
#include "core/text/encoding.h"
#include "core/text/lines.h"
#include "core/text/tr.h"

namespace triptych::bowling {
namespace {

/// Returns the size of the white space that the bytes start with, or 0. Text from a web page has no-break spaces, and
/// some programs end a file with NULs.
qsizetype gapAtStartOf(QByteArrayView bytes) {
    if (isBlank(bytes.front()) || bytes.front() == '\0')
        return 1;
    return bytes.front() == '\xC2' && bytes.startsWith("\xC2\xA0") ? 2 : 0;
}

} // namespace

Result<QByteArray> modelText(const QByteArray& bytes) {
    return decode(bytes).map([](const Source& source) { return source.text.bytes(); });
}

void LineReader::splitLine() {
    const Line line = lineAt(m_bytes, m_offset);
    m_lineEnd = line.span.end;
    m_offset = line.next;
    ++m_lineNumber;
    for (QByteArrayView rest = line.span.in(m_bytes); !rest.isEmpty() && rest.front() != '#';) {
        qsizetype size = 0;
        while (size < rest.size() && rest[size] != '#' && gapAtStartOf(rest.sliced(size)) == 0)
            ++size;
        if (size > 0)
            m_words.push_back(rest.first(size));
        rest = rest.sliced(size > 0 ? size : gapAtStartOf(rest));
    }
}

bool LineReader::next() {
    m_words.clear();
    while (m_offset < m_bytes.size()) {
        splitLine();
        if (m_words.empty())
            continue;
        if (m_backslash == Backslash::IsText || !m_words.back().endsWith('\\'))
            break;
        m_words.back().chop(1);
        if (m_words.back().isEmpty())
            m_words.pop_back();
    }
    return !m_words.empty();
}

bool LineReader::has(QByteArrayView word, size_t index) const {
    return index < m_words.size() && m_words[index].size() == word.size() &&
           m_words[index].compare(word, Qt::CaseInsensitive) == 0;
}

QString LineReader::restFrom(size_t index) const {
    const char* const begin = index == 0 ? m_words.front().begin() : m_words[std::min(index, m_words.size()) - 1].end();
    return QString::fromUtf8(QByteArrayView(begin, m_bytes.begin() + m_lineEnd)).trimmed();
}

Result<double> LineReader::number(size_t index) const {
    // A word in a message is cut to a length that fits a line.
    constexpr qsizetype kLongestShown = 40;
    if (index >= m_words.size())
        return isLast() ? failAsCutShort() : fail(Tr::tr("A number is missing."));
    if (const std::optional<double> value = readModelNumber(m_words[index]))
        return *value;
    return fail(Tr::tr("“%1” is not a finite number.").arg(QString::fromUtf8(m_words[index]).left(kLongestShown)));
}

Result<Vec3> LineReader::vector(size_t first) const {
    Vec3 values{};
    for (int axis = 0; axis < 3; ++axis) {
        const Result<double> value = number(first + axis);
        if (!value)
            return failure(value.error());
        values[axis] = *value;
    }
    return values;
}

tl::unexpected<QString> LineReader::fail(const QString& why) const {
    return failure(Tr::tr("Line %1: %2").arg(m_lineNumber).arg(why));
}

tl::unexpected<QString> LineReader::failAsCutShort() const {
    return fail(Tr::tr("The file is cut short."));
}

} // namespace triptych::bowling
