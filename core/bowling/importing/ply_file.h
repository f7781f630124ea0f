#pragma once

#include "core/bowling/importing/model_builder.h"
#include "core/bowling/importing/model_numbers.h"

namespace triptych::bowling {

/// One column of a PLY file's table: a number or a list of numbers for each record.
struct PlyProperty {
    QByteArray name; ///< In lower case.
    NumberType type = NumberType::Float;
    std::optional<NumberType> countType; ///< Only a list has one.
    std::vector<double> values;          ///< Lists follow each other.
    std::vector<size_t> listEnds;

    /// Returns the numbers of one record.
    std::span<const double> at(size_t record) const;
};

/// One table of a PLY file, such as its vertices or its faces.
struct PlyElement {
    QByteArray name;
    size_t count = 0;
    std::vector<PlyProperty> properties;

    /// Returns the first of these properties that it has, or null. It looks among its lists, or among its numbers.
    const PlyProperty* find(std::initializer_list<QByteArrayView> names, bool list = false) const;
};

/// A PLY file's tables, with no meaning given to them.
struct PlyFile {
    std::vector<PlyElement> elements;
    QStringList textureNames; ///< From the comments that MeshLab writes.

    /// Reads a text or binary file. Fails, with the line or the byte, if it is faulty or cut short. The builder is told
    /// of progress and warnings.
    static Result<PlyFile> read(const QByteArray& bytes, ModelBuilder& builder);
    /// Returns the element of this name, or null.
    const PlyElement* find(QByteArrayView name) const;
};

} // namespace triptych::bowling
