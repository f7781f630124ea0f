#pragma once

#include "core/work/boundary.h"
#include "editor/shell/window/tabs.h"

#include <QDeadlineTimer>
#include <exception>

namespace triptych {

/// The editor's answer to a fault: it copies all unsaved work for recovery, writes a log, and tells the user. There is
/// one at a time. It also hears of an exception that nothing can catch, after which the program must end.
class FaultReporter : public QObject {
    Q_OBJECT

public:
    explicit FaultReporter(Tabs& tabs);
    ~FaultReporter() override;

    /// Returns the file that faults are added to.
    static QString logPath();

private:
    [[noreturn]] static void endProgram();

    /// Says whether all unsaved work has a copy.
    bool rescue(const Fault& fault);
    void writeLog(const Fault& fault) const;
    void report(const Fault& fault);
    void tellUser(const Fault& fault, bool workIsSafe);

    Tabs& m_tabs;
    std::terminate_handler m_earlierHandler;
    /// This is freed when memory runs out, so that there is room to write the copies and to show a message.
    QByteArray m_reserve;
    /// Until this time further faults get no dialog, since a fault in painting comes again at once.
    QDeadlineTimer m_quietUntil{0};
};

} // namespace triptych
