#pragma once

#include "core/bowling/modelling/scene_operations.h"
#include "editor/bowling/viewport/tool.h"

class QWidget;

namespace triptych::bowling {

class SceneDocument;

/// Puts a pin, or a rack of them, on the surface under the pointer.
class PinTool : public Tool {
public:
    PinTool(SceneDocument& document, std::function<double(Qt::KeyboardModifiers)> snapStep)
        : m_document(document), m_snapStep(std::move(snapStep)) {}

    /// Returns new controls for the rack's shape, size and spacing. The caller owns them.
    QWidget* makeOptions();

    QString hint() const override;
    QString readout() const override;
    bool hover(const std::optional<Pointer>& pointer) override;
    void press(const Pointer& pointer) override { hover(pointer); }
    void doubleClick(const Pointer& /*pointer*/) override { m_repeated = true; }
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    void cancel() override { m_repeated = false; }
    void draw(Frame& frame) const override;

private:
    SceneDocument& m_document;
    std::function<double(Qt::KeyboardModifiers)> m_snapStep;
    Rack m_rack;
    std::vector<Body> m_pins; ///< what a click would add
    bool m_repeated = false;  ///< a double click must not put one rack inside another
};

} // namespace triptych::bowling
