#include "core/bowling/syntax/false_spaces.h"

#include "core/text/limits.h"
#include "core/text/lines.h"
#include "core/text/tr.h"

#include <QStringDecoder>

namespace triptych::bowling {
namespace {

char16_t firstCharacterOf(QByteArrayView bytes) {
    const QString text = QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(bytes);
    return text.isEmpty() ? u'\0' : text.front().unicode();
}

bool isNoBreakSpace(char16_t character) {
    return character == u'\u00A0' || character == u'\u2007' || character == u'\u202F';
}

/// These are the zero-width space, the word joiner, and a byte-order mark in the middle of a text.
bool hasNoWidth(char16_t character) {
    return character == u'\u200B' || character == u'\u2060' || character == u'\uFEFF';
}

/// Returns an edit for each such character, up to `most`: a plain space for one that has a width, else nothing.
Edits replacements(QByteArrayView bytes, qsizetype most) {
    Edits edits;
    for (qsizetype at = 0; at < bytes.size() && std::ssize(edits) < most; ++at) {
        // Only a byte from here up starts a UTF-8 character of several bytes.
        if (static_cast<unsigned char>(bytes[at]) < 0xC2)
            continue;
        const Span span{at, characterEnd(bytes, at)};
        const char16_t character = firstCharacterOf(span.in(bytes));
        if (QChar::isSpace(character) || hasNoWidth(character))
            edits.push_back({span, hasNoWidth(character) ? "" : " "});
    }
    return edits;
}

} // namespace

Problems withFalseSpacesNamed(Problems problems, const Text& text) {
    if (problems.empty())
        return problems;
    const QByteArray bytes = text.bytes();
    const Edits first = replacements(bytes, limits::kProblemsOfAKind);
    if (first.empty())
        return problems;
    const Fix all{Tr::tr("Replace all with plain spaces"), [text] { return replacements(text.bytes(), text.size()); }};
    Problems named;
    for (const Edit& edit : first) {
        const char16_t character = firstCharacterOf(edit.span.in(bytes));
        const QString code = QString::number(character, 16).toUpper().rightJustified(4, '0');
        const QString message =
            isNoBreakSpace(character)
                ? Tr::tr(
                      "This is a no-break space (U+%1). The game parts words only at plain spaces, tabs and line ends.")
                : Tr::tr("This is an invisible character (U+%1). The game parts words only at plain spaces, tabs and "
                         "line ends.");
        named.push_back(error("no-break-space", message.arg(code), edit.span, {}, {all}));
    }
    return named;
}

} // namespace triptych::bowling
