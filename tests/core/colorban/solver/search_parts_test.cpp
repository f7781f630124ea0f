#include "core/colorban/solver/search/assignment.h"
#include "core/colorban/solver/search/position_table.h"
#include "tests/support/test.h"

#include <QRandomGenerator>
#include <numeric>

namespace triptych::colorban::solver {

class SearchPartsTest : public QObject {
    Q_OBJECT

    static constexpr int kRows = 5;
    using Row = std::array<Assignment::Cost, kRows>;

    static std::int64_t cheapestOfAllPairings(const std::array<const Row*, kRows>& rows) {
        std::array<int, kRows> columns{};
        std::iota(columns.begin(), columns.end(), 0);
        std::int64_t least = std::numeric_limits<std::int64_t>::max();
        do {
            std::int64_t total = 0;
            for (int row = 0; row < kRows; ++row)
                total += (*rows[row])[columns[row]];
            least = std::min(least, total);
        } while (std::ranges::next_permutation(columns).found);
        return least;
    }

private slots:
    void assignmentStaysCheapestAsRowsChange() {
        QRandomGenerator random(3);
        std::array<Row, 40> stock{};
        for (Row& row : stock)
            std::ranges::generate(row, [&] { return random.bounded(5) == 0 ? 0xFFFF : random.bounded(20); });
        WorkMeter meter;
        Assignment assignment(kRows);
        std::array<const Row*, kRows> rows{};
        for (int round = 0; round < 500; ++round) {
            for (int row = 0; row < kRows; ++row) {
                if (round == 0 || random.bounded(3) == 0)
                    rows[row] = &stock[random.bounded(int(stock.size()))];
                assignment.setRow(row, rows[row]->data());
            }
            QCOMPARE(assignment.solve(meter), cheapestOfAllPairings(rows));
        }
    }

    void tableKeepsItsNumbersAsItGrows() {
        constexpr NodeId kKeys = 20'000;
        PositionTable table(2);
        for (NodeId id = 0; id < kKeys; ++id)
            QVERIFY(table.insert(std::array<Word, 2>{id % 7, id}).isNew);
        for (NodeId id = 0; id < kKeys; ++id) {
            const std::array<Word, 2> key{id % 7, id};
            QCOMPARE(table.find(key), id);
            QVERIFY(!table.insert(key).isNew);
            QVERIFY(std::ranges::equal(table.key(id), key));
        }
        QVERIFY(!table.find(std::array<Word, 2>{1, 0}));
    }
};

TRIPTYCH_TEST(SearchPartsTest)

} // namespace triptych::colorban::solver

#include "search_parts_test.moc"
