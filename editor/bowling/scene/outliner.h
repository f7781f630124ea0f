#pragma once

#include <QListWidget>

namespace triptych::bowling {

class SceneDocument;

/// The scene itself, its camera, its ball and its pins, as a list that shares the viewport's selection.
class Outliner : public QListWidget {
    Q_OBJECT

public:
    explicit Outliner(SceneDocument& document);

private:
    void showRows();
    void showSelection();
    void showProblems();
    void sendSelection();

    SceneDocument& m_document;
    bool m_updating = false;
};

} // namespace triptych::bowling
