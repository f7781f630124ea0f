#pragma once

#include <QApplication>

namespace triptych {

/// The application, with the crash boundary round each event: an exception ends that event, and goes to `reportFault`.
class GuardedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

protected:
    /// Opens the files that the desktop hands to a running program, as macOS does in place of giving arguments.
    bool event(QEvent* event) override;
};

} // namespace triptych
