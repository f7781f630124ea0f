#include "core/bowling/references/references.h"
#include "core/project/file_names.h"
#include "core/project/move_plan.h"
#include "core/text/file_io.h"
#include "tests/core/project/all_formats.h"
#include "tests/support/levels.h"
#include "tests/support/test.h"

#include <QDirIterator>

namespace triptych {

class MovePlanTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::pair<QString, QString>>;

    std::unique_ptr<test::ScratchFolder> m_folder;

    Result<MovePlan> plan(const Names& names, const Files& files = {}, const QStringList& open = {}) const {
        FileMove move;
        for (const auto& [from, to] : names)
            move.steps.push_back({m_folder->path(from), m_folder->path(to)});
        const ProjectFormats formats = test::allProjectFormats();
        const FolderListing listing = *listFolder(QDir::cleanPath(m_folder->path()), formats, files);
        return planMove(move, listing, formats, files, open);
    }

    /// Makes the move, and returns its failure or the reasons of its breakages.
    QString move(const Names& names) const {
        const Result<MovePlan> planned = plan(names);
        if (const Result<> done = planned.and_then(carryOut); !done)
            return done.error();
        QStringList reasons;
        for (const Breakage& breakage : planned->breakages)
            reasons << QFileInfo(breakage.path).fileName() + ": " + breakage.why;
        return reasons.join('\n');
    }

    QMap<QString, QByteArray> everything() const {
        QMap<QString, QByteArray> found;
        QDirIterator entries(m_folder->path(), QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
        while (entries.hasNext()) {
            const QString path = entries.next();
            found.insert(path, readBytes(path).value_or(QByteArray()));
        }
        return found;
    }

    void writeAlbum() const {
        m_folder->write("def/albums/mine/album.jwon.txt", R"(/{
  // The author's note.
  "albums": {"mine": {"gkey": "colorban",
    "dresses": {"default": {"skin_key": "own", "image_decoder": {"box_a": "crate.png"}}},
    "collections": [{"ref": {"folder": {"ckey": "one"}}}]}}
/}
)");
        m_folder->write("def/albums/mine/collections/one/maps.txt",
                        "#####\n#@$.#\n#####\n:::dress=night\n:::back_image=//sky.png\n:::dress_end\n");
        m_folder->write("def/albums/mine/collections/one/sky.png", "sky");
        m_folder->write("def/skins/own/crate.png", "crate");
    }

private slots:
    void init() {
        m_folder = std::make_unique<test::ScratchFolder>();
        test::writeLevels(*m_folder);
    }

    void aRenamedTableIsRenamedInItsConfigAndNothingElseChanges() {
        m_folder->write("config", "\xEF\xBB\xBFplayer  a.bmp\ta.wav\r\nmap\r\n  POOL.MAP  gone.map\r\n");
        QCOMPARE(move({{"pool.map", "tables/duel.map"}}), "");
        QCOMPARE(m_folder->read("config"),
                 "\xEF\xBB\xBFplayer  a.bmp\ta.wav\r\nmap\r\n  tables/duel.map  gone.map\r\n");
        QVERIFY(QFileInfo::exists(m_folder->path("tables/duel.map")));
        QVERIFY(!QFileInfo::exists(m_folder->path("pool.map")));
    }

    void aPlanShowsTheLinesAndWritesNothing() {
        const auto before = everything();
        const MovePlan planned = *plan({{"a.bmp", "b.bmp"}});
        QCOMPARE(everything(), before);
        QCOMPARE(planned.mendings.size(), 1U);
        const std::vector<Mending::Line>& lines = planned.mendings.front().lines;
        QCOMPARE(lines.size(), 2U);
        QCOMPARE(lines[1].number, 2);
        QCOMPARE(lines[1].before, "player a.bmp a.wav");
        QCOMPARE(lines[1].after, "player b.bmp a.wav");
    }

    void aMovedConfigStillFindsItsFiles() {
        QCOMPARE(move({{"config", "game/config"}}), "");
        QVERIFY(m_folder->read("game/config").endsWith("player ../a.bmp ../a.wav\nmap\n../pool.map\n../été.map\n"));
    }

    void aRenamedMeshIsRenamedInEveryScene() {
        const QByteArray before = m_folder->read("alley.scene");
        QCOMPARE(move({{"body.trx", "pin.trx"}}), "");
        for (const char* scene : {"alley.scene", "дорожка.scene"})
            QCOMPARE(m_folder->read(scene), QByteArray(before).replace("body.trx", "pin.trx"));
    }

    void aRenamedSceneIsRenamedInItsList() {
        QCOMPARE(move({{"дорожка.scene", "lane.scene"}}), "");
        QCOMPARE(m_folder->read("scenelist.txt"), "numscenes 2\nscene alley.scene\nscene lane.scene\n");
    }

    void filesThatMoveTogetherNeedNoMending() {
        Names names;
        for (const QString name : {"alley.scene", "дорожка.scene", "scenelist.txt", "lane.trx", "body.trx"})
            names.emplace_back(name, "set/" + name);
        QVERIFY(plan(names)->mendings.empty());
        QCOMPARE(move(names), "");
        QVERIFY(plan({{"set", "other"}})->mendings.empty());
    }

