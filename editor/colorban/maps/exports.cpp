#include "editor/colorban/maps/exports.h"

#include "core/text/tr.h"
#include "editor/colorban/export/exporters.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/window/exporting.h"

#include <numeric>

namespace triptych::colorban {
namespace {

std::vector<int> allMaps(const CollectionDocument& document) {
    std::vector<int> indexes(document.collection().size());
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

void exportAsFile(Editor& editor, const CollectionDocument& document, const std::vector<int>& maps) {
    Exporters<MapsToExport> exporters = mapExporters();
    std::erase_if(exporters, [](const auto& exporter) { return exporter.format.isPicture(); });
    askAndExport(editor, {Tr::tr("Export Maps"), "-export"}, exporters, MapsToExport{document.snapshot(), maps});
}

void exportAsPicture(Editor& editor, const CollectionDocument& document) {
    Exporters<MapsToExport> exporters = mapExporters();
    std::erase_if(exporters, [](const auto& exporter) { return !exporter.format.isPicture(); });
    askAndExport(editor, {Tr::tr("Export"), QString("-%1").arg(document.current() + 1)}, exporters,
                 MapsToExport{document.snapshot(), {document.current()}, document.look()});
}

void exportContactSheet(Editor& editor, const CollectionDocument& document, const std::vector<int>& selected) {
    const std::vector<int> maps = selected.size() > 1 ? selected : allMaps(document);
    askAndExport(editor, {Tr::tr("Export as PNG"), "-sheet"}, {pngExporter()},
                 MapsToExport{document.snapshot(), maps, document.look(), std::nullopt, true});
}

} // namespace

QList<QAction*> makeExportActions(Editor& editor, CollectionDocument& document,
                                  const std::function<std::vector<int>()>& selectedMaps) {
    const QString formats = Tr::tr("As a gamion, or in a Sokoban program's .sok, .xsb or .slc.");
    QList<QAction*> actions{
        makeAction(&editor, {"export.all", Tr::tr("E&xport All Maps…"), "export", Qt::CTRL | Qt::Key_E, formats},
                   [&] { exportAsFile(editor, document, allMaps(document)); }),
        makeAction(&editor, {"export.selected", Tr::tr("Export the Selected Maps…"), {}, {}, formats},
                   [&, selectedMaps] { exportAsFile(editor, document, selectedMaps()); }),
        makeAction(&editor,
                   {"export.png", Tr::tr("Export the Map as PNG…"), "image", {}, Tr::tr("In the dress shown.")},
                   [&] { exportAsPicture(editor, document); }),
        makeAction(&editor,
                   {"export.sheet",
                    Tr::tr("Export a Contact Sheet…"),
                    {},
                    {},
                    Tr::tr("One picture of all maps, or of those selected if they are several.")},
                   [&, selectedMaps] { exportContactSheet(editor, document, selectedMaps()); })};
    const auto enable = [&document, actions] {
        for (QAction* action : actions)
            action->setEnabled(document.map() != nullptr);
    };
    document.onChange(Change::AllButDrags, &editor, enable);
    enable();
    return actions;
}

} // namespace triptych::colorban
