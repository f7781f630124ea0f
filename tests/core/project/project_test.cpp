#include "core/progress/progress_store.h"
#include "core/project/export_plan.h"
#include "core/project/project_tree.h"
#include "tests/core/project/all_formats.h"
#include "tests/support/levels.h"
#include "tests/support/test.h"

#include <QDir>
#include <QSignalSpy>

namespace triptych {

class ProjectTest : public QObject {
    Q_OBJECT

    /// A project on a folder of its own.
    struct Fixture {
        test::ScratchFolder folder;
        Workspace workspace;
        std::unique_ptr<Project> project;

        bool open(const ProjectFormats& formats = test::allProjectFormats()) {
            project = std::make_unique<Project>(QDir::cleanPath(folder.path()), formats, workspace);
            return rests();
        }
        bool rests() const {
            return QTest::qWaitFor([this] { return project->isAtRest(); }, 60'000);
        }
        void remove(const QStringList& names) const {
            for (const QString& name : names)
                QFile::remove(folder.path(name));
        }
        const FileFindings& findings(const QString& name) const {
            return project->findings(project->indexOf(folder.path(name)));
        }
        QString verdict(const QString& name, int level = -1) const {
            const LevelVerdict* known = findings(name).verdict(level);
            return known ? known->words : "none";
        }
        /// Returns the rows in the order of the tree, with what is below each in brackets.
        QString tree(const TreeFilter& filter = {}) const {
            const std::vector<TreeRow> rows = treeOf(*project, filter);
            const std::function<QString(int)> below = [&](int parent) {
                QStringList names;
                for (const int child : rows[parent].children) {
                    const TreeRow& row = rows[child];
                    names << (row.level < 0 ? QFileInfo(row.path).fileName()
                                            : nameOfLevel(project->listing()->files[row.file], row.level)) +
                                 (row.children.empty() ? QString() : '(' + below(child) + ')');
                }
                return names.join(", ");
            };
            return below(0);
        }
    };

    /// Counts how often it is judged.
    struct CountingFile : ProjectFile {
        explicit CountingFile(const LevelFile& file) : path(file.path) {}

        QString path;
        mutable int judged = 0;

        Problems check(const std::stop_token& /*stop*/) const override { return {}; }
        QByteArray verdictKey(int level) const override { return path.toUtf8() + QByteArray::number(level); }
        LevelVerdict judge(int /*level*/, Effort /*effort*/, const std::stop_token& /*stop*/) const override {
            return {LevelVerdict::Grade::Undecided, QString::number(++judged)};
        }
    };

private slots:
    void theTreeHasLevelsAndWhatTheyUseInNaturalOrder() {
        Fixture here;
        here.folder.write("set10.sok", "#####\n#@$.#\n#####\n");
        here.folder.write("set9.sok", test::kThreeLevels);
        here.folder.write("pool/config", "player a.bmp a.wav\n");
        for (const char* name : {"pool/a.bmp", "pool/unused.bmp", "notes.txt", "src/Makefile", ".git/x.sok"})
            here.folder.write(name, "Not a level.\n");
        QDir(here.folder.path()).mkdir("empty");
        QVERIFY(here.open());
        QCOMPARE(here.tree(), "empty, pool(a.bmp, config), set9.sok(Easy start, Stuck, Goalless), set10.sok(Level 1)");
    }

    void wordsFindTitlesAndNames() {
        Fixture here;
        here.folder.write("a/one.sok", test::kThreeLevels);
        here.folder.write("b/two.sok", test::kThreeLevels);
        QVERIFY(here.open());
        QCOMPARE(here.tree({"STUCK"}), "a(one.sok(Stuck)), b(two.sok(Stuck))");
        QCOMPARE(here.tree({"start two"}), "b(two.sok(Easy start))");
        QCOMPARE(here.tree({"nowhere"}), "");
        QCOMPARE(here.tree({"one", true}), "a(one.sok(Stuck, Goalless))");
    }

    void eachLevelGetsItsVerdictAndItsProblems() {
        Fixture here;
        here.folder.write("a.sok", test::kThreeLevels);
        QVERIFY(here.open());
        QCOMPARE(here.verdict("a.sok", 0), "Can be won");
        QCOMPARE(here.verdict("a.sok", 1), "Cannot be won");
        QVERIFY(!here.findings("a.sok").counts(0).hasTrouble());
        const FindingCounts goalless = here.findings("a.sok").counts(2);
        QVERIFY(goalless.errors + goalless.warnings > 0);
        QCOMPARE(here.project->countsIn(here.project->folder()).unjudged, 0);
    }

