#include "core/progress/progress_store.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QThread>

using namespace triptych;

namespace {

constexpr const char* kStoreVariable = "TRIPTYCH_TEST_STORE";
constexpr const char* kPlayerVariable = "TRIPTYCH_TEST_PLAYER";
constexpr int kLevels = 40;

QList<QByteArray> levelKeys(const QByteArray& prefix, int count) {
    QList<QByteArray> keys;
    for (int level = 0; level < count; ++level)
        keys << prefix + QByteArray::number(level);
    return keys;
}

/// Starts this program again, to be the other process of a test case.
void startPlayer(QProcess& process, const QString& testCase, const QString& store, int number = 0) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(kStoreVariable, store);
    environment.insert(kPlayerVariable, QString::number(number));
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationFilePath(), {"progress_store_test", testCase});
}

} // namespace

class ProgressStoreTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::ScratchFolder> m_folder;

    QString path() const { return m_folder->path("data/progress.sqlite"); }
    QStringList setAside() const { return QDir(m_folder->path("data")).entryList({"progress.sqlite.*-*"}); }

    bool runSql(const QString& statement) const {
        QSqlDatabase database = QSqlDatabase::contains()
                                    ? QSqlDatabase::database(QSqlDatabase::defaultConnection, false)
                                    : QSqlDatabase::addDatabase("QSQLITE");
        database.setDatabaseName(path());
        return database.open() && QSqlQuery(database).exec(statement);
    }

