#pragma once

#include "editor/shell/settings/key_map.h"

#include <QWidget>

class QKeySequenceEdit;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace triptych {

/// Lists the actions of the window and of every editor, and changes their keys.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    explicit KeysPage(KeyedActions actions, QWidget* parent = nullptr);

private:
    void fill();
    QLayout* makeControls();
    const KeyedAction* current() const;
    void assign(const QKeySequence& keys);
    void refresh();

    KeyedActions m_actions;
    QLineEdit* m_filter;
    QTreeWidget* m_list;
    QKeySequenceEdit* m_recorder;
    QLabel* m_note;
    QList<QWidget*> m_needAction;
};

} // namespace triptych
