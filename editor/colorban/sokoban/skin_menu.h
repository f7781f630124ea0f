#pragma once

#include "editor/colorban/document/collection_document.h"
#include "editor/shell/window/editor.h"

class QActionGroup;

namespace triptych::colorban {

/// Keeps a Sokoban file in the skin that the user has chosen, lists the skins in a menu, and takes a sheet that is
/// dropped. The choice holds for all Sokoban files, and changes none of them.
class SkinMenu : public QObject {
    Q_OBJECT

public:
    SkinMenu(Editor& editor, CollectionDocument& document);

    /// Lets a sheet be dropped on the widget.
    void acceptDrops(QWidget* widget);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void list();
    void showPreviews();
    void add(const QStringList& paths);
    void removeChosen();
    void choose(const QString& name);
    QString chosen() const;

    Editor& m_editor;
    CollectionDocument& m_document;
    QMenu* m_menu;
    QActionGroup* m_skins;
    QAction* m_remove;
};

} // namespace triptych::colorban
