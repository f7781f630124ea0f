#include "translations/check/catalogue.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace triptych {
namespace {

struct Message {
    QString source;
    QStringList forms; ///< one, or the plural forms
    bool finished = false;
};

Message readMessage(QXmlStreamReader& reader) {
    Message message;
    const bool plural = reader.attributes().value("numerus") == u"yes";
    while (reader.readNextStartElement()) {
        if (reader.name() == u"source") {
            message.source = reader.readElementText();
        } else if (reader.name() == u"translation") {
            message.finished = !reader.attributes().hasAttribute("type");
            if (!plural)
                message.forms << reader.readElementText();
            while (plural && reader.readNextStartElement())
                message.forms << reader.readElementText();
        } else {
            reader.skipCurrentElement();
        }
    }
    return message;
}

QSet<QString> placeholders(const QString& text) {
    static const QRegularExpression placeholder(R"(%L?(n|\d\d?))");
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found << match.captured();
    return found;
}

QString faultOf(const QString& context, const Message& message) {
    // lupdate gives a bare class name when it has lost track of the namespaces, and the programs ask only for Tr so.
    if (!context.startsWith("triptych::") && context != "Tr")
        return "lupdate misread its class";
    if (!message.finished || message.forms.isEmpty() || message.forms.contains(QString()))
        return "not translated";
    for (const QString& form : message.forms) {
        if (placeholders(form) != placeholders(message.source))
            return "its placeholders differ";
    }
    return {};
}

} // namespace

QStringList catalogueFaults(const QByteArray& xml) {
    QStringList faults;
    QString context;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"name") {
            context = reader.readElementText();
        } else if (reader.name() == u"message") {
            const Message message = readMessage(reader);
            if (const QString fault = faultOf(context, message); !fault.isEmpty())
                faults << QString("%1: %2: %3").arg(fault, context, message.source).replace('\n', "\\n");
        }
    }
    if (reader.hasError())
        faults << QString("line %1: %2").arg(reader.lineNumber()).arg(reader.errorString());
    return faults;
}

} // namespace triptych
