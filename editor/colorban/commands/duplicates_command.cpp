#include "core/colorban/gamion/board_reader.h"
#include "core/colorban/library/duplicates.h"
#include "core/text/paths.h"
#include "core/text/tr.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/open_collection.h"

#include <QJsonArray>
#include <QSet>

namespace triptych::colorban {
namespace {

/// Returns the file's levels, and adds to `faults` why any of them could not be compared.
IndexedFile indexedInput(const cli::Request& input, QStringList& faults) {
    const Result<OpenCollection> open = openLeniently(input);
    if (!open) {
        faults << open.error();
        return {input.path};
    }
    if (open->slcLoss())
        faults << describeFaults(*open->slc, input.path);
    IndexedFile file = indexedFile(open->snapshot);
    file.path = input.path;
    for (const int index : open->maps) {
        if (file.levels[index].identity.digest.isEmpty() && readBoard(open->snapshot.collection().map(index)).tooLarge)
            faults << Tr::tr("%1, level %2: %3")
                          .arg(input.path, QString::number(index + 1), open->snapshot.level(index).boardFault);
    }
    return file;
}

QString groupText(const DuplicateGroup& group, const LevelIndex& index) {
    const LevelIdentity& first = index[group.front().file]->levels[group.front().map].identity;
    QString text;
    for (const LevelPlace place : group) {
        const IndexedFile::Entry& level = index[place.file]->levels[place.map];
        text += (text.isEmpty() ? "" : "  = ") + index[place.file]->path + ' ' + QString::number(place.map + 1);
        if (!level.title.isEmpty())
            text += " “" + level.title.simplified() + "”";
        const QString difference = differenceText(level.identity, first);
        text += (difference.isEmpty() ? difference : ", " + difference) + '\n';
    }
    return text;
}

Result<cli::Answer> runDuplicates(const cli::Request& request) {
    LevelIndex index;
    QStringList faults;
    QSet<QString> seen;
    int levels = 0;
    for (const cli::Request& input : request.inputs) {
        // A file that is named twice, or lies in a named folder too, is no copy of itself.
        const QString identity = fileIdentity(input.path);
        if (seen.contains(identity))
            continue;
        seen << identity;
        index.push_back(std::make_shared<const IndexedFile>(indexedInput(input, faults)));
        levels += static_cast<int>(index.back()->levels.size());
    }
    faults.removeDuplicates();

    cli::Answer answer{.error = faults.join('\n')};
    QJsonArray groups;
    int copies = 0;
    for (const DuplicateGroup& group : duplicateGroups(index)) {
        copies += static_cast<int>(group.size()) - 1;
        QJsonArray places;
        for (const LevelPlace place : group)
            places.append(QJsonObject{{"file", index[place.file]->path}, {"map", place.map + 1}});
        groups.append(places);
        answer.text += groupText(group, index);
    }
    answer.json = {{"groups", groups}};
    answer.text += Tr::tr("Duplicates: %1 of %n level(s).", nullptr, levels).arg(copies) + '\n';
    return answer;
}

} // namespace

cli::Command duplicatesCommand() {
    cli::Options options = collectionOptions();
    options.removeIf([](const cli::Option& option) { return option.name == "map"; });
    return {"duplicates", Tr::tr("List the levels that play the same, in files and folders."), options, runDuplicates,
            cli::Operands::Paths};
}

} // namespace triptych::colorban
