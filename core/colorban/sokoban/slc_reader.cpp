#include "core/colorban/sokoban/slc.h"
#include "core/text/limits.h"
#include "core/text/tr.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QXmlStreamReader>

namespace triptych::colorban {
namespace {

using Kind = SlcFault::Kind;

/// Reads one XML document, which is the whole file or a part of it, up to its first error.
class SlcDocumentReader {
public:
    /// `linesBefore` is the number of the file's lines before the part.
    SlcDocumentReader(const QString& text, qint64 linesBefore) : m_xml(text), m_linesBefore(linesBefore) {
        m_xml.setNamespaceProcessing(false);
    }

    /// Returns what was read. A level is there only if it was read to its end.
    Slc read() {
        if (m_xml.readNextStartElement() && m_xml.name() != u"SokobanLevels")
            m_xml.raiseError(Tr::tr("Its root is not SokobanLevels."));
        const QHash<QString, QString*> texts{
            {"Title", &m_slc.title}, {"Description", &m_slc.description}, {"Email", &m_slc.email}, {"Url", &m_slc.url}};
        while (m_xml.readNextStartElement()) {
            if (QString* text = texts.value(m_xml.name().toString()))
                *text = m_xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
            else if (m_xml.name() == u"LevelCollection")
                readLevels();
            else
                m_xml.skipCurrentElement();
        }
        while (!m_xml.atEnd())
            m_xml.readNext();
        return m_slc;
    }

    std::optional<SlcFault> error() const {
        return m_xml.hasError() ? std::optional(SlcFault{Kind::TextLost, m_xml.errorString(), line()}) : std::nullopt;
    }

private:
    qint64 line() const { return m_linesBefore + m_xml.lineNumber(); }

    void readLevels() {
        m_slc.copyright = m_xml.attributes().value("Copyright").toString();
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"Level")
                readLevel();
            else
                m_xml.skipCurrentElement();
        }
    }

    void readLevel() {
        SlcLevel level{
            m_xml.attributes().value("Id").toString(), m_xml.attributes().value("Copyright").toString(), {}, line()};
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() != u"L") {
                m_xml.skipCurrentElement();
                continue;
            }
            level.rowLines.push_back(line());
            level.rows << m_xml.readElementText();
        }
        if (!m_xml.hasError())
            m_slc.levels.push_back(std::move(level));
    }

    QXmlStreamReader m_xml;
    qint64 m_linesBefore;
    Slc m_slc;
};

