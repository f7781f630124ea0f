#pragma once

#include "core/bowling/geometry/vectors.h"
#include <QWidget>

namespace triptych {
class NumberField;
}

namespace triptych::bowling {

/// Three numbers in a row. Their object names are `id` with ".x", ".y" and ".z".
class VectorField : public QWidget {
    Q_OBJECT

public:
    VectorField(const QString& id, const QString& name, const QString& help, double least = -1e9,
                double greatest = 1e9);

    /// Shows the numbers, and sends no signal.
    void showValue(const Vec3& value);

signals:
    /// The user has changed one number. The others are not sent, so that they keep all their digits.
    void edited(int axis, double value);

private:
    std::array<NumberField*, 3> m_fields{};
};

} // namespace triptych::bowling
