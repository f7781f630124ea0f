#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace triptych::bowling {

enum class UpAxis { Y, Z };

/// A file format of modelling programs.
struct ModelFormat {
    QString ending;
    QString name;
    UpAxis usualUp = UpAxis::Y;
    bool hasColours = true;
};

/// Returns the formats that can be imported and exported.
const std::vector<ModelFormat>& modelFormats();
/// Returns the format whose files have this ending, in any letter case.
std::optional<ModelFormat> modelFormatFor(const QString& ending);
/// Returns a pattern such as "*.obj" for each format.
QStringList modelPatterns();

struct ExchangeOptions {
    std::optional<UpAxis> up; ///< The up axis in the model's file. By default it is the usual one for its format.
    double scale = 1;
    int facesBefore = 0; ///< For an import into a mesh, the faces that it has already, which count toward the limit.
};

} // namespace triptych::bowling
