#include "editor/colorban/play/playpath_actions.h"

#include "core/colorban/gamion/moves.h"
#include "core/colorban/sokoban/pasted_text.h"
#include "core/colorban/writer/note_edits.h"
#include "core/text/tr.h"
#include "editor/colorban/parts/key_choice.h"
#include "editor/shell/look/actions.h"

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
    document.apply(document.say(Tr::tr("Save Playpath"), Tr::tr("Save Moves")),
                   setPlaypath(document.collection(), document.current(), number, playpath));
    driver.loadPlaypath(number);
    driver.seek(place);
    driver.tell({Tr::tr("The moves have been added. Ctrl+S saves the file."), Tone::Accent});
}

void renamePlaypath(QWidget& pane, PlayDriver& driver) {
    CollectionDocument& document = driver.document();
    const int number = driver.playpath();
    const std::shared_ptr<const Map> map = document.collection().sharedMap(document.current());
    const std::optional<QString> title =
        askKey(&pane, document.say(Tr::tr("Rename Playpath"), Tr::tr("Rename Solution")), Tr::tr("Title:"),
               map->playpaths[number].title);
    if (title && document.map() == map.get())
        document.apply(document.say(Tr::tr("Rename Playpath"), Tr::tr("Rename Solution")),
                       retitlePlaypath(document.collection(), document.current(), number, *title));
}

} // namespace

QList<QAction*> makePlaypathActions(Editor& editor, QWidget& pane, PlayDriver& driver) {
    CollectionDocument& document = driver.document();
    QAction* save = makeAction(
        &pane,
        {"play.save", document.say(Tr::tr("&Save the Moves as a Playpath"), Tr::tr("&Save the Moves in the Level")),
         "save", Qt::Key_S,
         document.say(Tr::tr("Store the moves so far in the map's notes, with their counts."),
                      Tr::tr("Store the moves so far with the level, solved or not."))},
        [&] { saveMoves(driver); });
    QAction* rename = makeAction(
        &pane, {"play.rename", document.say(Tr::tr("Rename the Playpath…"), Tr::tr("Rename the Solution…")), "rename"},
        [&] { renamePlaypath(pane, driver); });
    QAction* remove = makeAction(
        &pane, {"play.remove", document.say(Tr::tr("&Delete the Playpath"), Tr::tr("&Delete the Solution")), "delete"},
        [&] {
            const int number = driver.playpath();
            driver.clear();
            document.apply(document.say(Tr::tr("Delete Playpath"), Tr::tr("Delete Solution")),
                           removePlaypath(document.collection(), document.current(), number));
        });
    QAction* copy = makeAction(&pane, {"play.copy", Tr::tr("&Copy the Moves"), "copy", QKeySequence::Copy}, [&] {
        QGuiApplication::clipboard()->setText(QString::fromLatin1(driver.test().movesText()));
    });
    QAction* paste = makeAction(&pane, {"play.paste", Tr::tr("Paste &Moves"), "paste", QKeySequence::Paste}, [&] {
        if (const Result<QByteArray> text = pastedBytes(QGuiApplication::clipboard()->text()); !text)
            editor.host().tell(text.error());
        else if (driver.load(movesIn(*text)))
            driver.run();
        else
            editor.host().tell(document.say(Tr::tr("The clipboard holds no moves for this map."),
                                            Tr::tr("The clipboard holds no moves for this level.")));
    });
    const auto enable = [=, &driver, &document] {
        const Map* map = document.map();
        const bool played = driver.test().place() > 0;
        const bool stored = map && driver.playpath() >= 0 && driver.playpath() < std::ssize(map->playpaths);
        save->setEnabled(map && played);
        rename->setEnabled(stored);
        remove->setEnabled(stored);
        copy->setEnabled(played);
    };
    QObject::connect(&driver, &PlayDriver::changed, &pane, enable);
    document.onChange(Change::AllButDrags, &pane, enable);
    enable();
    return {save, rename, remove, copy, paste};
}

} // namespace triptych::colorban
