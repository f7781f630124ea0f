#include "editor/shell/window/guarded_application.h"

#include "core/work/boundary.h"

namespace triptych {

bool GuardedApplication::notify(QObject* receiver, QEvent* event) {
    bool handled = true;
    if (const std::optional<Fault> fault = guarded([&] { handled = QApplication::notify(receiver, event); }))
        reportFault(*fault);
    return handled;
}

} // namespace triptych
