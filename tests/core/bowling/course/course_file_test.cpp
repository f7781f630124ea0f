#include "core/bowling/course/model/course_writer.h"
#include "core/bowling/course/model/options.h"
#include "tests/core/bowling/course/courses.h"
#include "tests/support/test.h"

namespace triptych::bowling {

class CourseFileTest : public QObject {
    Q_OBJECT

    static inline const QByteArray kOdd =
        "{ \"version\":1,\"notes\":{\"by\":[\"A \\\"B\\\"\"]},\r\n\"parts\":[\r\n"
        "\t{\"zone\":7,\"points\":[{\"at\":[0.50,-2e1,0],\"x\":null} ,{\"at\":[0,20.0,0]}],\"kind\":\"track\"},\r\n"
        "\t{\"kind\":\"box\",\"at\":[ 1.0,2 ],\"mine\":[1,{}]}\r\n], \"format\":\"triptych-course\" }";

    static QByteArray changed(const QByteArray& text, const std::function<void(Course&)>& alter) {
        const CourseFile file = CourseFile::parse(Text(text));
        Course wanted = file.course;
        alter(wanted);
        return file.text.edited(changeCourse(file, wanted).value()).bytes();
    }

    static OptionValue otherValue(const OptionSpec& option, const OptionValue& old) {
        switch (option.type) {
        case OptionSpec::Type::Flag: return !std::get<bool>(old);
        case OptionSpec::Type::Text:
        case OptionSpec::Type::File: return QString("a \"ü\"\n\\");
        case OptionSpec::Type::Colour: return Colour(1, 200, 255);
        case OptionSpec::Type::Choice: return static_cast<double>(option.words.size() - 1);
        case OptionSpec::Type::Place:
        case OptionSpec::Type::Pair: return Vec2(1.5, -2);
        case OptionSpec::Type::Vector: return Vec3(0.1, 2, 3);
        default: return option.greatest;
        }
    }

private slots:
    void theLeastFormIsRead() {
        const CourseFile file = CourseFile::parse(Text(courses::kLeast));
        QCOMPARE(test::codes(file.problems), QStringList());
        QCOMPARE(file.course.parts[0].name, "Lane");
        QCOMPARE(file.course.parts[0].rails, 1.5);
        QCOMPARE(file.course.parts[0].points[1].bank, 10);
        QVERIFY(file.course.parts[1].stands);
        QCOMPARE(file.course.parts[2].rows, 4);
    }

    void writingTheSameCourseChangesNothing() {
        QCOMPARE(changed(kOdd, [](Course&) {}), kOdd);
    }

    void aChangeTouchesOnlyItsOwnNumber() {
        QCOMPARE(changed(kOdd, [](Course& course) { course.parts[0].points[0].at.z = 3; }),
                 QByteArray(kOdd).replace("-2e1,0]", "-2e1,3]"));
    }

    void aNewKeyFollowsItsNeighbours() {
        QCOMPARE(changed(kOdd, [](Course& course) { course.parts[1].turn = 90; }),
                 QByteArray(kOdd).replace("[1,{}]", "[1,{}],\"turn\": 90"));
    }

    void aCopyOfAPartKeepsItsUnknownKeys() {
        const QByteArray box = R"({"kind":"box","at":[ 1.0,2 ],"mine":[1,{}]})";
        QCOMPARE(changed(kOdd, [](Course& course) { course.parts.push_back(course.parts[1]); }),
                 QByteArray(kOdd).replace(box, box + ",\r\n\t" + box));
    }

    void aValueLeftToTheProgramLosesItsKey() {
        QCOMPARE(changed(courses::kLeast, [](Course& course) { course.parts[0].points[1].bank.reset(); }),
                 QByteArray(courses::kLeast).replace(", \"bank\": 10", ""));
    }