    void tablesAndScenesAreJudgedAndTheRestOnlyChecked() {
        Fixture here;
        test::writeLevels(here.folder);
        here.remove({"été.map", "дорожка.scene"});
        here.folder.write("alone.map", here.folder.read("pool.map").replace('2', '1'));
        QVERIFY(here.open());
        QCOMPARE(here.verdict("alone.map"), "Fewer than two players");
        QVERIFY(here.findings("pool.map").verdict(-1)->grade != LevelVerdict::Grade::None);
        QVERIFY2(here.verdict("alley.scene").startsWith("Cleared in"), qUtf8Printable(here.verdict("alley.scene")));
        for (const char* name : {"config", "scenelist.txt", "lane.trx"}) {
            QVERIFY(here.findings(name).isChecked());
            QCOMPARE(here.verdict(name), "");
        }
    }

    void itFollowsTheDiskAndChecksAgainWhatDependsOnAChange() {
        Fixture here;
        test::writeLevels(here.folder);
        here.remove({"pool.map", "été.map", "config", "дорожка.scene"});
        here.folder.write("scenelist.txt", "numscenes 1\nscene alley.scene\n");
        QVERIFY(here.open());
        QCOMPARE(here.findings("scenelist.txt").problems().size(), 0U);
        const int untouched = here.findings("rooms.txt").generation();
        QCoreApplication::processEvents();
        QVERIFY(QFile::remove(here.folder.path("body.trx")));
        here.folder.write("new/a.sok", test::kThreeLevels);
        QTRY_VERIFY_WITH_TIMEOUT(here.project->indexOf(here.folder.path("new/a.sok")) >= 0, 30'000);
        QVERIFY(here.rests());
        QVERIFY(here.findings("alley.scene").counts().errors > 0);
        QVERIFY(here.findings("scenelist.txt").counts().hasTrouble());
        QCOMPARE(here.findings("rooms.txt").generation(), untouched);
    }

    void anOpenDocumentStandsForItsFile() {
        Fixture here;
        const QString path = here.folder.write("a.sok", test::kThreeLevels);
        QVERIFY(here.open());
        here.workspace.setOpenText(path, Text("; Unsaved\n#####\n#$@.#\n#####\n"));
        here.project->refresh();
        QVERIFY(here.rests());
        QCOMPARE(here.tree(), "a.sok(Unsaved)");
        QCOMPARE(here.verdict("a.sok", 0), "Cannot be won");
    }

    void checkAllEndsWithEveryVerdictFinal() {
        Fixture here;
        here.folder.write("a.sok", test::kThreeLevels);
        QVERIFY(here.open({{colorban::gamionFormat(), readProjectFile<CountingFile>}}));
        QVERIFY(!here.findings("a.sok").verdict(-1)->isFinal);
        const QSignalSpy ended(here.project.get(), &Project::checkedAll);
        here.project->checkAll();
        QVERIFY(here.rests());
        QCOMPARE(ended.size(), 1);
        QVERIFY(here.findings("a.sok").verdict(-1)->isFinal);
        QVERIFY(!here.project->isCheckingAll());
    }

    void aFolderThatIsGoneSaysSo() {
        Fixture here;
        here.folder.write("a.sok", test::kThreeLevels);
        QVERIFY(here.open());
        QVERIFY(QDir(here.folder.path()).removeRecursively());
        here.project->refresh();
        QVERIFY(here.rests());
        QVERIFY(here.project->fault().contains("cannot be read"));
        QCOMPARE(here.tree(), "");
    }

    void aVerdictIsReachedOnceForEachEffort() {
        const CountingFile file(LevelFile{"counted"});
        QStringList words;
        for (const Effort effort : {Effort::Quick, Effort::Quick, Effort::Thorough, Effort::Thorough, Effort::Quick})
            judgeLevels(file, {0}, effort, {}, [&](int, const LevelVerdict& verdict) { words << verdict.words; });
        QCOMPARE(words.join(' '), "1 1 2 2 2");
    }

    void exportsKeepTheirFoldersAndNeverShareATargetOrTakeASource() {
        const test::ScratchFolder folder;
        const Exporter<LevelFile> toSok{{"sok", "Sok", {"sok"}}, [](const LevelFile& file, const QString& path) {
                                            return prepareCopy(file.source, path);
                                        }};
        std::vector<PlannedExport> exports;
        for (const char* name : {"a.sok", "a.txt", "deep/b.txt"})
            exports.push_back({folder.write(name, name), colorban::gamionFormat(), toSok});
        exports.push_back({folder.path("missing.txt"), colorban::gamionFormat(), toSok});
        folder.write("deep/b.sok", "old");

        exports = planExports(exports, folder.path(), folder.path(), {});
        QCOMPARE(folder.read("deep/b.sok"), "old");
        QVERIFY(!exports[1].replaces && exports[2].replaces && !exports[3].refusal.isEmpty());
        QCOMPARE(writeExports(exports, {}), QStringList());
        QCOMPARE(folder.read("a-2.sok"), "a.sok");
        QCOMPARE(folder.read("a-3.sok"), "a.txt");
        QCOMPARE(folder.read("deep/b.sok"), "deep/b.txt");
    }

    void cleanupTestCase() { ProgressStore::instance().finish(); }
};

TRIPTYCH_TEST(ProjectTest)

} // namespace triptych

#include "project_test.moc"
