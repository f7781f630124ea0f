#include "core/colorban/sokoban/slc.h"

#include "core/text/tr.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace triptych::colorban {
namespace {

void readLevel(QXmlStreamReader& xml, SlcLevel& level) {
    level.title = xml.attributes().value("Id").toString();
    level.copyright = xml.attributes().value("Copyright").toString();
    level.line = xml.lineNumber();
    while (xml.readNextStartElement()) {
        if (xml.name() != u"L") {
            xml.skipCurrentElement();
            continue;
        }
        level.rows << xml.readElementText();
    }
}

void readLevels(QXmlStreamReader& xml, Slc& slc) {
    slc.copyright = xml.attributes().value("Copyright").toString();
    while (xml.readNextStartElement()) {
        if (xml.name() == u"Level")
            readLevel(xml, slc.levels.emplace_back());
        else
            xml.skipCurrentElement();
    }
}

/// XML cannot hold most control characters, even escaped.
QString xmlSafe(QString text) {
    static const QRegularExpression control(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return text.replace(control, " ");
}

void writeLevel(QXmlStreamWriter& xml, const SlcLevel& level) {
    qsizetype width = 0;
    for (const QString& row : level.rows)
        width = std::max(width, row.size());
    xml.writeStartElement("Level");
    xml.writeAttribute("Id", xmlSafe(level.title));
    xml.writeAttribute("Width", QString::number(width));
    xml.writeAttribute("Height", QString::number(level.rows.size()));
    if (!level.copyright.isEmpty())
        xml.writeAttribute("Copyright", xmlSafe(level.copyright));
    for (const QString& row : level.rows)
        xml.writeTextElement("L", row);
    xml.writeEndElement();
}

} // namespace

bool looksLikeSlc(QByteArrayView start) {
    return start.trimmed().startsWith('<') && start.contains("<SokobanLevels");
}

tl::expected<Slc, SlcFault> readSlc(const Source& source) {
    const QByteArray bytes = source.text.bytes();
    if (QByteArrayView(bytes).trimmed().isEmpty())
        return tl::unexpected(SlcFault{Tr::tr("This file is empty."), 1});
    QXmlStreamReader xml = source.encoding == Encoding() ? QXmlStreamReader(bytes) : QXmlStreamReader(QString(bytes));
    Slc slc;
    if (xml.readNextStartElement() && xml.name() != u"SokobanLevels")
        xml.raiseError(Tr::tr("Its root is not SokobanLevels."));
    const QHash<QString, QString*> texts{
        {"Title", &slc.title}, {"Description", &slc.description}, {"Email", &slc.email}, {"Url", &slc.url}};
    while (xml.readNextStartElement()) {
        if (QString* text = texts.value(xml.name().toString()))
            *text = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
        else if (xml.name() == u"LevelCollection")
            readLevels(xml, slc);
        else
            xml.skipCurrentElement();
    }
    while (!xml.atEnd())
        xml.readNext();
    if (xml.hasError())
        return tl::unexpected(SlcFault{xml.errorString(), xml.lineNumber()});
    return slc;
}

QByteArray writeSlc(const Slc& slc) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("SokobanLevels");
    xml.writeTextElement("Title", xmlSafe(slc.title));
    xml.writeTextElement("Description", xmlSafe(slc.description));
    if (!slc.email.isEmpty())
        xml.writeTextElement("Email", xmlSafe(slc.email));
    if (!slc.url.isEmpty())
        xml.writeTextElement("Url", xmlSafe(slc.url));
    xml.writeStartElement("LevelCollection");
    xml.writeAttribute("Copyright", xmlSafe(slc.copyright));
    for (const SlcLevel& level : slc.levels)
        writeLevel(xml, level);
    xml.writeEndDocument();
    return bytes;
}

} // namespace triptych::colorban
