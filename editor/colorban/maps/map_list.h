#pragma once

#include "core/colorban/authoring/collection_edits.h"
#include "editor/colorban/maps/map_list_view.h"
#include "editor/colorban/maps/map_model.h"
#include "editor/shell/window/editor.h"

namespace triptych::colorban {

class QueryBar;

/// The collection's maps, sorted and filtered as the user likes, and the actions that add, remove and reorder them.
class MapList : public QWidget {
    Q_OBJECT

public:
    MapList(Editor& editor, CollectionDocument& document, QMenu& menu);

    /// Returns the indexes of the selected maps in ascending order, or that of the current map if none is selected.
    std::vector<int> selectedMaps() const;
    /// Moves the selected maps to before the map of that index.
    void moveSelected(int position);

    const LiveSurvey& survey() const { return m_model->survey(); }
    /// Offers more actions on the right button.
    void addToContextMenu(const QList<QAction*>& actions) { m_view->addActions(actions); }

    QSize sizeHint() const override { return {220, 300}; }

signals:
    /// The user has gone to a map.
    void chosen();

private:
    QList<QAction*> addEditActions();
    QList<QAction*> addOrderActions();
    void rearrange(const QString& stepName, const CollectionDocument::Rearranger& change);
    void selectPlaced(const std::vector<int>& maps);
    void paste(int position);
    bool copySelected();
    void followDocument();
    void go(int step);

    Editor& m_editor;
    CollectionDocument& m_document;
    MapModel* m_model;
    MapListView* m_view;
    QueryBar* m_query = nullptr;
    QList<QAction*> m_needMap;
    bool m_following = false;
};

} // namespace triptych::colorban
