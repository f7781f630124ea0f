#include "editor/shell/settings/general_page.h"

#include "editor/language/languages.h"
#include "editor/shell/look/banner.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"
#include "editor/shell/settings/desktop_theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace triptych {
namespace {

/// In the language itself, so that its speakers find it whatever the window speaks.
QString languageName(const QString& code) {
    if (code == kEnglish)
        return "English";
    QString name = QLocale(code).nativeLanguageName();
    name.front() = name.front().toUpper();
    return GeneralPage::tr("%1 (machine-translated)").arg(name);
}

void bindChoice(QComboBox* choice, Preferences& preferences, const QString& key) {
    choice->setCurrentIndex(std::max(0, choice->findData(preferences.value(key))));
    QObject::connect(choice, &QComboBox::currentIndexChanged, &preferences,
                     [choice, &preferences, key] { preferences.setValue(key, choice->currentData()); });
}

} // namespace

void applyChosenTheme(const Preferences& preferences) {
    const QString chosen = preferences.value(kThemeKey, preferences.value(kDesktopThemeKey)).toString();
    applyTheme(chosen == "dark" ? Theme::Dark : chosen == "light" ? Theme::Light : systemTheme());
}

GeneralPage::GeneralPage(Preferences& preferences, QWidget* parent) : QWidget(parent) {
    auto* language = new QComboBox;
    language->addItem(tr("As the system"));
    for (const QString& code : languages())
        language->addItem(languageName(code), code);
    bindChoice(language, preferences, kLanguageKey);

    auto* theme = new QComboBox;
    theme->addItem(tr("As the system"));
    theme->addItem(tr("Light"), "light");
    theme->addItem(tr("Dark"), "dark");
    bindChoice(theme, preferences, kThemeKey);

    auto* notice = new Banner;
    connect(language, &QComboBox::currentIndexChanged, this, [this, notice] {
        notice->present(tr("The language changes at the next start."),
                        {{tr("Restart Now"), [this] { emit restartRequested(); }}});
    });

    auto* form = new QFormLayout(this);
    addField(form, language, "preferences.language", tr("Language"),
             tr("Of menus, problems and messages. The manual is in English."));
    addField(form, theme, "preferences.theme", tr("Theme"), tr("The colours of the window."));
    form->addRow(notice);
}

} // namespace triptych
