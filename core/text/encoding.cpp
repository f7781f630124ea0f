#include "core/text/encoding.h"

#include "core/text/lines.h"
#include "core/text/tr.h"

#include <QStringConverter>

namespace triptych {
namespace {

const QByteArray kUtf8Mark = "\xEF\xBB\xBF";

QByteArray encodeAs(const QByteArray& name, const QString& string) {
    return QStringEncoder(name.constData())(string);
}

QString decodeAs(const QByteArray& name, QByteArrayView bytes) {
    return QStringDecoder(name.constData(), QStringConverter::Flag::ConvertInitialBom)(bytes);
}

QString cannotHold(const Source& source) {
    const QByteArray bytes = source.text.bytes();
    const QByteArray& name = source.encoding.name;
    Span span;
    for (; span.begin < bytes.size(); span.begin = span.end) {
        span.end = characterEnd(bytes, span.begin);
        const QString character = QString::fromUtf8(span.in(bytes));
        if (bytes[span.begin] & 0x80 && decodeAs(name, encodeAs(name, character)).toUtf8() != span.in(bytes))
            break;
    }
    return Tr::tr("%1 cannot hold the character “%2” on line %3. Save the file as UTF-8.")
        .arg(QString::fromLatin1(name), QString::fromUtf8(span.in(bytes)),
             QString::number(source.text.positionOf(span.begin).line));
}

} // namespace

Result<Source> decode(const QByteArray& bytes, const QByteArray& encodingName) {
    Encoding encoding;
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        encoding = {QStringConverter::nameForEncoding(*marked), true};
    } else if (!encodingName.isEmpty()) {
        const QStringDecoder decoder(encodingName.constData());
        if (!decoder.isValid())
            return failure(Tr::tr("There is no encoding called “%1”.").arg(QString::fromUtf8(encodingName)));
        encoding.name = decoder.name();
    }
    if (encoding.name == Encoding().name)
        return Source{Text(encoding.byteOrderMark ? bytes.sliced(kUtf8Mark.size()) : bytes), encoding};

    const QString string = decodeAs(encoding.name, bytes);
    Source source{Text(QStringView(string).mid(encoding.byteOrderMark ? 1 : 0).toUtf8()), encoding};
    if (encode(source) != bytes)
        return failure(Tr::tr("The file is not valid %1.").arg(QString::fromLatin1(encoding.name)));
    return source;
}

Result<QByteArray> encode(const Source& source) {
    QByteArray utf8 = source.encoding.byteOrderMark ? kUtf8Mark + source.text.bytes() : source.text.bytes();
    if (source.encoding.name == Encoding().name)
        return utf8;
    QByteArray bytes = encodeAs(source.encoding.name, decodeAs("UTF-8", utf8));
    if (decodeAs(source.encoding.name, bytes).toUtf8() != utf8)
        return failure(cannotHold(source));
    return bytes;
}

Problems checkEncoding(const Text& text) {
    const QByteArray bytes = text.bytes();
    // UTF-16 with no byte-order mark passes for UTF-8, with a zero in every other byte.
    const qsizetype zero = bytes.indexOf('\0');
    // XML names its own encoding, and its reader holds it to that.
    if ((bytes.isValidUtf8() && zero < 0) ||
        (bytes.startsWith("<?xml") && bytes.left(bytes.indexOf("?>")).contains("encoding")))
        return {};
    qsizetype stray = 0;
    while (stray != zero && (!(bytes[stray] & 0x80) || characterEnd(bytes, stray) > stray + 1))
        stray = characterEnd(bytes, stray);
    if (stray == zero)
        return {warning(kNotUtf8Code,
                        Tr::tr("This is a NUL character, which text does not hold. Remove it. If there is one after "
                               "each letter, reopen the file as UTF-16 (--encoding on the command line)."),
                        {zero, zero + 1}, {}, {Fix::of(Tr::tr("Replace it with a space"), {{{zero, zero + 1}, " "}})})};
    return {
        warning(kNotUtf8Code,
                Tr::tr("This is not UTF-8. The bytes are kept as they are. To read them, reopen the file in its own "
                       "encoding (--encoding on the command line)."),
                {stray, stray + 1})};
}

Problems checkEncoding(const Source& source, const Format& format) {
    Problems problems = checkEncoding(source.text);
    const QString name = QString::fromLatin1(source.encoding.name);
    const bool isWide = name.startsWith("UTF-16") || name.startsWith("UTF-32");
    if (format.gameReadsUnicode || (!isWide && !source.encoding.byteOrderMark))
        return problems;
    const QString cause = isWide ? Tr::tr("The game cannot read %1.").arg(name)
                                 : Tr::tr("The game takes the byte-order mark for a part of the first word.");
    problems.push_back(
        warning(kUnreadableEncodingCode, cause + ' ' + Tr::tr("Save the file as UTF-8 with no byte-order mark."), {}));
    return problems;
}

} // namespace triptych
