#include "editor/commands/run.h"
#include "editor/language/languages.h"

#include <QGuiApplication>
#include <clocale>

#define TRIPTYCH_GAME(name)                                                                                            \
    namespace triptych::name {                                                                                         \
    cli::GameCommands commands();                                                                                      \
    }
#include "games.inc"
#undef TRIPTYCH_GAME

namespace {

triptych::cli::GameCommands allFormats() {
    triptych::cli::GameCommands formats;
#define TRIPTYCH_GAME(name) std::ranges::move(triptych::name::commands(), std::back_inserter(formats));
#include "games.inc"
#undef TRIPTYCH_GAME
    return formats;
}

} // namespace

int main(int argc, char** argv) {
    // Painting text needs a QGuiApplication, and this platform gives one with no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    QGuiApplication application(argc, argv);
    // Qt has just set the C library's locale, in which other libraries would write a comma into their files.
    std::setlocale(LC_NUMERIC, "C");
    // JSON is the same everywhere, the numbers in its messages too.
    const bool json = QGuiApplication::arguments().contains("--json");
    if (json)
        QLocale::setDefault(QLocale::c());
    triptych::useLanguage(json ? triptych::kEnglish : QString(), &application);
    QGuiApplication::setApplicationVersion(TRIPTYCH_VERSION);

    return triptych::cli::run(QGuiApplication::arguments(), allFormats());
}
