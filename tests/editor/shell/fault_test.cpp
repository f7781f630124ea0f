#include "editor/shell/look/progress.h"
#include "editor/shell/window/fault_reporter.h"
#include "tests/support/test.h"
#include "tests/support/window/table_window.h"

#include <QDirIterator>
#include <QSignalSpy>

namespace triptych {

class FaultTest : public QObject {
    Q_OBJECT

    static QByteArray recoveryFiles() {
        QByteArray all;
        QDirIterator files(QFileInfo(FaultReporter::logPath()).path(), {"*.recovery"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext())
            all += test::contentsOf(files.next());
        return all;
    }

private slots:
    void aFaultInAnEventSavesTheWorkAndTellsTheUser() {
        test::TableWindow window;
        const FaultReporter reporter(window.tabs());
        window.document().apply("Type", {{Span::at(window.text().size()), "unsaved\n"}});
        const test::DialogAnswer answers({"Save All"});
        QTimer::singleShot(0, this, [] { throw std::logic_error("a slip"); });
        QTRY_COMPARE(answers.seen().size(), 1);
        QVERIFY2(answers.seen().front().contains("a slip"), qPrintable(answers.seen().front()));
        QTRY_VERIFY(test::contentsOf(window.path).endsWith("unsaved\n"));
        const QByteArray log = test::contentsOf(FaultReporter::logPath());
        QVERIFY2(log.contains("a slip") && log.contains("table.map") && log.contains("last step: Type"), log);
    }

    void theCopyIsOnDiskBeforeAnyDialog() {
        test::TableWindow window;
        const FaultReporter reporter(window.tabs());
        window.document().apply("Type", {{Span::at(window.text().size()), "unsaved\n"}});
        reportFault({.isOutOfMemory = true});
        QVERIFY(recoveryFiles().endsWith("unsaved\n"));
    }

    void aFaultThatRepeatsGetsOneDialog() {
        test::TableWindow window;
        const FaultReporter reporter(window.tabs());
        const QSignalSpy told(&window.tabs(), &Tabs::told);
        const test::DialogAnswer answers({"Cancel", "Cancel"});
        reportFault({.detail = "again"});
        reportFault({.detail = "again"});
        QTRY_VERIFY(told.size() == 1 && !answers.seen().isEmpty());
        QCOMPARE(answers.seen().size(), 1);
    }

    void awaitedWorkThatRunsOutOfMemoryIsAFailure() {
        const auto result = withProgress(nullptr, "Working", []() -> Result<int> { throw std::bad_alloc(); });
        QVERIFY(result && !*result);
        QCOMPARE(result->error(), "Working\nThere is not enough memory.");
    }
};

TRIPTYCH_TEST(FaultTest)

} // namespace triptych

#include "fault_test.moc"
