#include "editor/commands/open_file.h"

#include "core/text/recognise.h"
#include "core/text/tr.h"

namespace triptych::cli {

Result<OpenFile> openFile(const QString& path, const GameCommands& formats, const Request& options) {
    std::vector<const FormatCommands*> candidates;
    std::vector<Format> offered;
    QStringList ids;
    for (const FormatCommands& entry : formats) {
        ids << entry.format.id;
        if (!options.has("format") || options.value("format") == entry.format.id) {
            candidates.push_back(&entry);
            offered.push_back(entry.format);
        }
    }
    if (candidates.empty())
        return failure(Tr::tr("There is no format “%1”. There are: %2.").arg(options.value("format"), ids.join(", ")));

    const Result<Recognised> file = readAndRecognise(path, offered, options.value("encoding").toUtf8());
    if (!file)
        return failure(file.error());
    OpenFile opened{candidates[file->format], file->likeness, options};
    opened.request.path = path;
    opened.request.source = file->source;
    return opened;
}

} // namespace triptych::cli
