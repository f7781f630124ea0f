#pragma once

#include "core/colorban/authoring/collection_edits.h"
#include "editor/colorban/maps/map_model.h"
#include "editor/shell/window/editor.h"

#include <QListView>

class QLineEdit;

namespace triptych::colorban {

/// A list whose rows are dropped between each other. It moves nothing by itself.
class MapView : public QListView {
    Q_OBJECT

public:
    /// What it says when it has no rows.
    void setEmptyText(const QString& text) { m_emptyText = text; }

signals:
    void droppedBefore(int row);

protected:
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyboardSearch(const QString& /*search*/) override {}

private:
    QString m_emptyText;
};

/// The collection's maps, with search, and the actions that add, remove and reorder them.
class MapList : public QWidget {
    Q_OBJECT

public:
    MapList(Editor& editor, CollectionDocument& document, QMenu& menu);

    /// In ascending order. The current map, if the list selects none.
    std::vector<int> selectedMaps() const;
    /// Moves the selected maps to before the map of that index.
    void moveSelected(int position);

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
    MapView* m_view;
    QLineEdit* m_search;
    QList<QAction*> m_needMap;
    bool m_following = false;
};

} // namespace triptych::colorban
