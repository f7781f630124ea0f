#pragma once

#include "core/bowling/view/frame.h"

namespace triptych::bowling {

struct Pointer {
    CameraView view;
    QPointF pixel;
    Qt::KeyboardModifiers keys;
};

/// What the left button does in a viewport. It is fed plain input, so it needs no window.
class Tool {
public:
    virtual ~Tool() = default;

    /// How it is used, for the status bar.
    virtual QString hint() const = 0;
    /// What it is doing now, such as how far it has moved.
    virtual QString readout() const { return {}; }
    /// The pointer moves with no button down, or leaves. True if the picture changes.
    virtual bool hover(const std::optional<Pointer>& pointer) = 0;
    virtual void press(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    /// Ends a drag and leaves the document as it was.
    virtual void cancel() {}
    virtual void draw(Frame& frame) const = 0;
};

} // namespace triptych::bowling
