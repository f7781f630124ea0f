#include "editor/shell/window/panel_buttons.h"

#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/panels/problems_panel.h"
#include "editor/shell/window/bottom_panels.h"

#include <QDockWidget>
#include <QHBoxLayout>
#include <QToolButton>

namespace triptych {

PanelButtons::PanelButtons() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
}

void PanelButtons::follow(BottomPanels* panels) {
    if (panels && m_panels == panels)
        return;
    m_panels = panels;
    qDeleteAll(std::exchange(m_buttons, {}));
    if (!panels)
        return;
    for (QDockWidget* dock : panels->docks()) {
        QToolButton* button = m_buttons.emplace_back(new QToolButton);
        describe(button, "button." + dock->objectName(), dock->windowTitle(), tr("Show or hide this panel."));
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setIconSize({14, 14});
        button->setToolButtonStyle(m_buttons.size() == 1 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonTextOnly);
        connect(button, &QToolButton::clicked, panels, [panels, dock] { panels->toggle(dock); });
        layout()->addWidget(button);
        button->show();
    }
    // Its words change at each edit, and its neighbours are to stand still.
    for (const QString& words : {tr("No problems"), tr("Checking…")}) {
        QToolButton* first = m_buttons.front();
        first->setText(words);
        first->setIcon(icon("check"));
        first->setMinimumWidth(std::max(first->minimumWidth(), first->sizeHint().width()));
    }
    // The connections end with the first button.
    const auto refreshAll = [this] { refresh(); };
    connect(panels, &BottomPanels::changed, m_buttons.front(), refreshAll, Qt::QueuedConnection);
    connect(&panels->document(), &Document::problemsChanged, m_buttons.front(), refreshAll);
    connect(&panels->document(), &Document::judgingChanged, m_buttons.front(), refreshAll);
    refresh();
}

void PanelButtons::refresh() {
    if (!m_panels)
        return;
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        const QDockWidget* dock = m_panels->docks()[index];
        m_buttons[index]->setChecked(BottomPanels::isInFront(*dock));
        if (index > 0)
            m_buttons[index]->setText(dock->windowTitle().section(" (", 0, 0));
    }
    const Document& document = m_panels->document();
    const Problems& problems = document.problems();
    QToolButton* button = m_buttons.front();
    if (problems.empty()) {
        const bool isSure = document.problemsAreCurrent() && !document.isBeingJudged();
        button->setIcon(isSure ? icon("check", Tone::Good) : icon("wait", Tone::Quiet));
        button->setText(isSure ? tr("No problems") : tr("Checking…"));
        button->setToolTip(plainToolTip(wordsForNoProblems(document)));
    } else {
        button->setIcon(hasErrors(problems) ? icon("error", Tone::Error) : icon("warning", Tone::Warning));
        button->setText(tr("%Ln problem(s)", nullptr, static_cast<int>(problems.size())));
        button->setToolTip(plainToolTip(problems.front().message));
    }
}

} // namespace triptych