private slots:
    void init() { m_folder = std::make_unique<test::ScratchFolder>(); }
    void cleanup() { QSqlDatabase::removeDatabase(QSqlDatabase::defaultConnection); }

    void readingMakesNoFile() {
        QCOMPARE(ProgressStore(path()).find(kBestRecord, "a"), Record());
        QVERIFY(!QFileInfo::exists(m_folder->path("data")));
    }

    void aRecordIsSeenAtOnceAndAfterARestart() {
        const Record record{QByteArray("a\0b", 3), 7, 2};
        {
            ProgressStore store(path());
            store.keep(kBestRecord, "a", record);
            QCOMPARE(store.find(kBestRecord, "a"), record);
        }
        QCOMPARE(ProgressStore(path()).find(kBestRecord, "a"), record);
        QCOMPARE(ProgressStore(path()).find(kGameRecord, "a"), Record());
    }

    void onlyABetterScoreReplacesARecord() {
        for (const Record& record : {Record{"first", 9, 3}, {"best", 9, 2}, {"equal", 9, 2}, {"worse", 10, 0}}) {
            ProgressStore store(path());
            store.keep(kBestRecord, "a", record);
            QVERIFY(store.find(kBestRecord, "a").score == 9);
        }
        QCOMPARE(ProgressStore(path()).find(kBestRecord, "a").value, "best");
    }

    void anEmptyRecordRemovesTheStoredOne() {
        ProgressStore(path()).keep(kGameRecord, "a", {"lurd"});
        ProgressStore store(path());
        store.keep(kGameRecord, "a", {});
        QVERIFY(store.find(kGameRecord, QList<QByteArray>{"a"}).isEmpty());
        store.finish();
        QVERIFY(ProgressStore(path()).find(kGameRecord, QList<QByteArray>{"a"}).isEmpty());
    }

    void anUnusableStoreIsSetAsideWithAMessage_data() {
        QTest::addColumn<QString>("harm");
        QTest::addColumn<bool>("foundByReading");
        for (const char* harm : {"overwritten", "cut", "DROP TABLE records", "PRAGMA user_version = 2"}) {
            QTest::addRow("%s, read", harm) << harm << true;
            QTest::addRow("%s, written", harm) << harm << false;
        }
    }
    void anUnusableStoreIsSetAsideWithAMessage() {
        QFETCH(const QString, harm);
        QFETCH(const bool, foundByReading);
        ProgressStore(path()).keep(kBestRecord, "old", {"l", 1});
        if (harm == "overwritten")
            m_folder->write("data/progress.sqlite", QByteArray(9000, 'x'));
        else if (harm == "cut")
            QVERIFY(QFile::resize(path(), 5000));
        else
            QVERIFY(runSql(harm));
        QSqlDatabase::removeDatabase(QSqlDatabase::defaultConnection);
        const QByteArray harmed = test::contentsOf(path());

        ProgressStore store(path());
        const QSignalSpy told(&store, &ProgressStore::troubled);
        if (foundByReading) {
            QCOMPARE(store.find(kBestRecord, "old"), Record());
            store.finish();
            QCOMPARE(told.size(), 1);
        }
        store.keep(kBestRecord, "new", {"r", 1});
        store.finish();
        QCOMPARE(told.size(), 1);
        QCOMPARE(setAside().size(), 1);
        QVERIFY(told[0][0].toString().contains(setAside().front()));
        QCOMPARE(told[0][0].toString().contains("newer Triptych"), harm.contains("user_version"));
        QCOMPARE(m_folder->read("data/" + setAside().front()), harmed);
        QCOMPARE(ProgressStore(path()).find(kBestRecord, "new").value, "r");
    }

    void aLockedStoreIsWaitedForAndNotSetAside() {
        ProgressStore(path()).keep(kBestRecord, "old", {"l", 1});
        QVERIFY(runSql("BEGIN EXCLUSIVE"));
        ProgressStore store(path());
        store.keep(kBestRecord, "new", {"r", 1});
        QCOMPARE(store.find(kBestRecord, "new").value, "r");
        QCOMPARE(store.find(kBestRecord, "old").value, "l");
        QSqlDatabase::database().close();
        store.finish();
        QCOMPARE(ProgressStore(path()).find(kBestRecord, QList<QByteArray>{"old", "new"}).size(), 2);
        QVERIFY(setAside().isEmpty());
    }

    void whatCannotBeWrittenIsToldOnceAndKept() {
        const QString obstacle = m_folder->write("data", "a file where the folder should be");
        ProgressStore store(path());
        const QSignalSpy told(&store, &ProgressStore::troubled);
        store.keep(kBestRecord, "a", {"l", 1});
        store.finish();
        QCOMPARE(told.size(), 1);
        QVERIFY(QFile::remove(obstacle));
        store.finish();
        QCOMPARE(ProgressStore(path()).find(kBestRecord, "a").value, "l");
    }

    /// Started again by itself, it plays the other process: it wins level after level, and never ends.
    void winsSurviveAKillInTheMiddleOfWriting() {
        if (qEnvironmentVariableIsSet(kStoreVariable)) {
            ProgressStore store(qEnvironmentVariable(kStoreVariable));
            for (const QByteArray& key : levelKeys("won", 20'000)) {
                store.keep(kBestRecord, key, {QByteArray(2000, 'l'), 2000});
                QThread::msleep(1);
            }
            return;
        }
        QProcess player;
        startPlayer(player, QTest::currentTestFunction(), path());
        const QList<QByteArray> keys = levelKeys("won", kLevels);
        QTRY_COMPARE_WITH_TIMEOUT(ProgressStore(path()).find(kBestRecord, keys).size(), kLevels, 20'000);
        player.kill();
        QVERIFY(player.waitForFinished());
        QCOMPARE(player.exitStatus(), QProcess::CrashExit);

        ProgressStore(path()).keep(kBestRecord, "after", {"r", 1});
        QCOMPARE(ProgressStore(path()).find(kBestRecord, keys + QList<QByteArray>{"after"}).size(), kLevels + 1);
        QVERIFY(StoreFile(path(), {}).check());
        QVERIFY(setAside().isEmpty());
    }

    /// Started again by itself, it plays one of the two processes, each of which is the better on every other level.
    void twoProcessesKeepTheBestOfBoth() {
        const QList<QByteArray> keys = levelKeys("level", kLevels);
        if (qEnvironmentVariableIsSet(kStoreVariable)) {
            const int player = qEnvironmentVariableIntValue(kPlayerVariable);
            ProgressStore store(qEnvironmentVariable(kStoreVariable));
            for (int level = 0; level < kLevels; ++level) {
                store.keep(kBestRecord, keys[level], {QByteArray::number(player), level % 2 == player ? 10 : 20});
                store.finish();
            }
            return;
        }
        std::array<QProcess, 2> players;
        for (const int number : {0, 1})
            startPlayer(players[number], QTest::currentTestFunction(), path(), number);
        for (QProcess& player : players)
            QVERIFY(player.state() == QProcess::NotRunning || player.waitForFinished());
        const Records bests = ProgressStore(path()).find(kBestRecord, keys);
        for (int level = 0; level < kLevels; ++level)
            QCOMPARE(bests[keys[level]], (Record{QByteArray::number(level % 2), 10}));
        QVERIFY(setAside().isEmpty());
    }
};

TRIPTYCH_TEST(ProgressStoreTest)
#include "progress_store_test.moc"
