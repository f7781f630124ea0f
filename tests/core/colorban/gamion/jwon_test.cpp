#include "core/colorban/jwon/member_edits.h"
#include "tests/support/test.h"

namespace triptych::colorban {

class JwonTest : public QObject {
    Q_OBJECT

    static QByteArray afterSetting(const QByteArray& bytes, const QStringList& path, const QVariant& value) {
        const Text text(bytes);
        return text.edited(jwon::setMember(text, jwon::readEnvelope(bytes), path, jwon::Value::of(value)).value())
            .bytes();
    }
    static QByteArray afterRemoving(const QByteArray& bytes, const QStringList& path) {
        const Text text(bytes);
        return text.edited(jwon::removeMember(text, jwon::readEnvelope(bytes), path)).bytes();
    }

private slots:
    void everyKindOfLineIsRead() {
        const jwon::Envelope envelope = jwon::readEnvelope(
            "free\n/{ ignored\n/, z say \"hi\"\\n\n// note\n\"b\":\n  /\"END\n    one\n  two\n  /END,\n"
            "/\\\nnot json\n/:\n\"a\": [1, true]\n/= z !\n}\nrest");
        QCOMPARE(test::codes(envelope.problems), {});
        QCOMPARE(envelope.top.members().front().key, "z");
        QCOMPARE(envelope.top["z"].text(), "say \"hi\"\n!");
        QCOMPARE(envelope.top["b"].text(), "one\ntwo");
        QCOMPARE(envelope.top.at({"a", "1"}).scalar, true);
        QCOMPARE(envelope.parts.size(), 2U);
    }

    void anErrorHasItsLineAndStopsChanges() {
        const QByteArray bytes = "/{\n\"a\": 1\n\"b\": 2\n/}\n";
        const jwon::Envelope envelope = jwon::readEnvelope(bytes);
        QCOMPARE(Text(bytes).positionOf(envelope.problems.at(0).span.begin).line, 3);
        QCOMPARE(envelope.end(), bytes.size());
        QVERIFY(!jwon::setMember(Text(bytes), envelope, {"a"}, jwon::Value::of(2)));
    }

    void aValueIsReplacedInItsOwnForm() {
        QCOMPARE(afterSetting("/{\n /. a   old\n/}", {"a"}, "x\ny"), "/{\n /. a   x\\ny\n/}");
        QCOMPARE(afterSetting("/{\n/, a old\n\"b\" : 1\n/}", {"a"}, 2), "/{\n\"a\": 2,\n\"b\" : 1\n/}");
    }

    void aNewMemberFollowsItsNeighbour() {
        QCOMPARE(afterSetting("/{\r\n\t/. a b\r\n/}", {"c"}, true), "/{\r\n\t/, a b\r\n\t\"c\": true\r\n/}");
        QCOMPARE(afterSetting("/{\n\"a\": [1]\n/}", {"a", "1"}, 2), "/{\n\"a\": [1, 2]\n/}");
        QCOMPARE(afterSetting("#@#\n", {"a", "b"}, 1), "/{\n    \"a\": {\n        \"b\": 1\n    }\n/}\n\n#@#\n");
    }

    void removingTheLastMemberTakesTheCommaBeforeIt() {
        QCOMPARE(afterRemoving("/{\n/, a b\n\"c\": 1\n/}", {"c"}), "/{\n/. a b\n/}");
        QCOMPARE(afterRemoving("/{\n\"a\": 1,\n// kept\n\"c\": 1\n/}", {"a"}), "/{\n// kept\n\"c\": 1\n/}");
    }
};

TRIPTYCH_TEST(JwonTest)

} // namespace triptych::colorban

#include "jwon_test.moc"
