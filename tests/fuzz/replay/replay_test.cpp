#include "tests/fuzz/targets.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <QDir>

namespace triptych::fuzz {

/// tests/fuzz/inputs holds what the fuzzer starts from, and a small input for each fault that it has found.
class FuzzReplayTest : public QObject {
    Q_OBJECT

private slots:
    void noPromiseIsBroken_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("path");
        for (const QString& target : targetNames()) {
            const QFileInfoList files =
                QDir(test::sourcePath("tests/fuzz/inputs/" + target)).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(target));
            for (const QFileInfo& file : files)
                QTest::addRow("%s/%s", qPrintable(target), qPrintable(file.fileName())) << target << file.filePath();
        }
    }

    void noPromiseIsBroken() {
        QFETCH(QString, target);
        QFETCH(QString, path);
        const Outcome outcome = exercise(target, test::contentsOf(path));
        QCOMPARE(outcome.broken.join("; "), QString());
        // A seed that is refused leads the fuzzer nowhere.
        QVERIFY(!outcome.isRefused || !QFileInfo(path).fileName().startsWith("seed"));
    }
};

TRIPTYCH_TEST(FuzzReplayTest)

} // namespace triptych::fuzz

#include "replay_test.moc"
