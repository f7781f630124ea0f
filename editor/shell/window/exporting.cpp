#include "editor/shell/window/exporting.h"

#include "core/text/tr.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/progress.h"

#include <QDir>

namespace triptych {
namespace {

bool hasNoEnding(const OutputFormat& format) {
    return format.endings.isEmpty();
}

bool userAgrees(Editor& editor, const QString& path, const PreparedExport& prepared) {
    constexpr int kNamesShown = 10;
    if (!prepared.losses.isEmpty() && !ask(&editor, Tr::tr("This format cannot hold all of it."),
                                           prepared.losses.join('\n'), {Tr::tr("Export Without")}))
        return false;
    const QString names = prepared.replaced.mid(0, kNamesShown).join('\n') +
                          (prepared.replaced.size() > kNamesShown ? QString("\n…") : QString());
    return prepared.replaced.isEmpty() ||
           ask(&editor, Tr::tr("Replace files in %1?").arg(QDir::toNativeSeparators(path)), names,
               {Tr::tr("&Replace")});
}

} // namespace

std::optional<ExportDestination> askExportDestination(Editor& editor, const ExportPrompt& prompt,
                                                      std::vector<OutputFormat> formats) {
    std::erase_if(formats, hasNoEnding);
    QStringList filters;
    for (const OutputFormat& format : formats)
        filters << fileFilter(format.name, QString("*." + format.endings.join(" *.")).split(' '));
    const Document& document = editor.document();
    const QString name = QFileInfo(document.name()).completeBaseName() + prompt.nameSuffix;
    const QString path = askFileToSave(
        &editor, prompt.title, document.folder().isEmpty() ? name : QDir(document.folder()).filePath(name), filters);
    if (path.isEmpty())
        return std::nullopt;
    if (document.files().isOpen(path)) {
        showError(&editor, Tr::tr("%1 is open in a tab. Export to another name.").arg(QDir::toNativeSeparators(path)));
        return std::nullopt;
    }
    const QString ending = QFileInfo(path).suffix().toLower();
    const auto format = std::ranges::find_if(formats, [&](const OutputFormat& each) { return each.isCalled(ending); });
    return ExportDestination{(format == formats.end() ? formats.front() : *format).id, path};
}

void runExport(Editor& editor, const QString& path, const std::function<Result<PreparedExport>()>& prepare) {
    const QString label = Tr::tr("Exporting %1…").arg(QFileInfo(path).fileName());
    const std::optional<Result<PreparedExport>> outcome = withProgress(&editor, label, prepare);
    if (!outcome || !succeeded(&editor, *outcome))
        return;
    const PreparedExport& prepared = **outcome;
    if (!prepared.refusal.isEmpty()) {
        showError(&editor, prepared.refusal);
        return;
    }
    if (!userAgrees(editor, path, prepared))
        return;
    const std::optional<Result<>> written = withProgress(&editor, label, prepared.write, false);
    if (written && succeeded(&editor, *written))
        editor.host().tell(
            QString(Tr::tr("Wrote %1.").arg(QDir::toNativeSeparators(path)) + ' ' + prepared.note).trimmed());
}

LevelFile levelFileOf(const Document& document) {
    return {document.path(), document.source(), document.files()};
}

void addExportAction(Editor& editor, const Exporters<LevelFile>& exporters) {
    if (std::ranges::all_of(exporters, hasNoEnding, &Exporter<LevelFile>::format))
        return;
    const auto run = [&editor, exporters] {
        askAndExport(editor, {Tr::tr("Export")}, exporters, levelFileOf(editor.document()));
    };
    editor.addToMenu(Editor::Shared::File, {makeAction(&editor, {"file.export", Tr::tr("Export As…"), "export"}, run)});
}

} // namespace triptych
