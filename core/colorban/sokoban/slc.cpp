#include "core/colorban/sokoban/slc.h"

#include "core/text/tr.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>
#include <span>

namespace triptych::colorban {
namespace {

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

const SlcFault* Slc::firstLoss() const {
    const auto loss = std::ranges::find(faults, SlcFault::Kind::TextLost, &SlcFault::kind);
    return loss == faults.end() ? nullptr : &*loss;
}

QString describeFaults(const Slc& slc, const QString& fileName) {
    // A dialog has room for about this many.
    constexpr size_t kFaultsNamed = 10;
    // A level that is lost matters most, so those faults come first.
    std::vector<SlcFault> faults = slc.faults;
    std::ranges::stable_sort(faults, {}, &SlcFault::kind);
    QStringList lines;
    for (const SlcFault& fault : std::span(faults).first(std::min(faults.size(), kFaultsNamed)))
        lines << QString("%1:%2: %3").arg(fileName, QString::number(fault.line), fault.message);
    if (faults.size() > kFaultsNamed)
        lines << Tr::tr("Further faults: %1. “triptych-cli check” lists them all.").arg(faults.size() - kFaultsNamed);
    return lines.join('\n');
}

Problems problemsOfSlc(const Slc& slc, const Text& text) {
    Problems problems;
    for (const SlcFault& fault : slc.faults) {
        const Span span = text.lineSpan(std::clamp<qint64>(fault.line, 1, text.lineCount()) - 1);
        problems.push_back(fault.kind == SlcFault::Kind::StraySymbol ? warning("unknown-symbol", fault.message, span)
                                                                     : error("slc-syntax", fault.message, span));
    }
    return problems;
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
