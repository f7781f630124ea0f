#include "core/colorban/rules/floor_plan.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/support/test.h"

namespace triptych::colorban {

class FloorPlanTest : public QObject {
    Q_OBJECT

private slots:
    void tellsTheFloorFromTheOutside_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QByteArray>("plan");
        const auto row = [](const char* name, const QByteArray& rows, const QByteArray& plan) {
            QTest::newRow(name) << rows << plan;
        };
        row("a bay between two walls", "### ###/# ### #/#@ $ .#/#######", "###-###/#f###f#/#fffff#/#######");
        row("a hollow", "#######/#@$.# #/#######", "#######/#fff#-#/#######");
        row("an ornament", "*#####/##@$.#/ #####", "-#####/##fff#/-#####");
        row("a box on a goal for a wall", " #####/ #@$.*/######", "-#####/-#ffff/######");
        row("a room with no player yet", " ####/##  #/#####", "-####/##ff#/#####");
        row("a gap", "  ## ##/  #@$.#/  #####", "--##f##/--#fff#/--#####");
    }

    void tellsTheFloorFromTheOutside() {
        QFETCH(QByteArray, rows);
        QFETCH(QByteArray, plan);
        const Grid<Plot> found = floorPlanOf(fixtures::boardAt(fixtures::parsed(rows.replace('/', '\n'))).cells);
        QByteArrayList lines(found.height());
        forEachPoint(found.bounds(), [&](QPoint point) { lines[point.y()] += "-f#"[static_cast<int>(found[point])]; });
        QCOMPARE(lines.join('/'), plan);
    }
};

TRIPTYCH_TEST(FloorPlanTest)

} // namespace triptych::colorban

#include "floor_plan_test.moc"
