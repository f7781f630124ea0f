#include "core/bowling/mesh/mesh_edits.h"
#include "editor/bowling/course/document/course_document.h"
#include "editor/bowling/list/list_document.h"
#include "editor/bowling/mesh/mesh_document.h"
#include "editor/bowling/scene/scene_document.h"
#include "editor/colorban/document/collection_document.h"
#include "editor/colorban/suggesting/live_suggestions.h"
#include "editor/colorban/suggesting/suggestion_list.h"
#include "editor/colorban/suggesting/suggestions_panel.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_pane.h"
#include "editor/ultrapool/config/config_document.h"
#include "editor/ultrapool/table/table_document.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/editor/games/levels_window.h"
#include "tests/editor/project/project_window.h"
#include "tests/support/test.h"
#include "tests/support/window/monkey.h"

namespace triptych {

class MonkeyTest : public QObject {
    Q_OBJECT

    static QList<Span> wordsOf(const ultrapool::Config& config) {
        QList<Span> spans;
        for (const ultrapool::Entry& entry : config.entries) {
            spans << entry.keyword.span;
            std::ranges::transform(entry.files, std::back_inserter(spans), &ultrapool::Word::span);
        }
        return spans;
    }

    static bool isFreshCollection(const colorban::CollectionDocument& document) {
        const colorban::CollectionSnapshot fresh(colorban::Collection(document.text()), document.path(),
                                                 document.files(), document.choices());
        if (!colorban::fixtures::haveSameParts(document.collection(), fresh.collection()))
            return false;
        return !document.map() || (document.level().board == fresh.level(document.current()).board &&
                                   document.level().game == fresh.level(document.current()).game);
    }

    static bool isFreshCourse(const bowling::CourseDocument& document) {
        const bowling::Course fresh = bowling::CourseFile::parse(document.text()).course;
        const bowling::LoadedScene loaded = bowling::BuiltCourse::of(fresh, {}).loaded;
        return document.course() == fresh && document.built().loaded.scene == loaded.scene &&
               facesOf(*document.built().loaded.collision()) == facesOf(*loaded.collision());
    }

    static bool isFresh(const Document& document) {
        const Text& text = document.text();
        if (const auto* table = dynamic_cast<const ultrapool::TableDocument*>(&document))
            return table->table()->bytes == text.bytes() &&
                   table->table()->layout->cells() == ultrapool::parseTable(text)->layout->cells();
        if (const auto* config = dynamic_cast<const ultrapool::ConfigDocument*>(&document))
            return config->config().text == text && wordsOf(config->config()) == wordsOf(*ultrapool::parseConfig(text));
        if (const auto* maps = dynamic_cast<const colorban::CollectionDocument*>(&document))
            return isFreshCollection(*maps);
        if (const auto* scene = dynamic_cast<const bowling::SceneDocument*>(&document))
            return scene->file().text == text && scene->scene() == bowling::SceneFile::parse(text).scene;
        if (const auto* course = dynamic_cast<const bowling::CourseDocument*>(&document))
            return isFreshCourse(*course);
        if (const auto* list = dynamic_cast<const bowling::ListDocument*>(&document))
            return list->list().text == text && list->list().names() == bowling::SceneList::parse(text).names();
        const bowling::Mesh& mesh = *dynamic_cast<const bowling::MeshDocument&>(document).mesh();
        return mesh.text() == text && facesOf(mesh) == facesOf(bowling::Mesh::parse(text));
    }

    static bool isVariantOf(const colorban::Suggestion& suggestion, colorban::Board board) {
        if (board.cells.size() != suggestion.board.cells.size())
            return false;
        for (const QPoint cell : suggestion.cells)
            board.cells[cell] = suggestion.board.cells[cell];
        return board.cells == suggestion.board.cells;
    }

    static int steps() { return qEnvironmentVariable("TRIPTYCH_MONKEY_STEPS", "250").toInt(); }
    static unsigned seed() { return qEnvironmentVariable("TRIPTYCH_MONKEY_SEED", "1").toUInt(); }

    /// The monkey soon strays from one part of the window, so `lead` takes it there again and again. `uses` counts how
    /// often it has really used that part, and it gets more steps until it has. Returns what went wrong.
    static QString visit(test::EditorWindow& window, test::Monkey& monkey, int stepsOfAVisit,
                         const std::function<void()>& lead, const std::function<int()>& uses) {
        constexpr int kMostStepsInVain = 3000;
        Tab* home = window.tabs().current();
        int done = 0;
        for (; done < steps() || (uses() == 0 && done < kMostStepsInVain); done += stepsOfAVisit) {
            PlayMode::of(window.tabs()).leave();
            window.tabs().setCurrentWidget(home);
            lead();
            if (QString fault = monkey.run(stepsOfAVisit); !fault.isEmpty())
                return fault;
        }
        qInfo("%d steps used it %d times.", done, uses());
        return uses() > 0 ? QString() : QString("The monkey never used it.");
    }

private slots:
    void randomUseLeavesTheModelTrueAndCanBeUndone_data() { test::addLevelRows(); }

