#include "tests/support/window/monkey.h"

#include "core/text/file_io.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDockWidget>
#include <QDrag>
#include <QFileDialog>
#include <QLoggingCategory>
#include <QMenu>
#include <QMessageBox>
#include <QTest>

namespace triptych::test {
namespace {

Q_LOGGING_CATEGORY(monkeyLog, "monkey", QtWarningMsg)

/// Subdividing or duplicating everything, again and again, would soon fill the memory.
constexpr qsizetype kLargestMonkeyText = 100'000;
constexpr const char* kMonkeyTyping = "Monkey's Typing";

bool isLeftAlone(const QAction* action) {
    return !action->isEnabled() || action->isSeparator() || action->menu() ||
           action->objectName().startsWith("file.") || action->objectName().startsWith("help.") ||
           action->objectName() == "play.storeWin";
}

/// Returns play mode's screen while it has the window, and else the editor.
QWidget* surfaceOf(EditorWindow& window) {
    auto* screen = window.window().findChild<QWidget*>("playMode");
    return screen && screen->isVisible() ? screen : &window.editor();
}

} // namespace

Monkey::Monkey(EditorWindow& window, unsigned seed, IsFresh isFresh, QStringList otherFiles)
    : m_window(window), m_random(seed), m_isFresh(std::move(isFresh)), m_otherFiles(std::move(otherFiles)),
      m_home(window.tabs().current()) {
    QApplication::clipboard()->setText("12");
    QObject::connect(&m_answering, &QTimer::timeout, &m_answering, [this] { answerDialog(); });
    m_answering.start(10);
}

QString Monkey::run(int steps) {
    int step = 0;
    for (m_fault = inspect(); step < steps && m_fault.isEmpty(); ++step) {
        act();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (m_fault.isEmpty())
            m_fault = inspect();
    }
    letGo();
    for (Tab* tab : m_window.tabs().all()) {
        if (m_fault.isEmpty())
            undoesToTheStart(tab->document());
    }
    return m_fault.isEmpty() ? QString()
                             : QString("Step %1: %2 After: %3").arg(QString::number(step), m_fault, m_deeds.join(", "));
}

void Monkey::note(const QString& deed) {
    qCDebug(monkeyLog).noquote() << deed;
    m_deeds = m_deeds.mid(m_deeds.size() - 7) << deed;
}

QString Monkey::inspect() {
    for (Tab* tab : m_window.tabs().all()) {
        Document& document = tab->document();
        if (!m_firstTexts.contains(&document)) {
            // One action may have opened the tab and edited it too.
            m_firstTexts.insert(&document, readSource(document.path()).value_or(document.source()).text);
            document.onChange(Change::Text, &m_answering, [this] { ++m_changes; });
        }
        if (!m_isFresh(document))
            return "The model of " + document.name() + " is not that of its text.";
        if (document.text().size() > m_firstTexts[&document].size() + kLargestMonkeyText && !undoesToTheStart(document))
            break;
    }
    return m_fault;
}

bool Monkey::undoesToTheStart(Document& document) {
    note("undo all");
    document.undoStack().setIndex(0);
    if (document.text() != m_firstTexts.value(&document) || !m_isFresh(document))
        m_fault = "Undoing everything does not give " + document.name() + " back.";
    return m_fault.isEmpty();
}

void Monkey::act() {
    // With no window manager, nothing gives the focus back when a dialog closes.
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    if (!m_window.window().isActiveWindow()) {
        m_window.window().activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&m_window.window());
    }
    const int choice = below(100);
    const int changesBefore = m_changes;
    if (choice < 38) {
        useMouse();
    } else if (choice < 41) {
        turnWheel();
    } else if (choice < 63) {
        pressKey();
    } else if (choice < 83) {
        triggerAction();
    } else if (choice < 87) {
        typeIntoText();
    } else if (choice < 95) {
        const QString id = below(3) == 0 ? "edit.redo" : "edit.undo";
        note(id);
        m_window.trigger(id);
    } else if (choice < 96) {
        // A text that stays broken leaves the tools nothing to work on.
        undoesToTheStart(m_window.document());
    } else if (choice < 97) {
        note("wait");
        QTest::qWait(30);
    } else {
        useTabs();
    }
    // Undo leaves steps to redo, whereas a new step is the last one.
    const QUndoStack& steps = m_window.document().undoStack();
    if (m_changes > changesBefore && !steps.canRedo() && steps.undoText() != kMonkeyTyping)
        ++m_edits;
}

