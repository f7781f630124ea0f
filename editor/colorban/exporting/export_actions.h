#pragma once

#include "editor/colorban/board/board_view.h"
#include "editor/colorban/export/exporters.h"

namespace triptych::colorban {

/// The entries of File and Edit that pass levels on: as a file, as a picture, or as a contact sheet.
class ExportActions : public QObject {
    Q_OBJECT

public:
    /// A picture shows the level as `board` does, with what is drawn of its solution.
    ExportActions(Editor& editor, CollectionDocument& document, const BoardView& board,
                  std::function<std::vector<int>()> selectedMaps);

private:
    QList<QAction*> makeFileActions();
    std::vector<int> allMaps() const;
    MapsToExport shownLevel() const;
    void exportAsFile(const std::vector<int>& maps);
    void exportPicture();
    void exportContactSheet();
    void copyPicture();

    Editor& m_editor;
    CollectionDocument& m_document;
    const BoardView& m_board;
    std::function<std::vector<int>()> m_selectedMaps;
};

} // namespace triptych::colorban
