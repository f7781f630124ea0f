#include "tests/core/bowling/model_fixtures.h"

namespace triptych::bowling {

QByteArray fourPixels() {
    // The header says: no compression, 24 bits, and the top row first.
    QByteArray bytes = packed<quint16>({0, 2, 0, 0, 0, 0, 2, 2, 0x2018});
    for (const Colour& pixel : {kRed, kGreen, kBlue, Colour(255)})
        bytes += packed<quint8>({pixel.b, pixel.g, pixel.r});
    // The footer says that there are no extensions.
    return bytes + QByteArray(8, 0) + "TRUEVISION-XFILE." + '\0';
}

ImportedModel imported(const test::ScratchFolder& folder, const QString& name, const QByteArray& bytes) {
    const Result<ImportedModel> model = importModel(folder.write(name, bytes), {UpAxis::Z});
    return model ? *model : ImportedModel{{{.broken = true}}, {model.error()}};
}

ImportedModel imported(const QString& name, const QByteArray& bytes) {
    return imported(test::ScratchFolder(), name, bytes);
}

std::pair<double, double> areasOf(const Faces& faces) {
    std::pair areas(0.0, 0.0);
    for (const Face& face : faces) {
        areas.first += face.winding().z / 2;
        areas.second += glm::length(face.winding()) / 2;
    }
    return {rounded(areas.first), rounded(areas.second)};
}

} // namespace triptych::bowling
