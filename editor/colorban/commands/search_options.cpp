#include "editor/colorban/commands/search_options.h"

#include "core/text/tr.h"

#include <QFileInfo>

namespace triptych::colorban {

cli::Options seededSearchOptions() {
    return {
        cli::seedOption(),
        cli::threadsOption(),
        cli::timeLimitOption(),
        {"work-limit", "N", Tr::tr("Look at about this many positions in all, so that a seed repeats exactly.")},
    };
}

Result<> checkPlaceOfOutput(const cli::Request& request) {
    const QFileInfo output(request.output);
    if (output.isDir() || !QFileInfo(output.absolutePath()).isDir())
        return failure(Tr::tr("%1 cannot be written. Name a file in a folder that exists.").arg(request.output));
    return {};
}

} // namespace triptych::colorban
