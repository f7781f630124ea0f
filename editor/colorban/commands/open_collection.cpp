#include "editor/colorban/commands/open_collection.h"

#include "core/colorban/convert/convert.h"
#include "core/colorban/gamion/board_reader.h"
#include "core/text/tr.h"

#include <QDir>
#include <numeric>

namespace triptych::colorban {
namespace {

Result<std::vector<int>> chosenMaps(const Collection& collection, const cli::Request& request) {
    if (!request.has("map")) {
        std::vector<int> all(collection.size());
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    const QString name = request.value("map");
    const bool isNumber = std::ranges::all_of(name, [](QChar digit) { return digit >= '0' && digit <= '9'; });
    const int index = isNumber ? name.toInt() - 1 : collection.indexOfKey(name);
    if (index < 0 || index >= collection.size())
        return failure(
            Tr::tr("%1 has no map “%2”. It has %n map(s).", nullptr, collection.size()).arg(request.path, name));
    return std::vector{index};
}

/// Fails, with the limit, if one of the chosen maps is too large to be read.
Result<OpenCollection> withinLimits(const OpenCollection& open) {
    for (const int index : open.maps) {
        if (readBoard(open.snapshot.collection().map(index)).tooLarge)
            return failure(Tr::tr("Map %1: %2").arg(QString::number(index + 1), open.snapshot.level(index).boardFault));
    }
    return open;
}

} // namespace

cli::Options collectionOptions() {
    return {{"map", "MAP", Tr::tr("Take one map of a collection: its number, from 1, or its key.")},
            {"game", "KEY", Tr::tr("Play a collection in this album or game."), true},
            {"root", "DIR", Tr::tr("Colorban's data folder: the one that holds “def”."), true}};
}

Result<OpenCollection> openLeniently(const cli::Request& request) {
    if (request.has("root") && !QFileInfo(request.value("root") + "/def").isDir())
        return failure(
            Tr::tr("--root takes the folder that holds “def”, which %1 does not.").arg(request.value("root")));
    Text text = request.source.text;
    std::optional<Slc> slc;
    if (looksLikeSlc(text.slice({0, std::min<qsizetype>(text.size(), 1 << 20)})) ||
        request.path.endsWith(".slc", Qt::CaseInsensitive)) {
        slc = readSlc(request.source);
        text = Text(importSlc(*slc));
    }
    const CollectionSnapshot snapshot(Collection(text), request.path, {},
                                      {request.value("game"), request.pathValue("root")});
    if (request.has("game") && !snapshot.catalogue().album(request.value("game")))
        return failure(Tr::tr("There is no album or game “%1”. The games are: %2.")
                           .arg(request.value("game"), snapshot.catalogue().gameKeys().join(", ")));
    if (slc && slc->levels.empty() && slc->firstLoss())
        return OpenCollection{snapshot, {}, slc};
    return chosenMaps(snapshot.collection(), request).map([&](const std::vector<int>& maps) {
        return OpenCollection{snapshot, maps, slc};
    });
}

Result<OpenCollection> openCollection(const cli::Request& request) {
    Result<OpenCollection> open = openLeniently(request).and_then(withinLimits);
    if (!open || !open->slc || open->slc->faults.empty())
        return open;
    const QString faults = describeFaults(*open->slc, request.path);
    if (open->slcLoss() && open->maps.empty())
        return failure(faults);
    cli::print({.note = faults}, false);
    return open;
}

} // namespace triptych::colorban
