#pragma once

#include "editor/shell/window/bottom_panels.h"

namespace triptych {

/// Remembers where an editor's docks are, for all documents of its kind.
///
/// Qt shares out a change of size unevenly, and a window's size changes after it is shown: the tabs come, and the
/// desktop maximises it. So the layout is applied again at each change of size, until the user does anything.
class LayoutKeeper : public QObject {
    Q_OBJECT

public:
    /// `key` is that of the setting.
    LayoutKeeper(Editor& editor, QString key);

    BottomPanels& bottomPanels() const { return *m_bottom; }

    /// Call this when the editor has been shown.
    void restore();
    /// Call this when the editor's size has changed.
    void followSize();
    /// Call this when the editor is hidden.
    void store();
    /// Puts the docks back where the editor first had them.
    void reset();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply(const QByteArray& layout);
    void setSettling(bool isSettling);

    Editor& m_editor;
    QString m_key;
    BottomPanels* m_bottom;
    QByteArray m_standard;
    QByteArray m_remembered;
    bool m_isShown = false;
    bool m_isSettling = false;
    bool m_isApplying = false;
};

} // namespace triptych
