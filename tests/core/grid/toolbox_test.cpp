#include "core/grid/toolbox.h"
#include "tests/support/test.h"

namespace triptych {

class ToolboxTest : public QObject {
    Q_OBJECT

    /// Cells are letters, and rows are parted by |. Each mirror image draws the next letter.
    class Letters : public CellRules {
    public:
        CellCode empty() const override { return '.'; }
        CellCode mirrored(CellCode brush, int nth) const override { return brush + nth; }
        CellCode erased(CellCode cell) const override { return cell > 'a' ? cell - 1 : '.'; }

        QString toText(const Cells& cells) const override {
            QString text;
            forEachPoint(cells.bounds(), [&](QPoint cell) {
                text += QString(cell.x() == 0 && cell.y() > 0 ? "|" : "") + QChar(cells[cell]);
            });
            return text;
        }

        std::optional<Cells> fromText(const QString& text) const override {
            const QStringList rows = text.split('|');
            Cells cells(QSize(rows[0].size(), rows.size()));
            forEachPoint(cells.bounds(), [&](QPoint cell) { cells[cell] = rows[cell.y()][cell.x()].unicode(); });
            return cells;
        }
    };

    GridState gridState(const QString& text, QRect selected = {}) const {
        const Cells cells = *m_rules.fromText(text);
        return {cells, selected.isNull() ? Selection() : Selection(selected), cells.bounds()};
    }

    GridState dragged(const Toolbox& toolbox, const GridState& base, const Press& press,
                      const Points& onward = {}) const {
        const std::unique_ptr<Drag> drag = toolbox.begin(base, press, m_rules);
        GridState result = drag->update(press.cell);
        for (const QPoint cell : onward)
            result = drag->update(cell);
        return result;
    }

    QString drawn(const Toolbox& toolbox, const QString& base, const Press& press, const Points& onward = {}) const {
        return m_rules.toText(dragged(toolbox, gridState(base), press, onward).cells);
    }

    Ink stampOf(const QString& text) const {
        return {.stamp = std::make_shared<Stamp>(Stamp::of(*m_rules.fromText(text)))};
    }

    Letters m_rules;

private slots:
    void aBrushFillsTheGapBetweenSamples() {
        QCOMPARE(drawn({Tool::Brush, {'a'}}, "....|....", {{0, 0}}, {{3, 0}, {3, 9}}), "aaaa|...a");
    }

    void aLineFollowsThePointerAndLeavesNoTrail() {
        QCOMPARE(drawn({Tool::Line, {'a'}}, "...|...|...", {{0, 0}}, {{2, 0}, {2, 2}}), "a..|.a.|..a");
    }

    void aRectangleIsFilledOrWithShiftOutlined() {
        QCOMPARE(drawn({Tool::Rectangle, {'a'}}, "...|...|...", {{2, 2}}, {{1, -5}}), ".aa|.aa|.aa");
        QCOMPARE(drawn({Tool::Rectangle, {'a'}}, "...|...|...", {{0, 0}, false, Qt::ShiftModifier}, {{2, 2}}),
                 "aaa|a.a|aaa");
    }

    void aRectangleOutsideDrawsNothing() {
        QCOMPARE(drawn({Tool::Rectangle, {'a'}}, "..|..", {{5, 0}}, {{7, 1}}), "..|..");
    }

    void aFillStopsAtCorners() { QCOMPARE(drawn({Tool::Fill, {'a'}}, "..x|.x.|x..", {{0, 0}}), "aax|ax.|x.."); }

    void theRightButtonErasesEachCellOnce() {
        QCOMPARE(drawn({Tool::Brush, {'a'}}, "ccc", {{0, 0}, true}, {{1, 0}, {0, 0}}), "bbc");
    }

    void mirrorsDrawTheirOwnBrush() {
        QCOMPARE(drawn({Tool::Brush, {.brush = 'a', .symmetry = {true, true}}}, "...|...|...", {{0, 0}}),
                 "a.b|...|c.d");
        QCOMPARE(drawn({Tool::Brush, {.brush = 'a', .symmetry = {false, true}}}, "...|...|...", {{0, 0}}, {{0, 1}}),
                 "a..|a..|b..");
    }