    void whatCannotBeMendedIsNamed_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("reason");
        QTest::newRow("space") << "pool.map" << "my pool.map" << "config: It will no longer find pool.map.";
        QTest::newRow("folder") << "body.trx" << "meshes/body.trx" << "its own folder only";
        QTest::newRow("keyword") << "a.wav" << "click" << "read as a keyword";
        QTest::newRow("known by name") << "scenelist.txt" << "list.txt" << "only under the name";
        QTest::newRow("ending") << "rooms.txt" << "rooms.bak" << "does not show what it is";
    }

    void whatCannotBeMendedIsNamed() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, reason);
        const QString told = move({{from, to}});
        QVERIFY2(told.contains(reason), qUtf8Printable(told));
    }

    void anAlbumFollowsItsCollectionsFolder() {
        writeAlbum();
        const QString album = "def/albums/mine/album.jwon.txt";
        const QByteArray before = m_folder->read(album);
        QCOMPARE(move({{"def/albums/mine/collections/one", "def/albums/mine/collections/two"}}), "");
        QCOMPARE(m_folder->read(album), QByteArray(before).replace("\"one\"", "\"two\""));
        QCOMPARE(move({{"def/albums/mine/collections/two/maps.txt", "def/albums/mine/collections/two/more.txt"}}), "");
        QVERIFY(m_folder->read(album).contains("\"more.txt\""));
        QVERIFY(move({{"def/albums/mine/collections/two/more.txt", "more.txt"}}).contains("An album can list only"));
        QVERIFY(m_folder->read("more.txt").contains("back_image=//def/albums/mine/collections/two/sky.png\n"));
    }

    void aDressFollowsItsImages() {
        writeAlbum();
        QCOMPARE(move({{"def/skins/own/crate.png", "def/skins/box.png"},
                       {"def/albums/mine/collections/one/sky.png", "def/albums/mine/collections/one/art/sky.png"}}),
                 "");
        QVERIFY(m_folder->read("def/albums/mine/album.jwon.txt").contains(R"("box_a": "def/skins/box.png")"));
        QVERIFY(m_folder->read("def/albums/mine/collections/one/maps.txt").contains("back_image=//art/sky.png\n"));
    }

    void unsavedTextIsMendedApartFromItsFile() {
        const QString config = m_folder->path("config");
        const Text unsaved("player a.bmp a.wav\nmap été.map pool.map pool.map\n");
        Files files;
        files.setOpenText(config, unsaved);
        const MovePlan planned = *plan({{"pool.map", "x.map"}}, files, {config});
        QCOMPARE(unsaved.edited(planned.mendings.at(0).openEdits).bytes(),
                 "player a.bmp a.wav\nmap été.map x.map x.map\n");
        QVERIFY(carryOut(planned));
        QVERIFY(m_folder->read("config").endsWith("map\nx.map\nété.map\n"));
    }

    void nothingIsEverReplaced() {
        const auto before = everything();
        QVERIFY(move({{"pool.map", "été.map"}}).contains("is there already"));
        QVERIFY(move({{"pool.map", "x.map"}, {"été.map", "x.map"}}).contains("Two files"));
        QCOMPARE(everything(), before);
        m_folder->write("set/a.sok", test::kThreeLevels);
        QVERIFY(move({{"set", "set/inner"}}).contains("into itself"));
    }

    void aFailureHalfWayPutsEverythingBack() {
        const MovePlan planned = *plan({{"pool.map", "new/deep/pool.map"}, {"body.trx", "pin.trx"}});
        m_folder->write("pin.trx", "It came after the plan.");
        const auto before = everything();
        QVERIFY(carryOut(planned).error().endsWith("Nothing was changed."));
        QCOMPARE(everything(), before);
    }

    void aFileThatChangedAfterThePlanIsNotOverwritten() {
        const MovePlan planned = *plan({{"body.trx", "pin.trx"}});
        m_folder->write("дорожка.scene", m_folder->read("alley.scene").replace("6.0", "7.0"));
        const auto before = everything();
        QVERIFY(carryOut(planned).error().contains("has changed in the meantime"));
        QCOMPARE(everything(), before);
    }

    void allThatAListReachesIsListedOnce() {
        const QString list = m_folder->path("scenelist.txt");
        QStringList names;
        for (const Reference& reference : allReferredTo({list, *readSource(list)}, bowling::referringFormats()))
            names << reference.name;
        QCOMPARE(names, QStringList({"alley.scene", "дорожка.scene", "lane.trx", "body.trx"}));
    }

    void aFreeNameKeepsTheEndingAndHasNoSpace() {
        const auto next = [](const QString& name) {
            return freePath("/a/" + name, [&](const QString& path) { return path == "/a/" + name; });
        };
        QCOMPARE(next("album.jwon.txt"), "/a/album-2.jwon.txt");
        QCOMPARE(next("pool-2.map"), "/a/pool-3.map");
        QCOMPARE(next("v1.2.sok"), "/a/v1.2-2.sok");
        QCOMPARE(next("config"), "/a/config-2");
    }

    void aTypedNameStaysInTheProjectAndInSight() {
        QCOMPARE(*typedPath(" ../b/x.map ", "/p/a", "/p"), "/p/b/x.map");
        for (const char* name : {"", "../../x.map", "/etc/x", ".x.map", "b/", ".."})
            QVERIFY2(!typedPath(name, "/p/a", "/p"), name);
    }
};

TRIPTYCH_TEST(MovePlanTest)

} // namespace triptych

#include "move_plan_test.moc"