void Monkey::countInput(const QWidget* widget) {
    for (; widget; widget = widget->parentWidget())
        ++m_inputs[widget->metaObject()->className()];
}

bool Monkey::choosesFavoured() {
    return m_favoured && !m_favoured->visibleRegion().isEmpty() && below(2) == 0;
}

QWidget* Monkey::anyWidget() {
    QWidget* surface = choosesFavoured() ? m_favoured.data() : surfaceOf(m_window);
    QWidget* centre = surface == &m_window.editor() ? m_window.editor().centralWidget() : surface;
    if (below(2) == 0)
        return centre;
    QList<QWidget*> widgets = surface->findChildren<QWidget*>();
    // A dock's own surface is its title, by which it would be torn off or closed.
    widgets.removeIf([this](const QWidget* widget) {
        return widget->visibleRegion().isEmpty() || widget->window() != &m_window.window() ||
               widget->inherits("QDockWidget") || widget->inherits("QDockWidgetTitleButton");
    });
    return widgets.isEmpty() ? centre : widgets[below(widgets.size())];
}

QPoint Monkey::anyPointIn(const QWidget* widget) {
    // The sum of two favours the middle, where the level and its handles are.
    const QRect area = widget->visibleRegion().boundingRect();
    const auto along = [this](int size) { return (below(size + 1) + below(size + 1)) / 2; };
    const QPoint offset{along(area.width()), along(area.height())};
    return widget->mapTo(&m_window.window(), area.topLeft() + offset);
}

void Monkey::movePointer(QPoint to) {
    const QRect within = m_window.window().rect().adjusted(1, 1, -1, -1);
    m_pointer = {std::clamp(to.x(), within.left(), within.right()), std::clamp(to.y(), within.top(), within.bottom())};
    QTest::mouseMove(m_window.window().windowHandle(), m_pointer);
}

void Monkey::letGo() {
    if (m_held != Qt::NoButton)
        QTest::mouseRelease(m_window.window().windowHandle(), std::exchange(m_held, Qt::NoButton), {}, m_pointer);
}

