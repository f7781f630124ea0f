#include "tests/support/run_cli.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace triptych::colorban {

class DuplicatesCommandTest : public QObject {
    Q_OBJECT

    static constexpr const char* kLevel = "######\n#@ $.#\n######\n\n";

private slots:
    void groupsSpanFilesAndFormats() {
        const test::ScratchFolder folder;
        const QString sok = folder.write("a.sok", QByteArray("#####\n#@$.#\n#####\n\n") + kLevel);
        const QString slc =
            folder.write("in/b.slc", "<SokobanLevels><LevelCollection><Level Id=\"1\"><L>#######</L><L>#.$@ "
                                     "##</L><L>######</L></Level></LevelCollection></SokobanLevels>");
        const test::CliRun run = test::runCli({"duplicates", folder.path(), sok, "--json"});
        QCOMPARE(run.status, 0);
        const QJsonArray group{QJsonObject{{"file", sok}, {"map", 2}}, QJsonObject{{"file", slc}, {"map", 1}}};
        QCOMPARE(run.json["groups"].toArray(), QJsonArray{QJsonValue(group)});
    }

    void aFileThatCannotBeReadLeavesTheOthersTheirAnswer() {
        const test::ScratchFolder folder;
        const test::CliRun run = test::runCli(
            {"duplicates", folder.path("gone.sok"), folder.write("a.sok", QByteArray(kLevel) + kLevel), "--json"});
        QCOMPARE(run.status, 2);
        QCOMPARE(run.json["groups"].toArray().size(), 1);
    }
};

TRIPTYCH_TEST(DuplicatesCommandTest)

} // namespace triptych::colorban

#include "duplicates_command_test.moc"
