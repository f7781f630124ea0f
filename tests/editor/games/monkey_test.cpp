#include "core/bowling/mesh/mesh_edits.h"
#include "editor/bowling/course/document/course_document.h"
#include "editor/bowling/list/list_document.h"
#include "editor/bowling/mesh/mesh_document.h"
#include "editor/bowling/scene/scene_document.h"
#include "editor/colorban/document/collection_document.h"
#include "editor/play/play_mode.h"
#include "editor/ultrapool/config/config_document.h"
#include "editor/ultrapool/table/table_document.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/editor/games/levels_window.h"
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

private slots:
    void randomUseLeavesTheModelTrueAndCanBeUndone_data() { test::addLevelRows(); }

    void randomUseLeavesTheModelTrueAndCanBeUndone() {
        QFETCH(QString, name);
        const int steps = qEnvironmentVariable("TRIPTYCH_MONKEY_STEPS", "250").toInt();
        const unsigned seed = qEnvironmentVariable("TRIPTYCH_MONKEY_SEED", "1").toUInt();
        test::LevelsWindow window;
        QStringList others;
        for (const QString& other : test::levelNames())
            others << window.pathOf(other);
        window.openLevel(name);
        const QByteArray first = window.text();

        test::Monkey monkey(window, seed, isFresh, others);
        QCOMPARE(monkey.run(steps), QString());
        qInfo("%d steps changed a text %d times.", steps, monkey.changes());
        QVERIFY(monkey.changes() > 0);
        QCOMPARE(test::contentsOf(window.pathOf(name)), first);
    }

    void randomUseOfACourseDoesTheSame() {
        // Typing soon leaves no JSON to edit. Each run ends by undoing everything, so short runs try more.
        constexpr int kStepsOfARun = 50;
        const int steps = qEnvironmentVariable("TRIPTYCH_MONKEY_STEPS", "250").toInt();
        test::LevelsWindow window;
        window.open("a.course", test::contentsOf(test::sourcePath("tests/fuzz/inputs/course/track")));
        test::Monkey monkey(window, qEnvironmentVariable("TRIPTYCH_MONKEY_SEED", "1").toUInt(), isFresh,
                            {window.pathOf("alley.scene")});
        for (int step = 0; step < steps; step += kStepsOfARun)
            QCOMPARE(monkey.run(kStepsOfARun), QString());
        qInfo("%d steps changed a text %d times.", steps, monkey.changes());
        QVERIFY(monkey.changes() > 0);
    }

    void randomPlayLeavesTheModelTrue_data() { test::addLevelRows(); }

    void randomPlayLeavesTheModelTrue() {
        QFETCH(QString, name);
        constexpr int kStepsOfOneVisit = 15;
        const int steps = qEnvironmentVariable("TRIPTYCH_MONKEY_STEPS", "150").toInt();
        test::LevelsWindow window;
        window.openLevel(name);
        Tab* tab = window.tabs().current();
        test::Monkey monkey(window, qEnvironmentVariable("TRIPTYCH_MONKEY_SEED", "1").toUInt(), isFresh,
                            {window.pathOf("pool.map"), window.pathOf("alley.scene")});
        // It soon finds the way out, so it is sent in again and again.
        for (int done = 0; done < steps; done += kStepsOfOneVisit) {
            window.tabs().setCurrentWidget(tab);
            PlayMode::of(window.tabs()).enter(tab->editor());
            QVERIFY(PlayMode::of(window.tabs()).isOn());
            QCOMPARE(monkey.run(kStepsOfOneVisit), QString());
        }
    }
};

TRIPTYCH_TEST(MonkeyTest)

} // namespace triptych

#include "monkey_test.moc"
