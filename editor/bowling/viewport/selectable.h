#pragma once

#include "core/bowling/geometry/transformation.h"
#include "core/bowling/view/gizmo_drag.h"
#include <QRectF>

namespace triptych::bowling {

/// What can be selected and transformed: a scene's bodies, or a mesh's faces or vertices.
class Selectable {
public:
    virtual ~Selectable() = default;

    /// Returns what a click at this pixel picks.
    virtual Indices itemsAt(const CameraView& view, QPointF pixel) const = 0;
    /// Returns what a box over this rectangle picks.
    virtual Indices itemsWithin(const CameraView& view, const QRectF& rectangle) const = 0;
    virtual const Indices& selectedItems() const = 0;
    virtual void selectItems(const Indices& items) = 0;
    /// Selects what a double click at this pixel does.
    virtual void widenSelection(const CameraView& view, QPointF pixel) = 0;
    /// Returns the box round the selection as it is shown, so it follows a drag. It is empty if nothing is selected.
    virtual Box selectionBounds() const = 0;
    /// Returns the places by which the selection snaps. By default that is the middle of its underside.
    virtual Grip grip() const {
        const Box box = selectionBounds();
        return {{box.centre().x, box.centre().y, box.low.z}};
    }
    /// Shows the selection transformed, without changing the document. With no transformation it shows the document
    /// again.
    virtual void preview(const std::optional<Transformation>& transformation) = 0;
    /// Transforms the selection, as one step of the undo stack.
    virtual void transform(const QString& stepName, const Transformation& transformation) = 0;
};

} // namespace triptych::bowling
