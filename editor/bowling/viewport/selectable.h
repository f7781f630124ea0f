#pragma once

#include "core/bowling/geometry/transformation.h"
#include "core/bowling/view/camera_view.h"
#include <QRectF>

namespace triptych::bowling {

/// What can be selected and transformed: a scene's bodies, or a mesh's faces or vertices.
class Selectable {
public:
    virtual ~Selectable() = default;

    virtual Indices itemsAt(const CameraView& view, QPointF pixel) const = 0;
    virtual Indices itemsWithin(const CameraView& view, const QRectF& rectangle) const = 0;
    virtual const Indices& selectedItems() const = 0;
    virtual void selectItems(const Indices& items) = 0;
    /// What a double click there does.
    virtual void widenSelection(const CameraView& view, QPointF pixel) = 0;
    /// As it is shown, so it follows a drag. Empty if nothing is selected.
    virtual Box selectionBounds() const = 0;
    /// Shows a drag's result on a copy; with none, shows the document again.
    virtual void preview(const std::optional<Transformation>& transformation) = 0;
    virtual void transform(const QString& stepName, const Transformation& transformation) = 0;
};

} // namespace triptych::bowling
