#pragma once

#include "core/bowling/importing/model_builder.h"

namespace triptych::bowling {

/// A face of an OBJ file that has no colour of any kind is this grey, as in other programs.
inline constexpr Vec3 kObjGrey(0.6);

/// One material of an MTL file. Its texture is read only if a face uses it.
struct MtlEntry {
    Vec3 colour = kObjGrey;
    QString textureName;
    Vec2 textureScale{1};
    Vec2 textureOffset{0};
    bool clampsTexture = false;
};

/// Returns the materials of an MTL file by their names. Fails, with the line, if a colour cannot be read.
Result<QHash<QString, MtlEntry>> readMtl(const QByteArray& bytes);
/// Returns a name without the comment after it. A # with no space behind it is part of the name, as in "Material #25".
QString withoutComment(const QString& name);

} // namespace triptych::bowling
