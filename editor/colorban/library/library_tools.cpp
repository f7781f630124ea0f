#include "editor/colorban/library/library_tools.h"

#include "core/colorban/library/level_text.h"
#include "core/text/tr.h"
#include "editor/colorban/library/duplicate_note.h"
#include "editor/colorban/library/duplicates_dialog.h"
#include "editor/colorban/library/many_files.h"
#include "editor/colorban/library/many_levels.h"
#include "editor/shell/look/actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace triptych::colorban {
namespace {

QList<QAction*> makeOrganisingActions(Editor& editor, CollectionDocument& document, MapList& list) {
    const auto onSelected = [&](const ActionSpec& spec, auto* command) {
        return makeAction(&editor, spec, [&, command] {
            document.finishInput();
            command(editor, document, list.selectedMaps());
        });
    };
    return {onSelected({"library.renumber", Tr::tr("&Renumber Titles…")}, askAndRenumber),
            onSelected({"library.author", Tr::tr("Set the &Author…")}, askAndSetAuthor),
            onSelected(
                {"library.tidy", Tr::tr("&Tidy…"), "crop", {}, Tr::tr("Crop, and remove the walls that do nothing.")},
                askAndTidy),
            onSelected({"library.split", Tr::tr("&Split the Collection…"), "cut"}, askAndSplit)};
}

QList<QAction*> makeCopyActions(Editor& editor, PlayDriver& driver) {
    const auto copyAs = [&](const ActionSpec& spec, LevelTextForm form) {
        return makeAction(&editor, spec, [&, form] {
            CollectionDocument& document = driver.document();
            document.finishInput();
            const Result<QString> text = levelText(document.snapshot(), document.current(), form, driver.playpath());
            if (text)
                QGuiApplication::clipboard()->setText(*text);
            editor.host().tell(text ? Tr::tr("It is on the clipboard, as text.") : text.error());
        });
    };
    QList<QAction*> actions{
        copyAs({"copy.text", Tr::tr("Copy as Te&xt"), {}, {}, Tr::tr("The board, its title and its author.")},
               LevelTextForm::Bare),
        copyAs({"copy.solved",
                Tr::tr("Copy as Text with the Solutio&n"),
                {},
                {},
                Tr::tr("The chosen solution, or else the shortest.")},
               LevelTextForm::WithSolution)};
    if (driver.document().isSokoban())
        actions << copyAs({"copy.runLength",
                           Tr::tr("Copy as Run-&Length Text"),
                           {},
                           {},
                           Tr::tr("The board on one line, such as 5#|#@$.#|5#.")},
                          LevelTextForm::RunLength);
    return actions;
}

} // namespace

void addLibraryTools(Editor& editor, QMenu& menu, MapList& list, PlayDriver& driver, QWidget& canvas) {
    CollectionDocument& document = driver.document();
    auto* note = new DuplicateNote(editor, document, list.survey(), canvas);
    const QList<QAction*> organising = makeOrganisingActions(editor, document, list);
    const QList<QAction*> copying = makeCopyActions(editor, driver);
    QMenu* organise = menu.addMenu(Tr::tr("Organ&ise"));
    organise->setObjectName("menu.organise");
    organise->addActions(organising);
    organise->addAction(makeAction(&editor, {"library.merge", Tr::tr("&Merge Other Collections into This…"), "import"},
                                   [&] { askAndMerge(editor, document); }));
    organise->insertSeparator(organising.back());
    menu.addAction(makeAction(&editor,
                              {"library.duplicates",
                               Tr::tr("Find Duplicates…"),
                               {},
                               {},
                               Tr::tr("In this file, and in the project's folder.")},
                              [&, note] {
                                  document.finishInput();
                                  DuplicatesDialog::runFor(editor, document, note->index());
                              }));
    menu.addSeparator();
    editor.addToMenu(Editor::Shared::Edit, copying);
    list.addToContextMenu(QList{makeSeparator(&list)} + copying + QList{makeSeparator(&list), organise->menuAction()});

    const auto enable = [&document, actions = organising + copying] {
        for (QAction* action : actions)
            action->setEnabled(document.map() != nullptr);
    };
    document.onChange(Change::AllButDrags, &editor, enable);
    enable();
}

} // namespace triptych::colorban
