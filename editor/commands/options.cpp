#include "editor/commands/options.h"

#include "core/text/tr.h"

namespace triptych::cli {
namespace {

struct CommandHelp {
    QString name;
    QString operands;
    QString purpose;
};

std::vector<CommandHelp> commandHelp() {
    return {
        {"check", "PATH...", Tr::tr("List the problems of files, and of the levels in folders.")},
        {"info", "FILE", Tr::tr("Say what a file holds.")},
        {"replay", "FILE", Tr::tr("Replay the playpaths of a collection.")},
        {"solve", "FILE", Tr::tr("Find out whether the maps of a collection can be won, and how.")},
        {"convert", "IN OUT", Tr::tr("Write a file in another format.")},
        {"render", "FILE -o PNG", Tr::tr("Draw a level.")},
        {"simulate", "FILE", Tr::tr("Play one shot or throw until all is still.")},
        {"analyze", "FILE", Tr::tr("Judge a table or a scene by playing it many times.")},
    };
}

QList<QCommandLineOption> allOptions() {
    return {
        {{"h", "help"}, Tr::tr("Show this help.")},
        {"version", Tr::tr("Show the version.")},
        {"json", Tr::tr("Answer with one JSON object.")},
        {"format", Tr::tr("Read the file as this format."), "FORMAT"},
        {"encoding", Tr::tr("Read a file that has no byte-order mark in this encoding, not UTF-8."), "NAME"},
        {"map", Tr::tr("Take one map of a collection: its number, from 1, or its key."), "MAP"},
        {"game", Tr::tr("Play a collection in this album or game."), "KEY"},
        {"root", Tr::tr("Colorban's data folder: the one that holds “def”."), "DIR"},
        {"moves", Tr::tr("replay: these moves, in place of the stored ones."), "TEXT"},
        {"optimal", Tr::tr("solve: prove the solution shortest in “moves” or in “pushes”."), "WHAT"},
        {"memory", Tr::tr("solve: give up on a map at this many megabytes."), "MB"},
        {"write", Tr::tr("solve: store the solutions in the file.")},
        {"to", Tr::tr("convert: the format to write, where OUT's ending does not say."), "FORMAT"},
        {"lossy", Tr::tr("convert: leave out what the new format cannot hold.")},
        {"up", Tr::tr("convert: the axis that is up in a modeller's file."), "y|z"},
        {"scale", Tr::tr("convert: multiply a mesh's coordinates by this."), "FACTOR"},
        {{"o", "output"}, Tr::tr("render: the image to write."), "PNG"},
        {"size", Tr::tr("render: the size of the image, in pixels."), "WxH"},
        {"view", Tr::tr("render: show all of a scene, or what the player sees."), "overview|game"},
        {"sprites", Tr::tr("render: draw a table with the images of the config beside it.")},
        {"dress", Tr::tr("render: draw a map in this dress."), "KEY"},
        {"sheet", Tr::tr("render: draw all maps of a collection side by side.")},
        {"ball", Tr::tr("simulate: the cell of the ball to shoot."), "X,Y"},
        {"velocity", Tr::tr("simulate: the speed that the ball starts with."), "VX,VY"},
        {"seconds", Tr::tr("simulate: stop after this time."), "S"},
        {"seed", Tr::tr("analyze: the seed of its random choices."), "N"},
        {"games", Tr::tr("analyze: how many games to play on a table."), "N"},
        {"throws", Tr::tr("analyze: how many first throws to try in a scene."), "N"},
        {"time-limit", Tr::tr("Stop searching after this time."), "SECONDS"},
        {"threads", Tr::tr("How many threads to search with."), "N"},
        {"physics", Tr::tr("A JSON file of physics constants to use."), "FILE"},
    };
}

} // namespace

bool takesValue(const QString& option) {
    return std::ranges::any_of(allOptions(), [&](const QCommandLineOption& known) {
        return known.names().contains(option) && !known.valueName().isEmpty();
    });
}

QStringList commandNames() {
    QStringList names;
    for (const CommandHelp& command : commandHelp())
        names << command.name;
    return names;
}

void describeCommandLine(QCommandLineParser& parser) {
    QString description = Tr::tr("Checks, converts, draws and plays levels. The commands:") + '\n';
    for (const CommandHelp& command : commandHelp())
        description += "\n  " + QString(command.name + ' ' + command.operands).leftJustified(22) + command.purpose;
    parser.setApplicationDescription(description);
    parser.addPositionalArgument("COMMAND", Tr::tr("One of the commands above."));
    parser.addPositionalArgument("FILE", Tr::tr("The level. Its format is told from its content and its name."));
    parser.addOptions(allOptions());
}

} // namespace triptych::cli
