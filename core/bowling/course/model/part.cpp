#include "core/bowling/course/model/part.h"

#include "core/text/tr.h"

namespace triptych::bowling {

QString wordOf(PartKind kind) {
    constexpr std::array kWords{"track",     "platform", "ramp", "box", "cylinder", "bowl",
                                "landscape", "model",    "ball", "pin", "rack",     "unknown"};
    return kWords[static_cast<size_t>(kind)];
}

QString iconOf(PartKind kind) {
    return kind == PartKind::Model ? "mesh" : (kind == PartKind::Unknown ? "warning" : wordOf(kind));
}

QString nameOf(PartKind kind) {
    static const std::array names{Tr::tr("Track"),    Tr::tr("Platform"), Tr::tr("Ramp"),      Tr::tr("Box"),
                                  Tr::tr("Cylinder"), Tr::tr("Bowl"),     Tr::tr("Landscape"), Tr::tr("Model"),
                                  Tr::tr("Ball"),     Tr::tr("Pin"),      Tr::tr("Rack"),      Tr::tr("Unknown part")};
    return names[static_cast<size_t>(kind)];
}

Part Part::standard(PartKind kind) {
    switch (kind) {
    case PartKind::Platform: return {.kind = kind, .colour = {120, 164, 204}, .thickness = 1};
    case PartKind::Ramp: return {.kind = kind, .colour = {230, 126, 64}, .size = {4, 6, 1.2}, .curved = true};
    case PartKind::Box: return {.kind = kind, .colour = {86, 140, 214}};
    case PartKind::Cylinder: return {.kind = kind, .colour = {214, 86, 110}};
    case PartKind::Bowl: return {.kind = kind, .colour = {84, 184, 160}, .size = {16, 16, 2.5}};
    case PartKind::Landscape:
        return {.kind = kind, .colour = {104, 168, 88}, .size = {64, 64, 2}, .terrain = Terrain()};
    case PartKind::Ball: return {.kind = kind, .colour = {60, 110, 230}, .mass = 6};
    case PartKind::Pin:
    case PartKind::Rack: return {.kind = kind, .colour = {250, 250, 245}, .radius = 0.6};
    default: return {.kind = kind};
    }
}

} // namespace triptych::bowling
