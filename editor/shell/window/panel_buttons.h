#pragma once

#include <QPointer>
#include <QWidget>

class QToolButton;

namespace triptych {

class BottomPanels;

/// The buttons for the panels below the level. The first says how many problems the document has.
class PanelButtons : public QWidget {
    Q_OBJECT

public:
    PanelButtons();

    /// Shows the buttons of these panels, or none for null.
    void follow(BottomPanels* panels);

private:
    void refresh();

    QPointer<BottomPanels> m_panels;
    QList<QToolButton*> m_buttons;
};

} // namespace triptych
