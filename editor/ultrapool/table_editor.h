#pragma once

#include "editor/grid/canvas_view.h"
#include "editor/grid/grid_editor.h"
#include "editor/ultrapool/table/table_subject.h"

namespace triptych::ultrapool {

class JudgedCanvas;
class PoolPlayPane;

/// The tab of a table: wires the canvas, the play-test, the inspector and the judging to one document.
class TableEditor : public Editor {
    Q_OBJECT

public:
    TableEditor(TableDocument& document, Host& host);
    ~TableEditor() override;

    void arrangePanels() override;
    QVariantMap saveView() const override { return viewOf(m_grid->canvas()); }
    void restoreView(const QVariantMap& view) override { goToView(m_grid->canvas(), view); }

protected:
    void reveal(const Problem& problem) override { m_grid->canvas().pointOut(problem.place.cells); }
    void followSource(qsizetype offset) override;

private:
    void addSwapAction();
    QList<QAction*> addConfigActions();
    void followCanvas();
    void followConfig();
    void addToConfig();
    void exportTable();
    std::shared_ptr<const Skin> skin() const;

    TableDocument& m_document;
    TableSubject m_subject;
    GridEditor* m_grid;
    BrushPalette* m_palette;
    PoolPlayPane* m_play;
    JudgedCanvas* m_judged;
    QDockWidget* m_paletteDock;
    QDockWidget* m_inspectorDock = nullptr;
    QDockWidget* m_fairnessDock = nullptr;
    QAction* m_useSprites = nullptr;
    QAction* m_addToConfig = nullptr;
    QAction* m_openConfig = nullptr;
};

} // namespace triptych::ultrapool
