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

    /// Returns how the tool is used, for the status bar.
    virtual QString hint() const = 0;
    /// Returns what the tool is doing now, such as how far it has moved. It is shown beside the pointer and in
    /// the status bar.
    virtual QString readout() const { return {}; }
    /// Takes the pointer as it moves with no button down, or none when it leaves. Returns true if the picture changes.
    virtual bool hover(const std::optional<Pointer>& pointer) = 0;
    /// These take the left button: a press, any number of moves, and then a release or a cancel.
    virtual void press(const Pointer& pointer) = 0;
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    /// Ends a drag and leaves the document as it was.
    virtual void cancel() {}
    /// Adds the tool's own marks to the frame. It is called for each view, whichever the pointer is in.
    virtual void draw(Frame& frame) const = 0;
};

} // namespace triptych::bowling
