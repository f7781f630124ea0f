#include "core/colorban/authoring/image_lines.h"

namespace triptych::colorban {

Edit ImageLine::naming(const QString& other) const {
    return {span, directiveText(key, subject.isEmpty() ? other : QString(subject + '=' + other))};
}

bool isImageKey(QByteArrayView key) {
    return key == "image" || key == "back_image" || key == "center_image";
}

std::vector<ImageLine> imageLinesOf(const Map& map) {
    std::vector<ImageLine> lines;
    for (const MapDress& dress : map.dresses) {
        for (const KeyValue& field : dress.keyValues) {
            if (field.key == "image")
                lines.push_back({field.line.span, field.key, field.value.section('=', 0, 0).trimmed(),
                                 field.value.section('=', 1).trimmed()});
            else if (isImageKey(field.key))
                lines.push_back({field.line.span, field.key, {}, field.value});
        }
    }
    return lines;
}

} // namespace triptych::colorban
