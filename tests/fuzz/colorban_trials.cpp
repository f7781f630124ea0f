#include "core/colorban/checks/checks.h"
#include "core/colorban/convert/convert.h"
#include "core/colorban/gamion/board_reader.h"
#include "core/colorban/jwon/member_edits.h"
#include "core/colorban/writer/board_edits.h"
#include "core/colorban/writer/note_edits.h"
#include "tests/core/colorban/fixtures.h"
#include "tests/fuzz/trial.h"

namespace triptych::fuzz {

using namespace colorban;

namespace {

void tryEnvelopeEdits(Trial& trial, const jwon::Envelope& envelope) {
    QStringList path{"credits", "title"};
    if (const std::vector<jwon::Value>& members = envelope.top.members(); !members.empty())
        path = {members[trial.below(std::ssize(members))].key};
    trial.apply(jwon::removeMember(trial.text(), envelope, path));
    const QString value = "a\n/}\n:::map";
    const Result<Edits> edits = jwon::setMember(trial.text(), envelope, path, jwon::Value::of(value));
    if (const std::optional<Text> edited = edits ? trial.apply(*edits) : std::nullopt)
        trial.expect(jwon::readEnvelope(edited->bytes()).top.at(path).text() == value, "a set member is read back");
}

void tryMapEdits(Trial& trial, const Collection& collection, int index, bool sound) {
    const QString title = "a\n:::map\n#@$.#";
    if (const std::optional<Text> edited = trial.apply(setCredit(collection, index, "title", title)); edited && sound) {
        const Collection after(*edited);
        trial.expect(after.size() == collection.size() && after.map(index).title.simplified() == title.simplified(),
                     "a title stays text");
    }
    Board board = readBoard(collection.map(index)).board;
    if (board.cells.isEmpty())
        return;
    board.cells[{trial.below(board.cells.width()), trial.below(board.cells.height())}] =
        Cell().with(Breed::of(Race::Box, trial.below(2)));
    if (const Result<BoardChange> change = setBoard(collection, index, board))
        trial.apply(change->edits);
}

} // namespace

void tryGamion(Trial& trial) {
    gamionFormat().recognise({}, trial.text());
    if (looksLikeSlc(trial.text().bytes())) {
        check(CollectionSnapshot(Collection(Text(importSlc(readSlc({trial.text()}))))));
        return;
    }
    const Collection collection(trial.text());
    QByteArray joined = trial.text().slice({0, collection.header().size});
    for (int index = 0; index < collection.size(); ++index)
        joined += collection.map(index).bytes;
    trial.expect(joined == trial.text().bytes(), "the header and the maps hold the same bytes");

    const Edits typed = trial.typing();
    trial.expect(fixtures::haveSameParts(collection.edited(typed), Collection(trial.text().edited(typed))),
                 "reading what was touched equals a fresh parse");

    // The checks replay each playpath.
    const CollectionSnapshot snapshot(collection);
    const Problems problems = check(snapshot);
    trial.inspect(problems);
    tryEnvelopeEdits(trial, *collection.envelope());
    if (collection.size() == 0)
        return;
    const int index = trial.below(collection.size());
    tryMapEdits(trial, collection, index, !hasErrors(problems));
    const auto format = static_cast<ExportFormat>(trial.below(4));
    if (const Result<Exported> exported = exportMaps(snapshot, {index}, format);
        exported && format == ExportFormat::Slc)
        trial.expect(readSlc({Text(exported->bytes)}).faults.empty(), "an exported SLC file can be read");
}

} // namespace triptych::fuzz
