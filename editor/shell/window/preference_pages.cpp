#include "editor/shell/window/preference_pages.h"

#include "core/text/tr.h"
#include "editor/shell/settings/general_page.h"
#include "editor/shell/settings/keys_page.h"
#include "editor/shell/settings/preferences_dialog.h"
#include "editor/shell/window/loading.h"
#include "editor/shell/window/tabs.h"

namespace triptych {

KeyedActions allKeyedActions(Tabs& tabs) {
    KeyedActions all = keyedActionsOf(*tabs.widget(), Tr::tr("Everywhere"), {}, false);
    // Actions are made beside what they do, so an editor of an empty file is made to ask it for them.
    for (const DocumentKind* kind : kindsOf(tabs.games())) {
        DocumentSetup setup;
        setup.workspace = &tabs.workspace();
        setup.format = kind->format;
        const std::unique_ptr<Document> document = kind->prepare(Text())(std::move(setup));
        const std::unique_ptr<Editor> editor(kind->makeEditor(*document, tabs));
        std::ranges::move(keyedActionsOf(*editor, kind->format.name, kind->format.id + '/', true),
                          std::back_inserter(all));
    }
    return all;
}

void showPreferences(Tabs& tabs, PreferencesPage first) {
    auto* dialog = new PreferencesDialog(tabs.widget());
    dialog->addPage(Tr::tr("General"), [&tabs, dialog](QWidget* parent) {
        auto* page = new GeneralPage(tabs.preferences(), parent);
        QObject::connect(page, &GeneralPage::restartRequested, dialog, &QDialog::accept);
        QObject::connect(page, &GeneralPage::restartRequested, &tabs, &Tabs::restartRequested, Qt::QueuedConnection);
        return page;
    });
    const int keys = dialog->addPage(Tr::tr("Keys"),
                                     [&tabs](QWidget* parent) { return new KeysPage(allKeyedActions(tabs), parent); });
    for (const Game& game : tabs.games()) {
        if (game.preferencesPage)
            dialog->addPage(game.name, game.preferencesPage);
    }
    if (first == PreferencesPage::Keys)
        dialog->showPage(keys);
    dialog->open();
}

} // namespace triptych
