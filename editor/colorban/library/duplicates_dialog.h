#pragma once

#include "core/colorban/library/duplicates.h"
#include "editor/colorban/document/collection_document.h"
#include "editor/shell/window/editor.h"

#include <QDialog>
#include <map>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace triptych::colorban {

/// Lists the levels that play the same, in this file and in the project's folder, and removes those that the user
/// ticks.
class DuplicatesDialog : public QDialog {
    Q_OBJECT

public:
    /// Searches, and shows the dialog if anything is found. `known` spares it the files that have not changed.
    static void runFor(Editor& editor, CollectionDocument& document, const LevelIndex& known);

private:
    /// The first file of the index is the document's.
    DuplicatesDialog(Editor& editor, CollectionDocument& document, LevelIndex index,
                     const std::vector<DuplicateGroup>& groups);

    void addGroup(const DuplicateGroup& group);
    void tickCopies(bool alsoInOtherFiles);
    std::map<int, std::vector<int>> tickedByFile() const;
    void countTicks();
    void showPicture(const QTreeWidgetItem* row);
    void removeTicked();
    Result<> removeFrom(CollectionDocument& document, const IndexedFile& file, const std::vector<int>& maps) const;

    Editor& m_editor;
    CollectionDocument& m_document;
    LevelIndex m_index;
    QTreeWidget* m_tree;
    QLabel* m_picture;
    QPushButton* m_remove;
    Job m_drawing{Priority::Awaited};
};

} // namespace triptych::colorban
