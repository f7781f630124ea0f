#include "editor/commands/dispatch.h"
#include "editor/commands/help.h"
#include "tests/support/levels.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

namespace triptych {

/// The shared code, driven by the declarations of a game that exists only here.
class DeclarationsTest : public QObject {
    Q_OBJECT

    static Result<cli::Answer> describeRequest(const cli::Request& request) {
        QStringList inputs;
        for (const cli::Request& input : request.inputs)
            inputs << QFileInfo(input.path).fileName();
        return cli::Answer{{{"output", request.output}, {"target", request.target}, {"inputs", inputs.join(' ')}}};
    }

    static cli::GameCommands mazes() {
        const auto recognise = [](const QString& name, const Text&) {
            return name.endsWith(".maze") ? Likeness::ByName : Likeness::No;
        };
        const OutputFormat film{"film", "Film", {"gif"}};
        return {
            {{"maze", "Maze", {"*.maze"}, recognise},
             {},
             {{"grow", "Grows a maze.", {{"rooms", "N", "How many rooms."}}, describeRequest, cli::Operands::Output},
              {"count", "Counts mazes.", {}, describeRequest, cli::Operands::Paths},
              {"walk", "Walks a maze.", {}, describeRequest, cli::Operands::FileToOutput, {pngFormat(), film}}}}};
    }

private slots:
    void aCommandNeedsNoInputFile() {
        QCOMPARE(cli::dispatch("grow", {"new.maze"}, {.options = {{"rooms", "3"}}}, mazes())->json["output"],
                 "new.maze");
        QVERIFY(cli::dispatch("grow", {}, {}, mazes()).error().contains("grow OUT"));
        QVERIFY(cli::dispatch("grow", {"a"}, {.options = {{"doors", "3"}}}, mazes()).error().contains("--doors"));
    }

    void aCommandTakesFilesAndFoldersAndGoesOnPastAFailure() {
        const test::ScratchFolder folder;
        for (const char* name : {"in/a.maze", "in/deep/b.maze", "in/notes", "c.maze"})
            folder.write(name, "#");
        const Result<cli::Answer> answer =
            cli::dispatch("count", {folder.path("in"), folder.path("gone.maze"), folder.path("c.maze")}, {}, mazes());
        QCOMPARE(answer->json["inputs"], "a.maze b.maze c.maze");
        QVERIFY(answer->error.contains("gone.maze"));
    }

    void theEndingOfOutChoosesAmongTheDeclaredOutputs() {
        const test::ScratchFolder folder;
        const auto walk = [path = folder.write("a.maze", "#")](const QString& out) {
            return cli::dispatch("walk", {path}, {.options = {{"output", out}}}, mazes());
        };
        QCOMPARE(walk("a.GIF")->json["target"], "film");
        QCOMPARE(walk("a")->json["target"], "png");
        QVERIFY(walk("a.jpg").error().contains("png, film"));
        QVERIFY(walk("").error().contains("walk FILE -o OUT"));
    }

    void helpIsMadeOfTheDeclarations() {
        const QString help = cli::helpText(mazes(), "grow");
        QVERIFY(help.contains("grow OUT") && help.contains("--rooms N") && help.contains("How many rooms."));
        QVERIFY(!help.contains("walk"));
    }

    void aByteOrderMarkIsAWarningWhereTheGameReadsBytes() {
        const test::ScratchFolder folder;
        test::writeLevels(folder);
        for (const QString& name : test::levelNames()) {
            const QString path = folder.write(name, "\xEF\xBB\xBF" + folder.read(name));
            QCOMPARE(test::runCli({"check", path}).out.contains("[byte-order-mark]"), name != "rooms.txt");
        }
    }
};

TRIPTYCH_TEST(DeclarationsTest)

} // namespace triptych

#include "declarations_test.moc"
