#include "editor/colorban/commands/commands.h"

#include "core/colorban/gamion/collection.h"

namespace triptych::colorban {

cli::GameCommands commands() {
    return {{gamionFormat(),
             collectionChecker(),
             {
                 infoCommand(),
                 replayCommand(),
                 solveCommand(),
                 shortenCommand(),
                 analyzeCommand(),
                 suggestCommand(),
                 duplicatesCommand(),
                 copyingImages(convertCommand()),
                 generateCommand(),
                 renderCommand(),
                 publishCommand(),
             }}};
}

} // namespace triptych::colorban