    void aPartOfAnUnknownKindIsKept() {
        const QByteArray text = courses::textOf(R"({"kind": "fan", "wind": 3}, 7, {"kind": "ball", "at": [0, 0]})");
        QCOMPARE(changed(text, [](Course& course) { course.parts[2].at.x = 4; }),
                 QByteArray(text).replace("[0, 0]", "[4, 0]"));
    }

    void eachOptionOfEachKindIsReadBack() {
        for (int number = 0; number < static_cast<int>(PartKind::Unknown); ++number) {
            Course course;
            Part& part = course.parts.emplace_back(Part::standard(static_cast<PartKind>(number)));
            for (const Option<Part>& option : optionsOf(part.kind))
                option.set(part, otherValue(option, option.get(part)));
            part.points.resize(part.hasPoints() ? 3 : 0);
            if (part.terrain) {
                part.terrain->heights[40] = -1.25;
                part.terrain->paint[41] = Colour(9, 8, 7);
            }
            const CourseFile file = CourseFile::parse(Text(writeCourse(course)));
            QCOMPARE(test::codes(file.problems), QStringList());
            QVERIFY2(file.course == course, qPrintable(wordOf(part.kind)));
        }
    }

    void aFaultIsNamedAtItsPlace_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QByteArray>("at");
        const auto row = [](const char* name, const QByteArray& text, const char* code, const char* at) {
            QTest::newRow(name) << text << code << QByteArray(at);
        };
        row("no comma", courses::textOf(R"({"kind": "ball" "at": [0, 0]})"), "not-json", "\"at\"");
        row("other JSON", R"({"format": "other"})", "not-a-course", "\"other\"");
        row("newer", R"({"format": "triptych-course", "version": 2, "parts": []})", "newer-version", "2");
        row("kind", courses::textOf(R"({"kind": "fan"})"), "unknown-kind", "\"fan\"");
        row("no place", courses::textOf(R"({"kind": "box"})"), "missing-key", "{\"kind\"");
        row("a word", courses::textOf(R"({"kind": "ball", "at": [0, "x"]})"), "bad-value", "[0, ");
        row("too far", courses::textOf(R"({"kind": "ball", "at": [0, 1e9]})"), "bad-value", "[0, ");
        row("half a row", courses::textOf(R"({"kind": "rack", "at": [0, 0], "rows": 2.5})"), "bad-value", "2.5");
        row("colour", courses::textOf(R"({"kind": "box", "at": [0, 0], "colour": "orange"})"), "bad-value", "\"or");
        row("one point", courses::textOf(R"({"kind": "track", "points": [{"at": [0, 0]}]})"), "too-few-points",
            "[{\"at");
        row("ragged", courses::textOf(R"({"kind": "landscape", "at": [0, 0], "heights": [[1, 2], [3]]})"), "bad-value",
            "[3]");
    }

    void aFaultIsNamedAtItsPlace() {
        QFETCH(QByteArray, text);
        QFETCH(QString, code);
        QFETCH(QByteArray, at);
        const Problems problems = CourseFile::parse(Text(text)).problems;
        QCOMPARE(test::codes(problems), QStringList{code});
        QCOMPARE(text.mid(problems[0].span.begin, at.size()), at);
    }

    void aNewerCourseIsNeverWritten() {
        const CourseFile file =
            CourseFile::parse(Text(QByteArray(courses::kLeast).replace("\"version\": 1", "\"version\": 2")));
        QVERIFY(!changeCourse(file, {}));
    }

    void anEditPastALimitIsRefused() {
        const CourseFile file = CourseFile::parse(Text(courses::kLeast));
        Course wanted = file.course;
        wanted.parts[0].points.resize(kMostPoints);
        QVERIFY(changeCourse(file, wanted));
        wanted.parts[0].points.emplace_back();
        QVERIFY(changeCourse(file, wanted).error().contains("500"));
    }
};

TRIPTYCH_TEST(CourseFileTest)

} // namespace triptych::bowling

#include "course_file_test.moc"
