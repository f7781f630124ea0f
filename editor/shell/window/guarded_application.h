#pragma once

#include <QApplication>

namespace triptych {

/// The application, with the crash boundary round each event: an exception ends that event, and goes to `reportFault`.
class GuardedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;
};

} // namespace triptych
