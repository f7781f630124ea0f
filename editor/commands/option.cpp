#include "editor/commands/option.h"

#include "core/text/tr.h"

namespace triptych::cli {

Options generalOptions() {
    return {
        {"help", {}, Tr::tr("Show this help. After a command, show that command's alone.")},
        {"version", {}, Tr::tr("Show the version.")},
        {"json", {}, Tr::tr("Answer with one JSON object."), true},
        {"format", "FORMAT", Tr::tr("Read the file as this format."), true},
        {"encoding", "NAME", Tr::tr("Read a file that has no byte-order mark in this encoding, not UTF-8."), true},
    };
}

Option imageSizeOption() {
    return {"size", "WxH", Tr::tr("The size of the image, in pixels.")};
}

Option physicsOption() {
    return {"physics", "FILE", Tr::tr("A JSON file of physics constants to use.")};
}

Option seedOption() {
    return {"seed", "N", Tr::tr("The seed of the random choices.")};
}

Option threadsOption() {
    return {"threads", "N", Tr::tr("How many threads to search with.")};
}

Option timeLimitOption() {
    return {"time-limit", "SECONDS", Tr::tr("Stop searching after this time.")};
}

} // namespace triptych::cli
