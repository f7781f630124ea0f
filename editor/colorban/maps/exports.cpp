#include "editor/colorban/maps/exports.h"

#include "core/colorban/convert/convert.h"
#include "core/text/file_io.h"
#include "core/text/tr.h"
#include "editor/colorban/maps/map_model.h"
#include "editor/colorban/render/map_image.h"
#include "editor/render/image_file.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"

#include <QDir>
#include <numeric>

namespace triptych::colorban {
namespace {

std::vector<int> allMaps(const CollectionDocument& document) {
    std::vector<int> indexes(document.collection().size());
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

QString askExportPath(Editor& editor, const QString& title, const QString& ending, const QStringList& filters) {
    const Document& document = editor.document();
    const QString name = QFileInfo(document.name()).baseName() + ending;
    QString path = askFileToSave(&editor, title,
                                 document.folder().isEmpty() ? name : QDir(document.folder()).filePath(name), filters);
    if (path.isEmpty() || !document.files().isOpen(path))
        return path;
    showError(&editor, Tr::tr("%1 is open in a tab. Export to another name.").arg(QDir::toNativeSeparators(path)));
    return {};
}

void tellWritten(Editor& editor, const QString& path, const Result<>& written) {
    if (succeeded(&editor, written))
        editor.host().tell(Tr::tr("Wrote %1.").arg(QDir::toNativeSeparators(path)));
}

void exportText(Editor& editor, const CollectionDocument& document, const std::vector<int>& indexes) {
    const QString path = askExportPath(
        editor, Tr::tr("Export Maps"), "-export",
        {fileFilter(Tr::tr("Gamion"), {"*.txt"}), fileFilter(Tr::tr("Sokoban, with solutions"), {"*.sok"}),
         fileFilter(Tr::tr("Sokoban, boards alone"), {"*.xsb"}), fileFilter(Tr::tr("Sokoban XML"), {"*.slc"})});
    if (path.isEmpty())
        return;
    const ExportFormat format = exportFormatNamed(QFileInfo(path).suffix().toLower()).value_or(ExportFormat::Gamion);
    const Result<Exported> exported = exportMaps(document.snapshot(), indexes, format);
    if (!succeeded(&editor, exported))
        return;
    if (exported->losses.isEmpty() || ask(&editor, Tr::tr("This format cannot hold all of it."),
                                          exported->losses.join('\n'), {Tr::tr("Export Without")}))
        tellWritten(editor, path, writeBytes(path, exported->bytes));
}

void exportImage(Editor& editor, const QString& ending, const std::function<Result<QImage>()>& render) {
    const QString path = askExportPath(editor, Tr::tr("Export as PNG"), ending, {fileFilter("PNG", {"*.png"})});
    if (!path.isEmpty())
        tellWritten(editor, path, render().and_then([&](const QImage& image) { return writePng(path, image); }));
}

} // namespace

QList<QAction*> makeExportActions(Editor& editor, CollectionDocument& document,
                                  const std::function<std::vector<int>()>& selectedMaps) {
    const QString formats = Tr::tr("As a gamion, or in a Sokoban program's .sok, .xsb or .slc.");
    const auto sheet = [&document, selectedMaps] {
        const std::vector<int> selected = selectedMaps();
        return renderContactSheet(document.snapshot(), selected.size() > 1 ? selected : allMaps(document),
                                  document.look().imageSource);
    };
    const auto picture = [&document] { return renderBoard(document.level().board, document.look(), std::nullopt); };
    QList<QAction*> actions{
        makeAction(&editor, {"export.all", Tr::tr("E&xport All Maps…"), "export", Qt::CTRL | Qt::Key_E, formats},
                   [&] { exportText(editor, document, allMaps(document)); }),
        makeAction(&editor, {"export.selected", Tr::tr("Export the Selected Maps…"), {}, {}, formats},
                   [&, selectedMaps] { exportText(editor, document, selectedMaps()); }),
        makeAction(&editor,
                   {"export.png", Tr::tr("Export the Map as PNG…"), "image", {}, Tr::tr("In the dress shown.")},
                   [&, picture] { exportImage(editor, QString("-%1.png").arg(document.current() + 1), picture); }),
        makeAction(&editor,
                   {"export.sheet",
                    Tr::tr("Export a Contact Sheet…"),
                    {},
                    {},
                    Tr::tr("One picture of all maps, or of those selected if they are several.")},
                   [&, sheet] { exportImage(editor, "-sheet.png", sheet); })};
    const auto enable = [&document, actions] {
        for (QAction* action : actions)
            action->setEnabled(document.map() != nullptr);
    };
    QObject::connect(&document, &CollectionDocument::levelChanged, &editor, enable);
    enable();
    return actions;
}

} // namespace triptych::colorban
