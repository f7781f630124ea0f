#include "core/bowling/importing/mtl_reader.h"

#include "core/bowling/importing/line_reader.h"
#include "core/bowling/importing/model_numbers.h"
#include <QRegularExpression>

namespace triptych::bowling {
namespace {

/// The file's name comes after options such as "-s 2 2 1" and "-clamp on".
void readTextureMap(const LineReader& lines, MtlEntry& entry) {
    const std::vector<QByteArrayView>& words = lines.words();
    size_t word = 1;
    while (word + 2 < words.size() && words[word].startsWith('-')) {
        const size_t option = word;
        // Each option has one value, and some have further numbers.
        for (word += 2; word + 1 < words.size() && word - option <= 3 && readModelNumber(words[word]);)
            ++word;
        for (int axis = 0; axis < 2 && option + 1 + axis < word; ++axis) {
            if (lines.has("-s", option))
                entry.textureScale[axis] = readModelNumber(words[option + 1 + axis]).value_or(1);
            if (lines.has("-o", option))
                entry.textureOffset[axis] = readModelNumber(words[option + 1 + axis]).value_or(0);
        }
        if (lines.has("-clamp", option))
            entry.clampsTexture = lines.has("on", option + 1);
    }
    entry.textureName = withoutComment(lines.restFrom(word)).remove('"');
}

} // namespace

QString withoutComment(const QString& name) {
    static const QRegularExpression comment(R"(\s#(\s.*)?$)");
    return QString(name).remove(comment).trimmed();
}

Result<QHash<QString, MtlEntry>> readMtl(const QByteArray& bytes) {
    const Result<QByteArray> text = modelText(bytes);
    if (!text)
        return failure(text.error());
    QHash<QString, MtlEntry> materials;
    QString name;
    for (LineReader lines(*text); lines.next();) {
        if (lines.has("newmtl")) {
            name = withoutComment(lines.restFrom(1));
            materials.insert(name, {});
        } else if (lines.has("map_Kd")) {
            readTextureMap(lines, materials[name]);
        } else if (lines.has("Kd") && !lines.has("spectral", 1) && !lines.has("xyz", 1)) {
            const Result<Vec3> colour = lines.words().size() == 2
                                            ? lines.number(1).map([](double grey) { return Vec3(grey); })
                                            : lines.vector(1);
            if (!colour)
                return failure(colour.error());
            materials[name].colour = *colour / fullBrightness(std::max({colour->x, colour->y, colour->z}));
        }
    }
    return materials;
}

} // namespace triptych::bowling
