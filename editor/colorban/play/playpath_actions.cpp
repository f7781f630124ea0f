#include "editor/colorban/play/playpath_actions.h"

#include "core/colorban/authoring/board_tools.h"
#include "core/colorban/gamion/moves.h"
#include "core/colorban/sokoban/pasted_text.h"
#include "core/colorban/writer/note_edits.h"
#include "core/text/tr.h"
#include "editor/colorban/parts/key_choice.h"
#include "editor/colorban/parts/panel.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace triptych::colorban {
namespace {

void saveMoves(PlayDriver& driver) {
    CollectionDocument& document = driver.document();
    const PlayTest& test = driver.test();
    const int number = static_cast<int>(document.map()->playpaths.size());
    const int place = test.place();
    NewPlaypath playpath{.moves = test.movesText(), .counts = test.play().counts()};
    // Counts claim a solution, so a game that is not won has them in its title.
    if (!test.play().isWon())
        playpath = {Tr::tr("Unfinished, %1").arg(countsText(test.play().counts())), playpath.moves};
    document.apply(Tr::tr("Save Playpath"), setPlaypath(document.collection(), document.current(), number, playpath));
    driver.loadPlaypath(number);
    driver.seek(place);
}

void renamePlaypath(QWidget& pane, PlayDriver& driver) {
    CollectionDocument& document = driver.document();
    const int number = driver.playpath();
    const std::shared_ptr<const Map> map = document.collection().sharedMap(document.current());
    const std::optional<QString> title =
        askKey(&pane, Tr::tr("Rename Playpath"), Tr::tr("Title:"), map->playpaths[number].title);
    if (title && document.map() == map.get())
        document.apply(Tr::tr("Rename Playpath"),
                       retitlePlaypath(document.collection(), document.current(), number, *title));
}

void startFromHere(QWidget& pane, PlayDriver& driver) {
    CollectionDocument& document = driver.document();
    const Result<Edits> edits = startFrom(document.snapshot(), document.current(), driver.test().engine());
    driver.clear();
    applyOrTell(&pane, document, Tr::tr("Use Position as Start"), edits);
}

void makeReverse(QWidget& pane, PlayDriver& driver) {
    CollectionDocument& document = driver.document();
    succeeded(&pane, document.rearrange(Tr::tr("Make the Reverse Map"), [&](const CollectionSnapshot& snapshot) {
        return addReverseMap(snapshot, document.current(), driver.test().play());
    }));
}

} // namespace

QList<QAction*> makePlaypathActions(Editor& editor, QWidget& pane, PlayDriver& driver) {
    CollectionDocument& document = driver.document();
    QAction* save = makeAction(&pane,
                               {"play.save", Tr::tr("&Save the Moves as a Playpath"), "save", Qt::Key_S,
                                Tr::tr("Store the moves so far in the map's notes, with their counts.")},
                               [&] { saveMoves(driver); });
    QAction* rename = makeAction(&pane, {"play.rename", Tr::tr("Rename the Playpath…"), "rename"},
                                 [&] { renamePlaypath(pane, driver); });
    QAction* remove = makeAction(&pane, {"play.remove", Tr::tr("&Delete the Playpath"), "delete"}, [&] {
        const int number = driver.playpath();
        driver.clear();
        document.apply(Tr::tr("Delete Playpath"), removePlaypath(document.collection(), document.current(), number));
    });
    QAction* copy = makeAction(&pane, {"play.copy", Tr::tr("&Copy the Moves"), "copy", QKeySequence::Copy}, [&] {
        QGuiApplication::clipboard()->setText(QString::fromLatin1(driver.test().movesText()));
    });
    QAction* paste = makeAction(&pane, {"play.paste", Tr::tr("Paste &Moves"), "paste", QKeySequence::Paste}, [&] {
        if (driver.load(movesIn(QGuiApplication::clipboard()->text().toUtf8())))
            driver.run();
        else
            editor.host().tell(Tr::tr("The clipboard holds no moves for this map."));
    });
    QAction* start = makeAction(&pane, {"play.useAsStart", Tr::tr("&Use This Position as the Start"), "pin"},
                                [&] { startFromHere(pane, driver); });
    QAction* reverse = makeAction(&pane,
                                  {"play.reverse",
                                   Tr::tr("Make the Re&verse Map"),
                                   "repeat",
                                   {},
                                   Tr::tr("From a won position: a map that is played back to the start, by pulling.")},
                                  [&] { makeReverse(pane, driver); });
    const auto enable = [=, &driver, &document] {
        const Map* map = document.map();
        const bool played = driver.test().place() > 0;
        const bool stored = map && driver.playpath() >= 0 && driver.playpath() < std::ssize(map->playpaths);
        save->setEnabled(map && played);
        rename->setEnabled(stored);
        remove->setEnabled(stored);
        copy->setEnabled(played);
        start->setEnabled(map && played && !map->borrowsBoard());
        reverse->setEnabled(map != nullptr);
    };
    QObject::connect(&driver, &PlayDriver::changed, &pane, enable);
    document.onChange(Change::AllButDrags, &pane, enable);
    enable();
    return {save, rename, remove, makeSeparator(&pane), copy, paste, makeSeparator(&pane), start, reverse};
}

} // namespace triptych::colorban
