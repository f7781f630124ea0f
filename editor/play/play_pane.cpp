#include "editor/play/play_pane.h"

#include "editor/play/play_mode.h"
#include "editor/shell/look/actions.h"

#include <QDockWidget>
#include <QKeyEvent>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych {

PlayPane::PlayPane(Editor& editor)
    : m_editor(editor), m_bar(makeToolBar(tr("Play-test"), this)), m_column(new QVBoxLayout(this)),
      m_dock(editor.addPanel("play", tr("Play-test"), this, Qt::RightDockWidgetArea)) {
    m_bar->setIconSize({18, 18});
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addWidget(m_bar);
    // A floating dock is a window of its own, which the editor's keys would not reach.
    connect(m_dock, &QDockWidget::topLevelChanged, this, [this] { m_dock->addActions(m_editor.actions()); });
    editor.menu({"play", tr("&Play")})
        ->addAction(makeAction(&editor, {"play.go", tr("&Go to the Play-Test"), "play", Qt::Key_F5},
                               [this] { m_editor.bringUp(this); }));
    m_bar->addWidget(makeButton(addPlayModeActions(editor)));
    m_bar->addSeparator();
}

void PlayPane::setStanding(const Standing& standing) {
    if (std::exchange(m_standing, standing) != standing)
        emit standingChanged();
}

QList<QAction*> PlayPane::playActions() const {
    QList<QAction*> actions = m_editor.menu({"play", tr("&Play")})->actions();
    for (QAction* action : m_bar->actions()) {
        if (!actions.contains(action) && !action->objectName().isEmpty())
            actions << action;
    }
    if (auto* animation = m_editor.findChild<QAction*>("file.animation"))
        actions << animation;
    // Play mode has its own keys for these.
    actions.removeIf([](const QAction* action) {
        return QStringList{"play.go", kPlayModeId, kFullScreenId}.contains(action->objectName());
    });
    return actions;
}

void PlayPane::setInPlayMode(bool on) {
    m_inPlayMode = on;
    m_bar->setVisible(!on);
    cancelGesture();
    // The keys that work anywhere in the editor must come along, since the pane is no longer in it.
    for (QAction* action : std::exchange(m_editorKeys, {}))
        removeAction(action);
    for (QAction* action : on ? playActions() : QList<QAction*>()) {
        if (!actions().contains(action))
            addAction(m_editorKeys.emplace_back(action));
    }
    emit playModeChanged(on);
}

void PlayPane::setView(QWidget* view) {
    view->setFocusPolicy(Qt::StrongFocus);
    view->installEventFilter(this);
    setFocusProxy(view);
    m_column->addWidget(view, 1);
}

void PlayPane::addPlayAction(QAction* action) {
    m_bar->addAction(action);
    m_editor.menu({"play", tr("&Play")})->addAction(action);
}

bool PlayPane::handleKey(const QKeyEvent& key, bool act) {
    const bool undo = key.matches(QKeySequence::Undo);
    const bool redo = key.matches(QKeySequence::Redo) || key.keyCombination() == (Qt::CTRL | Qt::Key_Y);
    const bool escape = key.key() == Qt::Key_Escape;
    // In play mode Esc is a shortcut, which a gesture must take before it fires.
    if (escape && m_inPlayMode)
        return act || cancelGesture();
    if (act && (undo || redo || escape) && !cancelGesture()) {
        if (undo)
            takeBack();
        else if (redo)
            playAgain();
        else
            m_editor.bringUp(m_editor.centralWidget());
    }
    return undo || redo || escape;
}

bool PlayPane::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        if (handleKey(*static_cast<QKeyEvent*>(event), event->type() == QEvent::KeyPress)) {
            event->accept();
            return true;
        }
        break;
    case QEvent::FocusIn:
        if (m_editor.hint() != hint())
            m_editingHint = m_editor.hint();
        m_editor.setHint(hint());
        break;
    case QEvent::FocusOut:
        cancelGesture();
        if (m_editor.hint() == hint())
            m_editor.setHint(m_editingHint);
        break;
    default: break;
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace triptych
