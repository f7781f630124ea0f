#include "core/bowling/scene/scene_file.h"

#include "core/bowling/scene/scene_parser.h"

namespace triptych::bowling {

QByteArrayView keywordOf(SceneKey key) {
    return kSceneKeywords[static_cast<size_t>(key)];
}

SceneFile SceneFile::parse(const Text& text) {
    return parseScene(text);
}

SceneKey SceneFile::keyAt(size_t index) {
    return static_cast<SceneKey>(index - kBodyKeys * bodyAt(index));
}

Span SceneFile::spanOfItem(int item) const {
    if (item == kCamera)
        return entry(SceneKey::Camera).span();
    Span span{text.size(), 0};
    for (const SceneKey key : {SceneKey::Location, SceneKey::Radius, SceneKey::Mass, SceneKey::Mesh}) {
        if (const SceneEntry& part = entry(key, item); part.isPresent())
            span = {std::min(span.begin, part.keyword.begin), std::max(span.end, part.value.span.end)};
    }
    return span.begin < span.end ? span : entry(SceneKey::Location, item).span();
}

std::optional<int> SceneFile::itemAt(qsizetype offset) const {
    for (int item = kCamera; item <= scene.pinCount(); ++item) {
        if (scene.has(item) && spanOfItem(item).begin <= offset && offset <= spanOfItem(item).end)
            return item;
    }
    return std::nullopt;
}

} // namespace triptych::bowling
