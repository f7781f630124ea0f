#include "core/ultrapool/config/config_checks.h"
#include "core/ultrapool/config/config_edits.h"
#include "tests/core/ultrapool/tables.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test.h"

namespace triptych::ultrapool {

class ConfigTest : public QObject {
    Q_OBJECT

    template <typename Change>
    static QByteArray after(const QByteArray& bytes, const Change& change) {
        const Text text(bytes);
        return text.edited(Result<Edits>(change(*parseConfig(text))).value()).bytes();
    }

private slots:
    void keepsAnUnknownKeywordAndReadsAllAfterMapAsTables() {
        const SharedConfig config = parseConfig(Text("player a.bmp a.wav\nwind w.bmp\nmap one two.map"));
        QCOMPARE(config->playerCount(), 1);
        QCOMPARE(config->find("wind")->files.size(), 1U);
        QCOMPARE(config->tables().front().text, "one");
    }

    void aCommentIsAWarningWhoseFixRemovesIt() {
        Text text("# m\xC3\xBCne\r\nplayer a#1.bmp a.wav  # red\r\nplayer b.bmp b.wav#blue\r\nmap t.map\r\n  #old.map");
        Edits edits;
        for (const Problem& problem : checkConfig(parseConfig(text), {}, {})) {
            if (problem.code == "comment")
                append(edits, problem.fixes.at(0).edits());
        }
        text = text.edited(edits);
        QCOMPARE(text.bytes(), "player a#1.bmp a.wav\r\nplayer b.bmp b.wav\r\nmap t.map\r\n");
        QVERIFY(checkConfig(parseConfig(text), {}, {}).empty());
    }

    void aNewPlayerFollowsTheLastInItsStyle() {
        const auto add = [](const Config& config) { return addEntry(config, kPlayerKeyword); };
        QCOMPARE(after("player\r\n\ta.bmp\r\n\ta.wav\r\n\r\nmap\r\n", add),
                 "player\r\n\ta.bmp\r\n\ta.wav\r\n\r\nplayer\r\n\tplayer2.bmp\r\n\tplayer2.wav\r\n\r\nmap\r\n");
        QCOMPARE(after("map a\n", add), "player player1.bmp player1.wav\nmap a\n");
        QCOMPARE(after("", add), "player player1.bmp player1.wav\n");
    }

    void removingAPlayerLeavesNoHole() {
        const QByteArray two = "player a.bmp a.wav\nplayer b.bmp b.wav\nmap\n";
        QCOMPARE(after(two, [](const Config& config) { return removeEntry(config, config.entries[0]); }),
                 "player b.bmp b.wav\nmap\n");
        QCOMPARE(after(two, [](const Config& config) { return removeEntry(config, config.entries[1]); }),
                 "player a.bmp a.wav\nmap\n");
    }

    void aFileKeepsItsPlaceInTheOrder() {
        QCOMPARE(after("bumper b.bmp\nmap",
                       [](const Config& config) { return setFile(config, config.entries[0], 2, "hit.wav"); }),
                 "bumper b.bmp bumper-active.bmp hit.wav\nmap");
    }

    void aNameThatWouldBecomeSyntaxIsRefused() {
        const SharedConfig config = parseConfig(starterConfig());
        QVERIFY(!setFile(*config, config->entries[0], 0, "my ball.bmp"));
        QVERIFY(!setFile(*config, config->entries[0], 0, "map"));
        QVERIFY(!addTables(*config, {"a\nb"}));
    }

    void theListOfTablesIsEdited() {
        QCOMPARE(after("pocket p.bmp p.wav\n", [](const Config& config) { return addTables(config, {"a"}); }),
                 "pocket p.bmp p.wav\nmap\na\n");
        QCOMPARE(after("map a b\n", [](const Config& config) { return addTables(config, {"c"}); }), "map a b c\n");
        QCOMPARE(after("map a bb c\n", [](const Config& config) { return swapTables(config, 1, 0); }), "map bb a c\n");
        QCOMPARE(after("map\na\nb\n", [](const Config& config) { return removeTable(config, 0); }), "map\nb\n");
    }

    void findsEachFault() {
        const test::ScratchFolder folder;
        for (const char* name : {"A.bmp", "a.wav", "a.png"})
            folder.write(name, "");
        folder.write("three", tableOf("P123")->bytes);
        folder.write("broken", "1 1 1");
        const SharedConfig config = parseConfig(Text(
            "x.bmp player a.bmp a.wav player a.png gone.wav pocket A.bmp pocket A.bmp a.wav map three broken mouse"));
        QCOMPARE(test::codes(checkConfig(config, {}, folder.path())),
                 (QStringList{"no-keyword", "letter-case", "not-bmp", "missing-file", "file-count", "repeated-keyword",
                              "too-many-players", "faulty-table", "keyword-after-map"}));
    }

    void aTableIsCheckedAgainstTheUnsavedConfig() {
        const test::ScratchFolder folder;
        folder.write("config", "[core]\nbare = false\n");
        Files files;
        QCOMPARE(test::codes(checkTableFile(tableOf("P123"), files, folder.path("t.map"))), QStringList());
        files.setOpenText(folder.path("config"), starterConfig());
        QCOMPARE(test::codes(checkTableFile(tableOf("P123"), files, folder.path("t.map"))),
                 QStringList{"too-many-players"});
    }
};

TRIPTYCH_TEST(ConfigTest)

} // namespace triptych::ultrapool

#include "config_test.moc"
