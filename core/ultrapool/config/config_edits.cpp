#include "core/ultrapool/config/config_edits.h"

#include "core/text/file_io.h"
#include "core/text/lines.h"
#include "core/text/tr.h"

#include <QDir>

namespace triptych::ultrapool {
namespace {

Result<> checkName(const QString& name, bool needsEnding) {
    if (name.isEmpty() || std::ranges::any_of(name.toUtf8(), isBlank))
        return failure(Tr::tr("The game cannot read a file name with a space in it. Rename “%1”.").arg(name));
    if (needsEnding && !name.contains('.'))
        return failure(Tr::tr("“%1” has no ending, so it would be read as a keyword. Rename it.").arg(name));
    return {};
}

/// The white space before the word at `offset`.
Span gapBefore(const Text& text, qsizetype offset) {
    Span gap = Span::at(offset);
    while (gap.begin > 0 && isBlank(text.at(gap.begin - 1)))
        --gap.begin;
    return gap;
}

/// What stands between the words of this entry, or failing that of any.
QByteArray wordSeparator(const Config& config, const Entry* entry) {
    if (!entry || entry->files.empty()) {
        const auto other = std::ranges::find_if(config.entries, [](const Entry& each) { return !each.files.empty(); });
        entry = other == config.entries.end() ? nullptr : &*other;
    }
    return entry ? config.text.slice(gapBefore(config.text, entry->files.back().span.begin)) : " ";
}

QByteArray entrySeparator(const Config& config) {
    return config.entries.size() < 2 ? config.text.lineEndNear(0)
                                     : config.text.slice(gapBefore(config.text, config.entries[1].keyword.span.begin));
}

QString standardName(const QString& keyword, int nth, const FileRole& role) {
    return keyword + (keyword == kPlayerKeyword ? QString::number(nth + 1) : QString()) + role.suffix;
}

QByteArray standardEntry(const QString& keyword, int nth, const QByteArray& separator) {
    QByteArray text = keyword.toUtf8();
    for (const FileRole& role : fileRolesOf(keyword))
        text += separator + standardName(keyword, nth, role).toUtf8();
    return text;
}

/// After `previous`; with none, before all entries.
Edits insertEntry(const Config& config, const Entry* previous, const QByteArray& entry) {
    if (previous)
        return {{Span::at(previous->end()), entrySeparator(config) + entry}};
    if (!config.entries.empty())
        return {{Span::at(config.entries.front().keyword.span.begin), entry + entrySeparator(config)}};
    const qsizetype end = config.text.size();
    const QByteArray lineEnd = config.text.lineEndNear(end);
    return {{Span::at(end), (end > 0 && !isBlank(config.text.at(end - 1)) ? lineEnd : "") + entry + lineEnd}};
}

/// Takes words out together with the white space before them, or at the start of the file after them.
Edits removeWords(const Text& text, Span words) {
    const Span gap = gapBefore(text, words.begin);
    if (gap.begin > 0)
        return {{{gap.begin, words.end}, {}}};
    while (words.end < text.size() && isBlank(text.at(words.end)))
        ++words.end;
    return {{words, {}}};
}

} // namespace

Text starterConfig() {
    QByteArray text = standardEntry(kPlayerKeyword, 0, " ") + '\n';
    for (const QString& keyword : skinKeywords())
        text += standardEntry(keyword, 1, " ") + '\n';
    return Text(text + kMapKeyword.toUtf8() + '\n');
}

Result<QString> nameInConfig(const QString& folder, const QString& path) {
    // The same folder may have been reached by two ways. A file that is itself a link keeps its own name.
    const QFileInfo file(path);
    const bool beside = fileIdentity(file.path()) == fileIdentity(folder);
    QString name = beside ? file.fileName() : pathFromFolder(folder, path);
    return checkName(name, false).map([&] { return name; });
}

Result<Edits> setFile(const Config& config, const Entry& entry, int role, const QString& name) {
    if (const Result<> usable = checkName(name, true); !usable)
        return failure(usable.error());
    if (role < std::ssize(entry.files))
        return Edits{{entry.files[role].span, name.toUtf8()}};

    const QString& keyword = entry.keyword.text;
    int nth = 0;
    while (config.find(keyword, nth) != &entry)
        ++nth;
    const QByteArray separator = wordSeparator(config, &entry);
    QByteArray added;
    for (qsizetype missing = std::ssize(entry.files); missing < role; ++missing)
        added += separator + standardName(keyword, nth, fileRolesOf(keyword)[missing]).toUtf8();
    return Edits{{Span::at(entry.end()), added + separator + name.toUtf8()}};
}

Edits addEntry(const Config& config, const QString& keyword) {
    const Entry* previous = nullptr;
    for (const Entry& entry : config.entries) {
        if (keyword == kPlayerKeyword ? entry.keyword.text == keyword : entry.keyword.text != kMapKeyword)
            previous = &entry;
    }
    return insertEntry(config, previous, standardEntry(keyword, config.playerCount(), wordSeparator(config, previous)));
}

Edits removeEntry(const Config& config, const Entry& entry) {
    return removeWords(config.text, {entry.keyword.span.begin, entry.end()});
}

Result<Edits> addTables(const Config& config, const QStringList& names) {
    const Entry* list = config.find(kMapKeyword);
    const QByteArray separator =
        list && !list->files.empty() ? wordSeparator(config, list) : config.text.lineEndNear(config.text.size());
    QByteArray added;
    for (const QString& name : names) {
        if (const Result<> usable = checkName(name, false); !usable)
            return failure(usable.error());
        added += separator + name.toUtf8();
    }
    if (list)
        return Edits{{Span::at(list->end()), added}};
    return insertEntry(config, config.entries.empty() ? nullptr : &config.entries.back(), kMapKeyword.toUtf8() + added);
}

Edits removeTable(const Config& config, int index) {
    return removeWords(config.text, config.tables()[index].span);
}

Edits swapTables(const Config& config, int one, int other) {
    const std::vector<Word> tables = config.tables();
    return {{tables[one].span, config.text.slice(tables[other].span)},
            {tables[other].span, config.text.slice(tables[one].span)}};
}

} // namespace triptych::ultrapool
