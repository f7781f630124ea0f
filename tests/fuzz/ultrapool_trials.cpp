#include "core/ultrapool/config/config_checks.h"
#include "core/ultrapool/config/config_edits.h"
#include "core/ultrapool/table/table_checks.h"
#include "core/ultrapool/table/table_edits.h"
#include "core/ultrapool/table/table_rules.h"
#include "tests/fuzz/trial.h"

namespace triptych::fuzz {

using namespace ultrapool;

void tryTable(Trial& trial) {
    tableFormat().recognise({}, trial.text());
    tableRules().fromText(QString::fromUtf8(trial.text().bytes()));
    const SharedTable table = parseTable(trial.text());
    trial.expect(table->bytes == trial.text().bytes(), "the model holds the same bytes");
    const Problems problems = checkTable(table, 2);
    trial.inspect(problems);
    if (table->size().isEmpty())
        return;

    Cells cells = table->layout->cells();
    trial.expect(trial.apply(setCells(*table, cells)) == trial.text(), "writing the same cells changes nothing");
    const auto readsBack = [&](const Edits& edits) {
        const std::optional<Text> edited = trial.apply(edits);
        // In a faulty drawing, a new cell can change which lines are taken for rows.
        return !edited || hasErrors(problems) || parseTable(*edited)->layout->cells() == cells;
    };
    cells[{trial.below(cells.width()), trial.below(cells.height())}] = trial.below(2) == 0 ? kEmpty : ballCode(3);
    trial.expect(readsBack(setCells(*table, cells)), "a drawn cell is read back");
    cells = Cells({1 + trial.below(4), 1 + trial.below(4)}, codeOf(Kind::Bumper));
    if (const Result<Edits> edits = redraw(*table, cells))
        trial.expect(readsBack(*edits), "a resized table is read back");
    table->cellAt(trial.below(trial.text().size() + 1));
}

void tryConfig(Trial& trial) {
    configFormat().recognise({}, trial.text());
    const SharedConfig config = parseConfig(trial.text());
    trial.expect(config->text == trial.text(), "the model holds the same bytes");
    trial.inspect(checkConfig(config, {}, {}));

    if (const std::optional<Text> edited = trial.apply(addTables(*config, {"new.map"}).value()))
        trial.expect(parseConfig(*edited)->tables().size() == config->tables().size() + 1, "a new table is listed");
    if (const std::optional<Text> edited = trial.apply(addEntry(*config, kPlayerKeyword)))
        trial.expect(parseConfig(*edited)->playerCount() == config->playerCount() + 1, "a new player is counted");
    if (const qsizetype tables = std::ssize(config->tables()); tables > 0)
        trial.apply(removeTable(*config, trial.below(tables)));
    if (config->entries.empty())
        return;
    const ultrapool::Entry& entry = config->entries[trial.below(std::ssize(config->entries))];
    trial.apply(removeEntry(*config, entry));
    if (const qsizetype files = std::ssize(fileRolesOf(entry.keyword.text)); files > 0)
        trial.apply(setFile(*config, entry, trial.below(files), "new.bmp").value());
}

} // namespace triptych::fuzz