/// Returns the text in the encoding that the XML declaration names, with LF line ends.
QString decodedXml(const Source& source, std::vector<SlcFault>& faults) {
    const QByteArray bytes = source.text.bytes();
    QXmlStreamReader declaration(QString::fromLatin1(bytes.left(bytes.indexOf("?>") + 2)));
    declaration.readNext();
    const QByteArray name = source.encoding == Encoding() ? declaration.documentEncoding().toLatin1() : QByteArray();
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    QStringDecoder decoder(name.isEmpty() || name.toLower().startsWith("utf") ? "UTF-8" : name.constData());
    if (!decoder.isValid()) {
        faults.push_back(
            {Kind::TextMended, Tr::tr("The encoding “%1” is not known, so the file is read as UTF-8.").arg(name), 1});
        decoder = QStringDecoder(QStringDecoder::Utf8);
    }
    QString text = decoder(bytes);
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (decoder.hasError())
        faults.push_back(
            {Kind::TextMended,
             Tr::tr("This line has bytes that are not in the file's encoding. Name the right one in its first line."),
             1 + text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n')});
    return text;
}

/// Returns where each `Level` element starts, outside comments and CDATA sections.
std::vector<qsizetype> levelStarts(const QString& text) {
    std::vector<qsizetype> starts;
    // The ends that are known not to come. An unclosed comment is a fault of its own level, and hides no other.
    QStringList missingEnds;
    for (qsizetype at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
        const QStringView rest = QStringView(text).sliced(at);
        const QString end = rest.startsWith(u"<!--") ? "-->" : rest.startsWith(u"<![CDATA[") ? "]]>" : QString();
        if (!end.isEmpty() && !missingEnds.contains(end)) {
            if (const qsizetype close = text.indexOf(end, at); close >= 0)
                at = close;
            else
                missingEnds << end;
        } else if (rest.startsWith(u"<Level") && !rest.startsWith(u"<LevelC")) {
            starts.push_back(at);
        }
    }
    return starts;
}

/// Escapes each `&` that starts no reference, and replaces the characters that XML forbids. The lines stay.
QString withTextEscaped(QString xml) {
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F]|&#x?0*[0-8];)");
    static const QRegularExpression ampersand(R"(&(?!(?:amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);))");
    return xml.replace(forbidden, " ").replace(ampersand, "&amp;");
}

/// Reads a part of a faulty file that has been completed to a document. `isLevel` is false for the header.
Slc readPart(const QString& document, qint64 linesBefore, bool isLevel) {
    SlcDocumentReader reader(document, linesBefore);
    Slc part = reader.read();
    std::optional<SlcFault> fault = reader.error();
    if (!fault)
        return part;
    SlcDocumentReader again(withTextEscaped(document), linesBefore);
    part = again.read();
    if (!again.error()) {
        fault = {
            Kind::TextMended,
            Tr::tr(
                "XML cannot hold a bare & or a control character. Write & as &amp;, and remove any control character."),
            fault->line};
    } else {
        fault = again.error();
        if (isLevel && part.levels.empty())
            fault->message = Tr::tr("%1 This level is left out.").arg(fault->message);
    }
    part.faults.push_back(*fault);
    return part;
}

/// Reads the header and each level as a document of its own, so that an error in one leaves the others alone.
Slc readInParts(const QString& text) {
    const QString opening = "<SokobanLevels><LevelCollection>";
    const QString closing = "</LevelCollection></SokobanLevels>";
    const std::vector<qsizetype> starts = levelStarts(text);
    const QString header = starts.empty() ? text : text.first(starts.front());
    Slc slc = readPart(starts.empty() ? header : header + closing, 0, false);
    // The levels' author stands after the header's texts, and must not be lost to a fault in them.
    if (const qsizetype tag = header.lastIndexOf("<LevelCollection"); tag >= 0 && slc.copyright.isEmpty())
        slc.copyright = readPart("<SokobanLevels>" + header.sliced(tag) + closing, 0, false).copyright;
    qint64 linesBefore = header.count('\n');
    for (size_t index = 0; index < starts.size(); ++index) {
        const bool isLast = index + 1 == starts.size();
        const QString level = text.mid(starts[index], isLast ? -1 : starts[index + 1] - starts[index]);
        const Slc part = readPart(opening + level + (isLast ? QString() : closing), linesBefore, true);
        slc.levels.insert(slc.levels.end(), part.levels.begin(), part.levels.end());
        slc.faults.insert(slc.faults.end(), part.faults.begin(), part.faults.end());
        linesBefore += level.count('\n');
    }
    return slc;
}

/// Drops the blank rows above and below the board, and puts a wall in place of each sign that is no symbol.
void tidyRows(SlcLevel& level, std::vector<SlcFault>& faults) {
    static const QRegularExpression floor(R"([\s_-])", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression lineBreak(R"(^\s*\n|\n\s*$)");
    static const QRegularExpression stray(R"([^#@+$*. ])");
    for (qsizetype y = 0; y < level.rows.size(); ++y) {
        QString& row = level.rows[y];
        row.remove(lineBreak).replace(floor, " ");
        QStringList signs;
        for (const QRegularExpressionMatch& match : stray.globalMatch(row))
            signs << match.captured();
        signs.removeDuplicates();
        for (const QString& sign : signs.mid(0, limits::kProblemsOfAKind))
            faults.push_back({Kind::StraySymbol,
                              Tr::tr("“%1” is no symbol of a board, and is read as a wall.").arg(sign),
                              level.rowLines[y]});
        row.replace(stray, "#");
    }
    const auto isFilled = [](const QString& row) { return !QStringView(row).trimmed().isEmpty(); };
    const qsizetype end = std::find_if(level.rows.rbegin(), level.rows.rend(), isFilled).base() - level.rows.begin();
    const qsizetype begin = std::min<qsizetype>(std::ranges::find_if(level.rows, isFilled) - level.rows.begin(), end);
    level.rows = level.rows.sliced(begin, end - begin);
    level.rowLines = {level.rowLines.begin() + begin, level.rowLines.begin() + end};
}

} // namespace

Slc readSlc(const Source& source) {
    std::vector<SlcFault> faults;
    const QString text = decodedXml(source, faults);
    if (QStringView(text).trimmed().isEmpty())
        return {.faults = {{Kind::TextLost, Tr::tr("This file is empty."), 1}}};
    SlcDocumentReader whole(text, 0);
    Slc slc = whole.read();
    if (const std::optional<SlcFault> error = whole.error()) {
        slc = readInParts(text);
        if (slc.faults.empty())
            slc.faults = {*error};
    }
    slc.faults.insert(slc.faults.end(), faults.begin(), faults.end());
    for (SlcLevel& level : slc.levels)
        tidyRows(level, slc.faults);
    std::ranges::stable_sort(slc.faults, {}, &SlcFault::line);
    return slc;
}

} // namespace triptych::colorban
