#include "core/text/language.h"
#include "core/text/tr.h"
#include "editor/app/games.h"
#include "editor/shell/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using triptych::Tr;
    QApplication application(argc, argv);
    triptych::useEnglishPlurals(&application);
    QApplication::setOrganizationName("triptych");
    QApplication::setApplicationName("triptych");
    QApplication::setApplicationVersion(TRIPTYCH_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("A level editor that plays and judges a level while you draw it."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("Levels to open."), "[FILE...]");
    parser.process(application);

    triptych::MainWindow window(triptych::allGames());
    window.start(parser.positionalArguments());
    return QApplication::exec();
}
