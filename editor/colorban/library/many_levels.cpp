#include "editor/colorban/library/many_levels.h"

#include "core/colorban/library/credit_edits.h"
#include "core/colorban/library/level_query.h"
#include "core/colorban/library/tidy.h"
#include "core/text/tr.h"
#include "editor/colorban/library/scope_dialog.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/progress.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace triptych::colorban {
namespace {

constexpr int kLongestPattern = 200;
constexpr int kGreatestFirstNumber = 999'999;

/// Shows the first two new titles and the last.
QString previewOf(const Collection& collection, const std::vector<int>& maps, const Numbering& numbering) {
    const int last = static_cast<int>(maps.size()) - 1;
    const auto titleOf = [&](int nth) {
        return numbering.titleOf(nth, collection.map(maps[nth]).title).simplified().left(50);
    };
    return QStringList{titleOf(0), last > 0 ? titleOf(1) : QString(), last > 1 ? "… " + titleOf(last) : QString()}.join(
        '\n');
}

/// Runs the dialog. Returns false if the user cancels, or if the file was read again meanwhile with other levels.
bool isConfirmed(ScopeDialog& dialog, const CollectionDocument& document) {
    const int count = document.collection().size();
    return dialog.exec() == QDialog::Accepted && document.collection().size() == count;
}

} // namespace

void askAndRenumber(Editor& editor, CollectionDocument& document, const std::vector<int>& selected) {
    const Collection collection = document.collection();
    ScopeDialog dialog(&editor, document, selected, Tr::tr("Renumber Titles"),
                       Tr::tr("The numbers follow the order of the file. In the pattern, # is the number, ### is the "
                              "number with three digits, and * is the old title without its number."));
    auto* pattern = new QLineEdit;
    pattern->setMaxLength(kLongestPattern);
    auto* first = new QSpinBox;
    first->setRange(0, kGreatestFirstNumber);
    first->setValue(1);
    QLabel* preview = quietLabel();
    preview->setWordWrap(false);
    addField(dialog.form(), pattern, "renumber.pattern", Tr::tr("Pattern"), Tr::tr("Such as “Garden #” or “##. *”."));
    addField(dialog.form(), first, "renumber.first", Tr::tr("First number"), Tr::tr("The others count on from it."));
    addField(dialog.form(), preview, "renumber.preview", Tr::tr("Result"), Tr::tr("The first titles, and the last."));
    const auto numbering = [=] { return Numbering{pattern->text(), first->value()}; };
    const auto showPreview = [&] { preview->setText(previewOf(collection, dialog.maps(), numbering())); };
    const auto followScope = [&] {
        if (!pattern->isModified())
            pattern->setText(patternOfTitles(collection, dialog.maps()));
        showPreview();
    };
    QObject::connect(pattern, &QLineEdit::textChanged, preview, showPreview);
    QObject::connect(first, &QSpinBox::valueChanged, preview, showPreview);
    QObject::connect(&dialog, &ScopeDialog::scopeChanged, preview, followScope);
    followScope();
    pattern->setFocus();
    pattern->selectAll();
    if (isConfirmed(dialog, document))
        document.apply(dialog.windowTitle(), renumberTitles(document.collection(), dialog.maps(), numbering()));
}

void askAndSetAuthor(Editor& editor, CollectionDocument& document, const std::vector<int>& selected) {
    ScopeDialog dialog(&editor, document, selected, Tr::tr("Set the Author"),
                       Tr::tr("Each gets this name as its own author, in place of any that it has."));
    auto* author = new QLineEdit(authorOf(document.collection(), dialog.maps().front()));
    addField(dialog.form(), author, "author.name", Tr::tr("Author"), Tr::tr("Leave it empty to take the credit away."));
    author->setFocus();
    author->selectAll();
    if (isConfirmed(dialog, document))
        document.apply(dialog.windowTitle(), setAuthors(document.collection(), dialog.maps(), author->text()));
}

void askAndTidy(Editor& editor, CollectionDocument& document, const std::vector<int>& selected) {
    ScopeDialog dialog(&editor, document, selected, Tr::tr("Tidy"),
                       Tr::tr("This removes the outer walls that touch no floor, and crops what is left. Each level "
                              "plays as before, and its solutions still win."));
    if (!isConfirmed(dialog, document))
        return;
    const CollectionSnapshot snapshot = document.snapshot();
    const auto tidying =
        withProgress(&editor, Tr::tr("Tidying…"), [snapshot, maps = dialog.maps()](const std::stop_token& stop) {
            return tidyMaps(snapshot, maps, stop);
        });
    if (!tidying || !succeeded(&editor, *tidying) || document.text().bytes() != snapshot.collection().text().bytes())
        return;
    const Tidying& done = **tidying;
    document.apply(dialog.windowTitle(), done.edits);
    editor.host().tell(done.maps == 0 ? Tr::tr("There was nothing to tidy.")
                                      : Tr::tr("Tidied %n level(s).", nullptr, done.maps) + ' ' +
                                            Tr::tr("Removed %n wall(s).", nullptr, done.walls));
}

} // namespace triptych::colorban
