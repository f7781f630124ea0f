#include "editor/colorban/exporting/export_actions.h"

#include "editor/colorban/exporting/picture_dialog.h"
#include "editor/colorban/exporting/share_collection.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/window/exporting.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <numeric>

namespace triptych::colorban {
namespace {

const QString kPictureCellKey = "colorban/pictureCell";

} // namespace

ExportActions::ExportActions(Editor& editor, CollectionDocument& document, const BoardView& board,
                             std::function<std::vector<int>()> selectedMaps)
    : QObject(&editor), m_editor(editor), m_document(document), m_board(board),
      m_selectedMaps(std::move(selectedMaps)) {
    const QList<QAction*> exports = makeFileActions();
    QAction* copy = makeAction(&editor,
                               {"export.copyPicture", tr("Copy as a P&icture"), "image", Qt::CTRL | Qt::ALT | Qt::Key_I,
                                tr("As it is shown, with what is drawn of its solution.")},
                               [this] { copyPicture(); });
    editor.addToMenu(Editor::Shared::File, exports);
    offerCollectionToShare(editor, document);
    editor.addToMenu(Editor::Shared::Edit, {copy});
    const auto enable = [this, all = exports + QList{copy}] {
        for (QAction* action : all)
            action->setEnabled(m_document.map() != nullptr);
    };
    document.onChange(Change::AllButDrags, this, enable);
    enable();
}

QList<QAction*> ExportActions::makeFileActions() {
    const Words words = m_document.words();
    const QString formats = words.say(tr("As a gamion, or in a Sokoban program's .sok, .xsb or .slc."),
                                      tr("As .sok with the solutions, as .xsb without them, or as .slc."));
    return {makeAction(&m_editor,
                       {"export.all", words.say(tr("E&xport All Maps…"), tr("E&xport All Levels…")), "export",
                        Qt::CTRL | Qt::Key_E, formats},
                       [this] { exportAsFile(allMaps()); }),
            makeAction(&m_editor,
                       {"export.selected",
                        words.say(tr("Export the Selected Maps…"), tr("Export the Selected Levels…")),
                        {},
                        {},
                        formats},
                       [this] { exportAsFile(m_selectedMaps()); }),
            makeAction(&m_editor,
                       {"export.png",
                        tr("Export a Picture…"),
                        "image",
                        {},
                        tr("As it is shown, with what is drawn of its solution.")},
                       [this] { exportPicture(); }),
            makeAction(&m_editor,
                       {"export.sheet",
                        tr("Export a Contact Sheet…"),
                        {},
                        {},
                        tr("All levels, or those selected if they are several: in one PNG, or on the pages of a PDF.")},
                       [this] { exportContactSheet(); })};
}

std::vector<int> ExportActions::allMaps() const {
    std::vector<int> indexes(m_document.collection().size());
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

MapsToExport ExportActions::shownLevel() const {
    const ShownTrace& solution = m_board.overlays().solution;
    return {.snapshot = m_document.snapshot(),
            .maps = {m_document.current()},
            .look = m_document.look(),
            .solution = {solution.trace, solution.layers}};
}

void ExportActions::exportAsFile(const std::vector<int>& maps) {
    askAndExport(m_editor, {m_document.say(tr("Export Maps"), tr("Export Levels")), "-export"},
                 fileExporters(m_document.isSokoban(), QFileInfo(m_document.name()).suffix()),
                 MapsToExport{m_document.snapshot(), maps});
}

void ExportActions::exportPicture() {
    Preferences& preferences = m_editor.host().preferences();
    PictureDialog dialog(shownLevel(), preferences.value(kPictureCellKey, m_document.look().tile().width()).toInt(),
                         &m_editor);
    if (dialog.exec() != QDialog::Accepted)
        return;
    preferences.setValue(kPictureCellKey, dialog.cellSize());
    askAndExport(m_editor, {dialog.windowTitle(), QString("-%1").arg(m_document.current() + 1)},
                 {pngExporter(), pdfExporter()}, dialog.chosen());
}

void ExportActions::exportContactSheet() {
    const std::vector<int> selected = m_selectedMaps();
    askAndExport(m_editor, {tr("Export a Contact Sheet"), "-sheet"}, {pngExporter(), pdfExporter()},
                 MapsToExport{.snapshot = m_document.snapshot(),
                              .maps = selected.size() > 1 ? selected : allMaps(),
                              .look = m_document.look(),
                              .asContactSheet = true});
}

void ExportActions::copyPicture() {
    const Result<QImage> picture = pictureOf(shownLevel());
    if (!succeeded(&m_editor, picture))
        return;
    QGuiApplication::clipboard()->setImage(*picture);
    m_editor.host().tell(tr("Copied a picture of %1 × %2 pixels.").arg(picture->width()).arg(picture->height()));
}

} // namespace triptych::colorban
