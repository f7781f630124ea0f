#include "editor/bowling/course/panels/parts_panel.h"

#include "editor/shell/look/actions.h"

#include <QGridLayout>
#include <QToolButton>

namespace triptych::bowling {

QWidget* partsPanel(const QList<QAction*>& tools, QWidget* outline) {
    constexpr int kColumns = 2;
    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    for (int index = 0; QAction * tool : tools) {
        QToolButton* button = makeButton(tool);
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        grid->addWidget(button, index / kColumns, index % kColumns);
        ++index;
    }
    grid->addWidget(outline, grid->rowCount(), 0, 1, kColumns);
    panel->setFocusProxy(outline);
    return panel;
}

} // namespace triptych::bowling
