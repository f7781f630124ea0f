#pragma once

#include "editor/bowling/list/list_document.h"
#include "editor/shell/window/editor.h"

namespace triptych::bowling {

class SceneCards;

/// The tab of a scenelist.txt, which shows the scenes of the level set as pictures.
class ListEditor : public Editor {
    Q_OBJECT

public:
    ListEditor(ListDocument& document, Host& host);

    std::vector<Destination> destinations() override;
    void arrangePanels() override;

protected:
    void reveal(const Problem& problem) override;
    void followSource(qsizetype offset) override;

private:
    void addActions();
    void enableActions();
    void openScene(int row);
    void insertScenes(const QStringList& paths);
    void moveCurrent(int by);
    void removeCurrent();
    void exportSet();

    ListDocument& m_document;
    SceneCards* m_cards;
    QDockWidget* m_difficultyDock = nullptr;
    QList<QAction*> m_needScene;
};

} // namespace triptych::bowling
