#include "core/bowling/exchange/model_format.h"

#include <algorithm>

namespace triptych::bowling {

const std::vector<ModelFormat>& modelFormats() {
    static const std::vector<ModelFormat> formats{
        {"obj", "Wavefront OBJ"}, {"ply", "Stanford PLY", UpAxis::Z}, {"gltf", "glTF"}, {"glb", "glTF (GLB)"},
        {"dae", "Collada"},       {"stl", "STL", UpAxis::Z, false},
    };
    return formats;
}

std::optional<ModelFormat> modelFormatFor(const QString& ending) {
    const auto found = std::ranges::find(modelFormats(), ending.toLower(), &ModelFormat::ending);
    return found == modelFormats().end() ? std::nullopt : std::optional(*found);
}

QStringList modelPatterns() {
    QStringList patterns;
    for (const ModelFormat& format : modelFormats())
        patterns << "*." + format.ending;
    return patterns;
}

} // namespace triptych::bowling
