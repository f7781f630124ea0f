#include "core/colorban/publish/publication.h"
#include "core/text/tr.h"
#include "editor/colorban/commands/commands.h"
#include "editor/colorban/commands/open_collection.h"
#include "editor/colorban/render/skins.h"

#include <QDir>
#include <QJsonArray>

namespace triptych::colorban {
namespace {

int countFaultyMaps(const CollectionSnapshot& snapshot) {
    int count = 0;
    for (int index = 0; index < snapshot.collection().size(); ++index)
        count += snapshot.level(index).fault().isEmpty() ? 0 : 1;
    return count;
}

/// --root says where the collection goes. One that lies in another game's folder takes its albums and skins from there.
Result<CollectionSnapshot> collectionToPublish(const cli::Request& request) {
    const Result<OpenCollection> inTarget = openCollection(request);
    if (findRoot(request.path).isEmpty() || !QFileInfo(request.pathValue("root") + "/def").isDir())
        return inTarget.map([](const OpenCollection& open) { return open.snapshot; });
    cli::Request withoutRoot = request;
    withoutRoot.options.remove("root");
    const Result<OpenCollection> atHome = openCollection(withoutRoot);
    const bool takeHome =
        !inTarget || (atHome && countFaultyMaps(atHome->snapshot) <= countFaultyMaps(inTarget->snapshot));
    return (takeHome ? atHome : inTarget).map([](const OpenCollection& open) { return open.snapshot; });
}

cli::Answer answerOf(const Publication& publication) {
    QStringList lines;
    for (const QString& path : publication.files.paths())
        lines << Tr::tr("Wrote %1.").arg(path);
    lines << publication.warnings() << Tr::tr("Its address is %1").arg(kPlayerPage + publication.query);
    return {{{"file", publication.file},
             {"query", publication.query},
             {"written", QJsonArray::fromStringList(publication.files.paths())},
             {"missing_images", QJsonArray::fromStringList(publication.missing)},
             {"left_out", QJsonArray::fromStringList(publication.leftOut)}},
            lines.join('\n') + '\n',
            publication.leftOut.isEmpty()};
}

Result<cli::Answer> runPublish(const cli::Request& request) {
    if (!request.has("root"))
        return failure(Tr::tr("publish needs --root and the game's folder."));
    const PublishOptions options{.root = QDir::cleanPath(QDir(request.pathValue("root")).absolutePath()),
                                 .album = request.value("album"),
                                 .frontPage = request.has("front-page"),
                                 .standIn = standInImages({})};
    const Result<Publication> publication = collectionToPublish(request).and_then(
        [&](const CollectionSnapshot& snapshot) { return planPublication(snapshot, options, request.has("force")); });
    if (!publication)
        return failure(publication.error());
    if (publication->replaces && !request.has("force"))
        return failure(Tr::tr("%1 is there already. Give --force to replace it.").arg(publication->file));
    return publication->files.write().map([&] { return answerOf(*publication); });
}

} // namespace

cli::Command publishCommand() {
    cli::Options options = collectionOptions();
    options.removeIf([](const cli::Option& option) { return option.name == "map"; });
    options << cli::Options{
        {"album", "KEY", Tr::tr("List the collection in this album, which is made if need be.")},
        {"front-page",
         {},
         Tr::tr("Define a new album in def/albums/album.jwon.txt, so that the game's page offers it.")},
        {"force", {}, Tr::tr("Replace a collection that was published under the same name.")}};
    return {"publish", Tr::tr("Put a collection and its images into the real game's folder."), options, runPublish};
}

} // namespace triptych::colorban
