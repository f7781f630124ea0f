#include "core/text/tr.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/open_collection.h"
#include "editor/colorban/commands/share_outputs.h"
#include "editor/colorban/export/exporters.h"
#include "editor/commands/standard_commands.h"

namespace triptych::colorban {
namespace {

Result<MapsToExport> mapsToConvert(const cli::Request& request) {
    const Result<OpenCollection> open = openCollection(request);
    if (!open)
        return failure(open.error());
    if (open->slcLoss() && !request.has("lossy"))
        return failure(Tr::tr("A part of %1 cannot be read. Give --lossy to convert the rest.").arg(request.path));
    const Collection& collection = open->snapshot.collection();
    if (collection.size() == 0 && !collection.envelope()->exists())
        return failure(Tr::tr("%1 holds no map.").arg(request.path));
    return MapsToExport{open->snapshot, open->maps};
}

} // namespace

cli::Command convertCommand() {
    return withPageAndZip(cli::convertCommand(collectionOptions(), mapExporters(), mapsToConvert));
}

} // namespace triptych::colorban
