#include "core/text/tr.h"
#include "core/text/user_folders.h"
#include "core/work/machine.h"
#include "editor/app/games.h"
#include "editor/language/languages.h"
#include "editor/play/play_mode.h"
#include "editor/shell/settings/desktop_theme.h"
#include "editor/shell/settings/general_page.h"
#include "editor/shell/window/fault_reporter.h"
#include "editor/shell/window/guarded_application.h"
#include "editor/shell/window/main_window.h"

#include <QCommandLineParser>
#include <QProcess>
#include <clocale>

namespace triptych {
namespace {

/// What the command line asks for.
struct Wish {
    QStringList paths;
    std::optional<QString> fileToPlay;
};

Wish readCommandLine() {
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A level editor that plays and judges a level while you draw it."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("Levels to open, or a folder to open as a project."), "[FILE...]");
    const QCommandLineOption play("play", Tr::tr("Start in play mode, where this file was last played."), "FILE");
    parser.addOption(play);
    parser.process(*qApp);
    return {parser.positionalArguments(), parser.isSet(play) ? std::optional(parser.value(play)) : std::nullopt};
}

/// True if the user wants the editor to start again.
bool runWindow(const Wish& wish) {
    MainWindow window(allGames());
    const FaultReporter reporter(window.tabs());
    followDesktopTheme(window.tabs().preferences());
    const auto start = [&] {
        window.start(wish.paths);
        if (Editor* editor = wish.fileToPlay ? window.tabs().openFile(*wish.fileToPlay) : nullptr)
            PlayMode::of(window.tabs()).enter(*editor, PlayMode::Start::WhereLastPlayed);
    };
    if (const std::optional<Fault> fault = guarded(start))
        reportFault(*fault);
    QApplication::exec();
    return window.wantsRestart();
}

} // namespace
} // namespace triptych

int main(int argc, char** argv) {
    triptych::spareAddressSpace();
    triptych::GuardedApplication application(argc, argv);
    // Qt has just set the C library's locale, in which other libraries would write a comma into their files.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("triptych");
    QApplication::setApplicationName("triptych");
    QApplication::setApplicationVersion(TRIPTYCH_VERSION);
    QApplication::setDesktopFileName(TRIPTYCH_ID);
    triptych::placeSettings();
    triptych::useLanguage(QSettings().value(triptych::kLanguageKey).toString(), &application);

    if (triptych::runWindow(triptych::readCommandLine()))
        return QProcess::startDetached(QApplication::applicationFilePath(), {}) ? 0 : 1;
    return 0;
}
