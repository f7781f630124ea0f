#include "core/colorban/library/credit_edits.h"

#include "core/colorban/writer/note_edits.h"

#include <QRegularExpression>

namespace triptych::colorban {
namespace {

const QRegularExpression& leadingNumber() {
    static const QRegularExpression number(R"(^\d+(?:$|[\s.:)-]*\s))");
    return number;
}

/// A number within the words, as in "The 3 Rooms", is a part of the name.
QString nameWithoutNumber(QString title) {
    static const QRegularExpression trailing(R"([\s#-]+\d+$)");
    return title.remove(title.contains(leadingNumber()) ? leadingNumber() : trailing);
}

/// Returns the title with `#` for its last number, and with one for each digit if that is padded with zeros.
QString patternOfTitle(const QString& title) {
    static const QRegularExpression lastNumber(R"(^([^#*]*?)(\d+)([^\d#*]*)$)");
    const QRegularExpressionMatch parts = lastNumber.match(title);
    const QString digits = parts.captured(2);
    return parts.hasMatch()
               ? parts.captured(1) + QString(digits.startsWith('0') ? digits.size() : 1, '#') + parts.captured(3)
               : QString();
}

} // namespace

QString Numbering::titleOf(int nth, const QString& oldTitle) const {
    QString title;
    for (qsizetype at = 0; at < pattern.size();) {
        const qsizetype begin = at++;
        while (pattern[begin] == '#' && at < pattern.size() && pattern[at] == '#')
            ++at;
        if (pattern[begin] == '#')
            title += QString::number(first + nth).rightJustified(at - begin, '0');
        else
            title += pattern[begin] == '*' ? nameWithoutNumber(oldTitle) : QString(pattern[begin]);
    }
    return title.trimmed();
}

QString patternOfTitles(const Collection& collection, const std::vector<int>& indexes) {
    static const QRegularExpression padding("#+");
    QString common;
    for (const int index : indexes) {
        const QString& title = collection.map(index).title;
        if (title.isEmpty())
            continue;
        const QString pattern = patternOfTitle(title);
        // One title that differs has words which only `*` can keep.
        if (pattern.isEmpty() ||
            (!common.isEmpty() && QString(pattern).replace(padding, "#") != QString(common).replace(padding, "#")))
            return collection.map(indexes.front()).title.contains(QRegularExpression(R"(\D\d+$)")) ? "* #" : "# *";
        common = pattern.size() > common.size() ? pattern : common;
    }
    return common.isEmpty() ? "#" : common;
}

Edits renumberTitles(const Collection& collection, const std::vector<int>& indexes, const Numbering& numbering) {
    Edits edits;
    for (int nth = 0; const int index : indexes)
        append(edits, setCredit(collection, index, "title", numbering.titleOf(nth++, collection.map(index).title)));
    return edits;
}

Edits setAuthors(const Collection& collection, const std::vector<int>& indexes, const QString& author) {
    Edits edits;
    for (const int index : indexes)
        append(edits, setCredit(collection, index, "author", author));
    return edits;
}

} // namespace triptych::colorban