    void aQuarterTurnLeavesOutWhatFallsOffAnOblong() {
        const Toolbox turning{Tool::Brush, {.brush = 'a', .symmetry = {.turn = Symmetry::Turn::Quarter}}};
        QCOMPARE(drawn(turning, ".....|.....|.....", {{1, 0}}), ".a.a.|.....|.a.a.");
        QCOMPARE(drawn(turning, ".....|.....|.....", {{0, 0}}), "a....|.....|....a");
    }

    void aPressOnAnObjectTakesAllOfIt() {
        const QRect object(0, 0, 2, 1);
        QCOMPARE(dragged({Tool::Select}, gridState("aa.b"), {.cell = {1, 0}, .object = object}).selection.bounds(),
                 object);
        QCOMPARE(drawn({Tool::Select}, "aa.b", {.cell = {1, 0}, .object = object}, {{2, 0}}), ".aab");
        const Press adding{.cell = {1, 0}, .modifiers = Qt::ShiftModifier, .object = object};
        QCOMPARE(dragged({Tool::Select}, gridState("aa.b", {3, 0, 1, 1}), adding).selection.points().size(), 3U);
    }

    void aStretchedObjectStaysInsideAndKeepsACell() {
        const std::unique_ptr<Drag> drag =
            stretchDrag(gridState(".aa.|....", {1, 0, 2, 1}), {}, Qt::RightEdge | Qt::BottomEdge, m_rules);
        QCOMPARE(m_rules.toText(drag->update({9, 9}).cells), ".aaa|.aaa");
        QCOMPARE(m_rules.toText(drag->update({-9, -9}).cells), ".a..|....");
    }

    void aDraggedStampDoesNotSmear() {
        QCOMPARE(drawn({Tool::Brush, stampOf("ab")}, ".....", {{0, 0}}, {{3, 0}}), "abab.");
    }

    void aStampFillsAsAPattern() { QCOMPARE(drawn({Tool::Fill, stampOf("ab")}, "...|.x.", {{0, 0}}), "aba|axa"); }

    void shiftAddsAndControlSubtracts() {
        const Toolbox select{Tool::Select};
        GridState state = dragged(select, gridState("...|..."), {{0, 0}}, {{1, 1}});
        state = dragged(select, state, {{2, 0}, false, Qt::ShiftModifier});
        state = dragged(select, state, {{0, 0}, false, Qt::ControlModifier}, {{0, 1}});
        QCOMPARE(state.selection.points(), (Points{{1, 0}, {2, 0}, {1, 1}}));
    }

    void selectSameFindsCellsThatDoNotTouch() {
        QCOMPARE(dragged({Tool::SelectSame}, gridState("a.a|.b."), {{0, 0}}).selection.points(),
                 (Points{{0, 0}, {2, 0}}));
    }

    void aSelectionMovesButNotOverTheEdge() {
        const GridState moved = dragged({Tool::Select}, gridState("ab..|...x", {0, 0, 2, 1}), {{0, 0}}, {{9, 1}});
        QCOMPARE(m_rules.toText(moved.cells), "....|..ab");
        QCOMPARE(moved.selection.bounds(), QRect(2, 1, 2, 1));
    }

    void fourTurnsOfASelectionEndWhereTheyBegan() {
        const GridState start = gridState(".....|.ab..|.cd..|.ef..|.....", {1, 1, 2, 3});
        GridState state = withSelectionTransformed(start, Transform::TurnClockwise, m_rules);
        QCOMPARE(m_rules.toText(state.cells), ".....|.eca.|.fdb.|.....|.....");
        for (int turn = 0; turn < 3; ++turn)
            state = withSelectionTransformed(state, Transform::TurnClockwise, m_rules);
        QVERIFY(state.cells == start.cells);
    }

    void anEdgeDragsBetweenOneCellAndTheLimit() {
        const std::unique_ptr<Drag> drag = resizeDrag(gridState("ab|cd"), {}, Qt::LeftEdge | Qt::BottomEdge, m_rules);
        QCOMPARE(m_rules.toText(drag->update({-1, 1}).cells), ".ab|.cd|...");
        QCOMPARE(m_rules.toText(drag->update({9, -9}).cells), "b");
        QCOMPARE(drag->update({-5000, 0}).cells.width(), 1024);
    }
};

TRIPTYCH_TEST(ToolboxTest)

} // namespace triptych

#include "toolbox_test.moc"
