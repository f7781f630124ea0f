#pragma once

#include "editor/colorban/document/collection_document.h"
#include "editor/shell/window/editor.h"

namespace triptych::colorban {

class BoardPlayPane;
class BoardView;
class MapList;
class Panel;
class SolverTools;
class DressActions;

/// The tab of a gamion or a Sokoban collection. It only puts the parts together.
class CollectionEditor : public Editor {
    Q_OBJECT

public:
    CollectionEditor(CollectionDocument& document, Host& host);

    std::vector<Destination> destinations() override;
    void arrangePanels() override;
    void showLevel(int index) override;
    /// Brings up the rules of the map's game. A Sokoban file has none to show.
    void showRules();
    QVariantMap saveView() const override;
    void restoreView(const QVariantMap& view) override;

protected:
    void reveal(const Problem& problem) override;
    void followSource(qsizetype offset) override;
    void hideEvent(QHideEvent* event) override;

private:
    QDockWidget* addInspector(const QString& id, const QString& title, Panel* panel, QDockWidget* beside);
    MenuName mapMenu() const;
    void addForm();
    void addSokobanParts();
    void addColorbanParts();
    void addTracer();
    QList<QAction*> addInspectors();
    void addCentre(const QList<QAction*>& inspectors);
    void addDressActions();
    void addSkinChoice();
    void linkSource();

    CollectionDocument& m_document;
    DressActions* m_dressActions; ///< A Sokoban file has none.
    MapList* m_maps;
    BoardView* m_board;
    BoardPlayPane* m_play;
    SolverTools* m_solver;
    QDockWidget* m_mapsDock;
    QDockWidget* m_paletteDock;
    QDockWidget* m_formDock = nullptr;
};

} // namespace triptych::colorban
