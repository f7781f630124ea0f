#include "core/work/boundary.h"
#include "core/work/machine.h"
#include "editor/commands/run.h"
#include "editor/language/languages.h"

#include <QGuiApplication>
#include <clocale>
#include <cstdio>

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

/// Ends the program with the status of a failure, after an exception on any thread.
[[noreturn]] void endAfter(const triptych::Fault& fault) {
    if (triptych::guarded([&] { std::fprintf(stderr, "triptych-cli: %s\n", qUtf8Printable(fault.message())); }))
        std::fputs("triptych-cli: There is not enough memory.\n", stderr);
    std::_Exit(2);
}

} // namespace

int main(int argc, char** argv) {
    triptych::spareAddressSpace();
    // An exception that the boundary below cannot catch, such as one in a destructor, arrives here.
    std::set_terminate([] { endAfter(triptych::currentFault()); });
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

    int status = 0;
    if (const auto fault =
            triptych::guarded([&] { status = triptych::cli::run(QGuiApplication::arguments(), allFormats()); }))
        endAfter(*fault);
    return status;
}
