#include "editor/shell/window/fault_reporter.h"

#include "core/text/user_folders.h"
#include "editor/shell/look/dialogs.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QSemaphore>

namespace triptych {
namespace {

/// The reserve is never written to, so it takes addresses and no real memory.
constexpr qsizetype kReserveBytes = 16 << 20;
constexpr std::chrono::seconds kQuietTime(10);
/// A log that has grown past this is begun anew, so that a fault that repeats cannot fill the disk.
constexpr qint64 kLargestLogBytes = 1 << 20;
/// Another thread gives the main one this long to copy the unsaved work before the program ends.
constexpr int kRescueMilliseconds = 5000;

FaultReporter* activeReporter = nullptr;

} // namespace

FaultReporter::FaultReporter(Tabs& tabs)
    : m_tabs(tabs), m_earlierHandler(std::set_terminate(endProgram)), m_reserve(kReserveBytes, Qt::Uninitialized) {
    activeReporter = this;
    setFaultHandler([this](const Fault& fault) { report(fault); });
}

FaultReporter::~FaultReporter() {
    setFaultHandler({});
    std::set_terminate(m_earlierHandler);
    activeReporter = nullptr;
}

QString FaultReporter::logPath() {
    return userDataFolder() + "/faults.log";
}

void FaultReporter::endProgram() {
    const Fault fault = currentFault();
    std::ignore = guarded([&] {
        static QSemaphore rescued;
        // On the main thread this is a plain call.
        QMetaObject::invokeMethod(activeReporter, [&fault] {
            activeReporter->rescue(fault);
            rescued.release();
        });
        rescued.tryAcquire(1, kRescueMilliseconds);
        qCritical().noquote() << fault.message() << tr("The next start offers your unsaved work back.");
    });
    std::_Exit(2);
}

bool FaultReporter::rescue(const Fault& fault) {
    if (fault.isOutOfMemory)
        m_reserve.clear();
    bool workIsSafe = false;
    std::ignore = guarded([&] { workIsSafe = m_tabs.recovery().flush(); });
    std::ignore = guarded([&] { writeLog(fault); });
    return workIsSafe;
}

void FaultReporter::writeLog(const Fault& fault) const {
    QDir().mkpath(QFileInfo(logPath()).path());
    QFile log(logPath());
    if (!log.open(QIODevice::Text | (log.size() > kLargestLogBytes ? QIODevice::WriteOnly : QIODevice::Append)))
        return;
    QTextStream out(&log);
    out << QDateTime::currentDateTime().toString(Qt::ISODate) << " Triptych " << QCoreApplication::applicationVersion()
        << ", Qt " << qVersion() << ": " << (fault.isOutOfMemory ? "out of memory" : fault.detail) << '\n';
    for (Tab* tab : m_tabs.all()) {
        const Document& document = tab->document();
        out << (tab == m_tabs.current() ? "  shown: " : "  open: ") << document.name() << " (" << document.format().id
            << ", " << document.text().size() << " bytes), last step: " << tab->document().undoStack().undoText()
            << '\n';
    }
}

void FaultReporter::report(const Fault& fault) {
    const bool workIsSafe = rescue(fault);
    std::ignore = guarded([&] {
        // The message waits until the event that failed is over.
        QMetaObject::invokeMethod(this, [=, this] { tellUser(fault, workIsSafe); }, Qt::QueuedConnection);
    });
}

void FaultReporter::tellUser(const Fault& fault, bool workIsSafe) {
    if (!m_quietUntil.hasExpired()) {
        m_tabs.tell(fault.message());
        return;
    }
    m_quietUntil = QDeadlineTimer(QDeadlineTimer::Forever);
    const QString work = workIsSafe ? tr("All unsaved work has a copy, which is offered back if Triptych ends.")
                                    : tr("Some unsaved work could not be copied. Save it now.");
    const QString advice = fault.isOutOfMemory ? tr("Closing other tabs frees memory.")
                                               : tr("It is safest to save your work, and to start Triptych again.");
    const QString log = tr("The details are in %1.").arg(QDir::toNativeSeparators(logPath()));
    const bool saves = ask(m_tabs.window(), fault.message() + ' ' + tr("The last step may not have been done."),
                           work + ' ' + advice + "\n\n" + log, {tr("Save A&ll")})
                           .has_value();
    m_quietUntil.setRemainingTime(kQuietTime);
    if (saves)
        m_tabs.saveAll();
    if (m_reserve.isEmpty())
        std::ignore = guarded([this] { m_reserve.resize(kReserveBytes); });
}

} // namespace triptych
