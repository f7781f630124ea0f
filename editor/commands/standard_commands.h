#pragma once

#include "editor/commands/command.h"

/// Declarations of the commands that mean the same for every format. A format supplies the options and the work.
namespace triptych::cli {

using RunCommand = decltype(Command::run);

/// Declares `info FILE`.
Command infoCommand(Options options, RunCommand run);
/// Declares `render FILE -o OUT`, which writes those of `formats` that are pictures.
Command renderCommand(Options options, RunCommand run, std::vector<OutputFormat> formats = {pngFormat()});
/// Declares `convert IN OUT`, which writes those of `formats` that are not pictures, and takes --to and --lossy.
Command convertCommand(Options options, RunCommand run, std::vector<OutputFormat> formats);

/// Writes the export and reports it. If it has losses and --lossy is not given, it writes nothing and answers no.
Result<Answer> finishExport(const Request& request, const PreparedExport& prepared);

/// Returns a command's work: `open` makes the subject from the request, and the exporter that OUT asks for writes it.
template <typename Subject>
RunCommand exportWith(Exporters<Subject> exporters, Result<Subject> (*open)(const Request&)) {
    return [exporters = std::move(exporters), open](const Request& request) -> Result<Answer> {
        const Result<Subject> subject = open(request);
        if (!subject)
            return failure(subject.error());
        const Result<PreparedExport> prepared =
            exporterWithId(exporters, request.target).prepare(*subject, request.output);
        return prepared ? finishExport(request, *prepared) : failure(prepared.error());
    };
}

/// Declares `render` for the pictures in a table of exporters.
template <typename Subject>
Command renderCommand(Options options, const Exporters<Subject>& exporters, Result<Subject> (*open)(const Request&)) {
    return renderCommand(std::move(options), exportWith(exporters, open), formatsOf(exporters));
}

/// Declares `convert` for the files and folders in a table of exporters.
template <typename Subject>
Command convertCommand(Options options, const Exporters<Subject>& exporters, Result<Subject> (*open)(const Request&)) {
    return convertCommand(std::move(options), exportWith(exporters, open), formatsOf(exporters));
}

/// Declares `convert` for exporters that need only the file.
Command convertCommand(const Exporters<LevelFile>& exporters);

} // namespace triptych::cli
