#pragma once

#include "core/text/exporter.h"
#include "editor/shell/window/editor.h"

/// The window's side of a table of exporters.
namespace triptych {

/// What the file dialog of an export shows.
struct ExportPrompt {
    QString title;
    QString nameSuffix; ///< It follows the document's name in the name that is suggested, as "-sheet" does.
};

struct ExportDestination {
    QString formatId;
    QString path;
};

/// Asks for a file in one of those formats that have an ending. Returns nothing if the user cancels, or chooses a file
/// that is open in a tab.
std::optional<ExportDestination> askExportDestination(Editor& editor, const ExportPrompt& prompt,
                                                      std::vector<OutputFormat> formats);

/// Prepares and writes an export in the background. It asks before anything is lost or replaced, and tells the user
/// how it ended.
void runExport(Editor& editor, const QString& path, const std::function<Result<PreparedExport>()>& prepare);

/// Does the same with one exporter of a table.
template <typename Subject>
void runExport(Editor& editor, const QString& path, const Exporter<Subject>& exporter, const Subject& subject) {
    runExport(editor, path, [exporter, subject, path] { return exporter.prepare(subject, path); });
}

/// Asks for a file in one of the table's formats, and exports the subject to it.
template <typename Subject>
void askAndExport(Editor& editor, const ExportPrompt& prompt, const Exporters<Subject>& exporters,
                  const Subject& subject) {
    if (const auto destination = askExportDestination(editor, prompt, formatsOf(exporters)))
        runExport(editor, destination->path, exporterWithId(exporters, destination->formatId), subject);
}

/// Returns the document as an exporter takes it, with its unsaved edits.
LevelFile levelFileOf(const Document& document);

/// Adds File > Export for this table, unless none of its formats has an ending to choose.
void addExportAction(Editor& editor, const Exporters<LevelFile>& exporters);

} // namespace triptych