void Monkey::useMouse() {
    constexpr std::array kButtons{Qt::LeftButton, Qt::LeftButton,  Qt::LeftButton,
                                  Qt::LeftButton, Qt::RightButton, Qt::MiddleButton};
    constexpr std::array kModifiers{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
    QWindow* window = m_window.window().windowHandle();
    if (m_held == Qt::NoButton) {
        const QWidget* widget = anyWidget();
        const QPoint point = anyPointIn(widget);
        const Qt::MouseButton button = kButtons[below(kButtons.size())];
        const Qt::KeyboardModifier keys = below(4) == 0 ? kModifiers[below(kModifiers.size())] : Qt::NoModifier;
        note(QString("button %1 on %2").arg(button).arg(widget->metaObject()->className()));
        movePointer(point);
        countInput(m_window.window().childAt(m_pointer));
        if (below(12) == 0)
            return QTest::mouseDClick(window, button, keys, m_pointer);
        m_held = button;
        QTest::mousePress(window, button, keys, m_pointer);
    } else {
        note("drag on");
    }
    for (int moves = below(3); moves > 0; --moves)
        movePointer(m_pointer + QPoint{below(121) - 60, below(121) - 60});
    // Sometimes it holds on, so that the next steps come in the middle of a drag.
    if (below(5) != 0)
        letGo();
}

void Monkey::turnWheel() {
    const QPoint point = anyPointIn(anyWidget());
    note("wheel");
    QWheelEvent event(point, m_window.window().mapToGlobal(point), {}, {0, 120 * (below(5) - 2)}, m_held, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(m_window.window().windowHandle(), &event);
}

void Monkey::pressKey() {
    constexpr std::array kSpecial{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,        Qt::Key_Down,     Qt::Key_Return,
                                  Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Space,    Qt::Key_Tab,
                                  Qt::Key_F5,     Qt::Key_F6,     Qt::Key_F8,        Qt::Key_PageDown, Qt::Key_PageUp};
    constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.,#:";
    constexpr std::string_view kWithControl = "ACDVXYZ0";
    QKeyCombination keys = kSpecial[below(kSpecial.size())];
    if (const int kind = below(10); kind < 3)
        keys = static_cast<Qt::Key>(kLetters[below(std::ssize(kLetters))]);
    else if (kind < 5)
        keys = Qt::CTRL | static_cast<Qt::Key>(kWithControl[below(std::ssize(kWithControl))]);
    else if (kind < 6)
        keys = Qt::SHIFT | keys.key();
    note("key " + QKeySequence(keys).toString());
    if (choosesFavoured())
        m_favoured->setFocus();
    countInput(QApplication::focusWidget());
    m_window.press(keys);
}

void Monkey::triggerAction() {
    QList<QAction*> actions = surfaceOf(m_window)->findChildren<QAction*>();
    actions.removeIf(isLeftAlone);
    QAction* action = actions[below(actions.size())];
    note(action->objectName().isEmpty() ? action->text() : action->objectName());
    // A dock's toggle comes twice, or half of the panels would be out of reach.
    const bool togglesDock = qobject_cast<QDockWidget*>(action->parent()) != nullptr && action->isChecked();
    action->trigger();
    if (togglesDock)
        action->trigger();
}

void Monkey::typeIntoText() {
    static const QByteArrayList junk{"", " ", "\n", "\r\n", "9", "-", "e300", ",", "]", "*", "#", "é", "\xFF"};
    Document& document = m_window.document();
    const auto anySpan = [&](int longest) {
        const qsizetype begin = below(document.text().size() + 1);
        return Span{begin, std::min(begin + below(longest + 1), document.text().size())};
    };
    const Span span = anySpan(2);
    const QByteArray typed = below(3) == 0 ? document.text().slice(anySpan(20)) : junk[below(junk.size())];
    note(QString("type %1 over %2 to %3")
             .arg(typed.toPercentEncoding(), QString::number(span.begin), QString::number(span.end)));
    document.apply(kMonkeyTyping, {{span, typed}});
}

void Monkey::useTabs() {
    Tabs& tabs = m_window.tabs();
    Tab* tab = tabs.current();
    if (tab == m_home) {
        const QString path = m_otherFiles[below(m_otherFiles.size())];
        note("open " + QFileInfo(path).fileName());
        if (below(3) == 0)
            tabs.openFile(path);
        return;
    }
    if (below(2) == 0) {
        note("close the tab");
        // A field that has the focus would give its value as the tab closes.
        tab->editor().centralWidget()->setFocus();
        if (!undoesToTheStart(tab->document()))
            return;
        tab->document().undoStack().setClean();
        const Document* document = &tab->document();
        if (tabs.closeTab(tab))
            m_firstTexts.remove(document);
    }
    note("back to the first tab");
    tabs.setCurrentWidget(m_home);
}

void Monkey::answerDialog() {
    QDrag::cancel();
    // A menu can be up, and running its own loop, without being the active popup.
    for (QWidget* top : QApplication::topLevelWidgets()) {
        if (qobject_cast<QMenu*>(top) && top->isVisible())
            top->close();
    }
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
        return;
    }
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        return;
    // A file dialog would lead to a write, and so may a question or the project panel's dialogs. Another encoding would
    // end the history.
    const bool risky = qobject_cast<QFileDialog*>(dialog) || qobject_cast<QMessageBox*>(dialog) ||
                       QStringList{"reopen", "preview", "project.name"}.contains(dialog->objectName());
    // A copy, since the number of ticks differs from run to run.
    std::mt19937 dice = m_random;
    for (QAbstractSpinBox* field : dialog->findChildren<QAbstractSpinBox*>())
        field->stepBy(static_cast<int>(dice() % 5) - 2);
    // Queued: an answer may open another dialog, and this timer must be free to answer that too.
    QMetaObject::invokeMethod(dialog, risky || dice() % 4 == 0 ? &QDialog::reject : &QDialog::accept,
                              Qt::QueuedConnection);
}

} // namespace triptych::test
