#include "editor/shell/window/guarded_application.h"

#include "core/work/boundary.h"
#include "editor/shell/window/main_window.h"

#include <QFileOpenEvent>

namespace triptych {

bool GuardedApplication::notify(QObject* receiver, QEvent* event) {
    bool handled = true;
    if (const std::optional<Fault> fault = guarded([&] { handled = QApplication::notify(receiver, event); }))
        reportFault(*fault);
    return handled;
}

bool GuardedApplication::event(QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return QApplication::event(event);
    for (QWidget* widget : topLevelWidgets()) {
        if (const auto* window = qobject_cast<MainWindow*>(widget)) {
            window->tabs().openFile(static_cast<QFileOpenEvent*>(event)->file());
            return true;
        }
    }
    return false;
}

} // namespace triptych