    void randomUseLeavesTheModelTrueAndCanBeUndone() {
        QFETCH(QString, name);
        test::LevelsWindow window;
        QStringList others;
        for (const QString& other : test::levelNames())
            others << window.pathOf(other);
        window.openLevel(name);
        const QByteArray first = window.text();

        test::Monkey monkey(window, seed(), isFresh, others);
        QCOMPARE(monkey.run(steps()), QString());
        qInfo("%d steps changed a text %d times.", steps(), monkey.changes());
        QVERIFY(monkey.changes() > 0);
        QCOMPARE(test::contentsOf(window.pathOf(name)), first);
    }

    void randomUseOfACourseDoesTheSame() {
        test::LevelsWindow window;
        window.open("a.course", test::contentsOf(test::sourcePath("tests/fuzz/inputs/course/track")));
        test::Monkey monkey(window, seed(), isFresh, {window.pathOf("alley.scene")});
        // Typing soon leaves no JSON to edit. Each visit ends by undoing everything, so short ones try more.
        QCOMPARE(visit(window, monkey, 50, [] {}, [&] { return monkey.edits(); }), QString());
    }

    void randomPlayLeavesTheModelTrue_data() {
        test::addLevelRows();
        QTest::newRow("a.course") << "a.course";
    }

    void randomPlayLeavesTheModelTrue() {
        QFETCH(QString, name);
        test::LevelsWindow window;
        window.folder().write("levels/a.course", test::contentsOf(test::sourcePath("tests/fuzz/inputs/course/track")));
        window.openLevel(name);
        PlayMode& mode = PlayMode::of(window.tabs());
        test::Monkey monkey(window, seed(), isFresh, {window.pathOf("pool.map"), window.pathOf("alley.scene")});
        int moves = 0;
        const QObject listener;
        const auto enter = [&] {
            mode.enter(window.editor());
            if (PlayPane* pane = mode.pane()) {
                pane->disconnect(&listener);
                connect(pane, &PlayPane::standingChanged, &listener,
                        [&, pane] { moves += pane->isInPlayMode() && pane->standing().canTakeBack ? 1 : 0; });
            }
        };
        // A mesh is no level, so nothing in it can be played.
        const auto played = [&] {
            const int inputs = monkey.inputsTo("triptych::PlayScreen");
            return name == "lane.trx" ? inputs : std::min(inputs, moves);
        };
        QCOMPARE(visit(window, monkey, 15, enter, played), QString());
    }

    void randomUseOfSuggestionsOffersNoneThatIsStale() {
        using colorban::SuggestionList;
        test::LevelsWindow window;
        window.open("a.sok", "#######\n#  .  #\n# $#$ #\n#  @ .#\n#     #\n#######\n");
        const auto& document = dynamic_cast<const colorban::CollectionDocument&>(window.document());
        auto* list = window.find<SuggestionList>();
        auto* live = window.find<colorban::LiveSuggestions>();
        test::Monkey monkey(window, seed(), isFresh, {window.pathOf("rooms.txt")});
        monkey.favour(window.find<colorban::SuggestionsPanel>());
        int applied = 0;
        int stale = 0;
        const QObject listener;
        connect(list, &SuggestionList::chosen, &listener, [&] { ++applied; });
        connect(list, &SuggestionList::pointed, &listener, [&](const colorban::Suggestion* suggestion) {
            stale += suggestion && !isVariantOf(*suggestion, document.level().board) ? 1 : 0;
        });
        const auto awaitSome = [&] {
            window.trigger("suggestions.show");
            std::ignore = QTest::qWaitFor(
                [&] { return list->count() > 0 || live->state() != colorban::LiveSuggestions::State::Searching; });
        };
        QCOMPARE(visit(window, monkey, 25, awaitSome, [&] { return applied; }), QString());
        QCOMPARE(stale, 0);
    }

    void randomUseBesideTheProjectPanelDoesTheSame() {
        test::ProjectWindow window;
        QVERIFY(window.tabs().openFile(window.pathOf("rooms.txt")));
        test::Monkey monkey(window, seed(), isFresh, {window.pathOf("pool.map"), window.pathOf("alley.scene")});
        monkey.favour(&window.panel());
        int opened = 0;
        const QObject listener;
        connect(&window.panel().view(), &ProjectView::chosen, &listener, [&] { ++opened; });
        const auto clearFilter = [&] { window.panel().reveal({window.pathOf("rooms.txt")}); };
        QCOMPARE(visit(window, monkey, 50, clearFilter, [&] { return std::min(opened, monkey.edits()); }), QString());
    }
};

TRIPTYCH_TEST(MonkeyTest)

} // namespace triptych

#include "monkey_test.moc"
