#include "editor/shell/document/document.h"
#include "tests/support/test.h"

namespace triptych {

/// Its model is the length of its text. It runs out of memory on a text with an exclamation mark.
class CountingDocument : public Document {
public:
    explicit CountingDocument(Workspace& workspace) : Document({&workspace, {}, {Text("abc")}}) {}

    qsizetype length = 3;
    int selected = 0;

protected:
    Change reparse(const Text& text, const UndoStep& step) override {
        if (text.bytes().contains('!'))
            throw std::bad_alloc();
        length = text.size();
        if (!step.selection.has_value())
            return {};
        selected = std::any_cast<int>(step.selection);
        return {Change::Selection};
    }

    Checker checker() const override {
        return [isTooLong = length > 10](const std::stop_token&) {
            return isTooLong ? throw std::bad_alloc() : Problems();
        };
    }
};

namespace {

UndoStep typing(const QByteArray& text, int selection) {
    return {.name = "Type", .edits = {{Span::at(0), text}}, .selection = selection};
}

} // namespace

class TransactionTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setFaultHandler({}); }

    void oneEventFollowsTheWholeChange() {
        Workspace workspace;
        CountingDocument document(workspace);
        QStringList heard;
        document.onChange(Change::AllButDrags, this, [&](const Change& change) {
            heard << QString("%1 to %2, model %3, selected %4%5")
                         .arg(change.before.bytes(), document.text().bytes())
                         .arg(document.length)
                         .arg(document.selected)
                         .arg(change.has(Change::Selection) ? " anew" : "");
        });
        document.onChange(Change::Path, this, [&] { heard << "moved"; });
        document.apply(typing("xy", 2));
        document.undoStack().undo();
        QCOMPARE(heard, QStringList({"abc to xyabc, model 5, selected 2 anew", "xyabc to abc, model 3, selected 2"}));
    }

    void aFaultInTheParserChangesNothing() {
        Workspace workspace;
        CountingDocument document(workspace);
        int events = 0;
        document.onChange(Change::AllButDrags, this, [&] { ++events; });
        QVERIFY(guarded([&] { document.apply(typing("!", 1)); }));
        QCOMPARE(document.text().bytes(), "abc");
        QCOMPARE(document.length, 3);
        QCOMPARE(document.selected, 0);
        QCOMPARE(document.undoStack().count(), 0);
        QCOMPARE(events, 0);
    }

    void aFaultInOneViewSparesTheOthersAndTheUndoStack() {
        QStringList heard;
        setFaultHandler([&](const Fault& fault) { heard << fault.detail; });
        Workspace workspace;
        CountingDocument document(workspace);
        document.onChange(Change::Text, this, [] { throw std::logic_error("first view"); });
        document.onChange(Change::Text, this, [&] { heard << "second view"; });
        document.apply(typing("x", 1));
        QCOMPARE(heard, QStringList({"first view", "second view"}));
        document.undoStack().undo();
        QCOMPARE(document.text().bytes(), "abc");
    }

    void eachJudgeKeepsItsOwnFindings() {
        Workspace workspace;
        CountingDocument document(workspace);
        QTRY_VERIFY(document.problemsAreCurrent());
        const QObject other;
        document.setFindings(this, {warning("mine", {}, {})});
        document.setFindings(&other, {warning("other", {}, {})});
        QCOMPARE(document.problems().size(), 2U);
        document.setFindings(this, {});
        QCOMPARE(test::codes(document.problems()), QStringList{"other"});
    }

    void aCheckThatRunsOutOfMemorySaysSo() {
        Workspace workspace;
        CountingDocument document(workspace);
        document.apply(typing("a longer text", 0));
        QTRY_VERIFY(document.problemsAreCurrent());
        QCOMPARE(test::codes(document.problems()), QStringList{"not-checked"});
    }
};

TRIPTYCH_TEST(TransactionTest)

} // namespace triptych

#include "transaction_test.moc"
