#include "editor/bowling/scene/pin_tool.h"

#include "core/bowling/view/guides.h"
#include "core/bowling/view/picking.h"
#include "core/text/tr.h"
#include "editor/bowling/scene/scene_document.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/shell/look/number_field.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace triptych::bowling {

QWidget* PinTool::makeOptions() {
    auto* options = new QWidget;
    auto* row = new QHBoxLayout(options);
    auto* shape = new QComboBox;
    shape->addItems({Tr::tr("One pin"), Tr::tr("Triangle"), Tr::tr("Line"), Tr::tr("Circle")});
    NumberField* count = numberField(1, 1000, m_rack.count, 1, 0);
    NumberField* gap = numberField(0, 1000, m_rack.gap, 0.1);
    addOption(row, shape, "rack.shape", Tr::tr("Rack"), Tr::tr("What a click puts down."));
    addOption(row, count, "rack.count", Tr::tr("Pins"), Tr::tr("How many pins a rack has."));
    addOption(row, gap, "rack.gap", Tr::tr("Gap"), Tr::tr("The room between neighbours."));
    const auto read = [=, this] {
        m_rack = {static_cast<Rack::Shape>(shape->currentIndex()), static_cast<int>(count->value()), gap->value()};
        count->setEnabled(m_rack.shape != Rack::Shape::One);
        gap->setEnabled(m_rack.shape != Rack::Shape::One);
    };
    QObject::connect(shape, &QComboBox::currentIndexChanged, options, read);
    QObject::connect(count, &NumberField::valueChanged, options, read);
    QObject::connect(gap, &NumberField::valueChanged, options, read);
    read();
    return options;
}

QString PinTool::hint() const {
    return Tr::tr(
        "Click a surface to put a pin or a rack on it. New pins are like the scene's last. Esc goes back to Move.");
}

QString PinTool::readout() const {
    return m_pins.empty() ? QString() : QString::fromUtf8(toText(m_pins.front().location));
}

bool PinTool::hover(const std::optional<Pointer>& pointer) {
    const LoadedScene& loaded = m_document.loaded();
    std::vector<Body> pins;
    if (const std::optional<Vec3> point = pointer ? pickGround(loaded, pointer->view, pointer->pixel) : std::nullopt) {
        const double step = std::max(m_snapStep(pointer->keys), 0.001);
        const Vec3 place(snapped(point->x, step), snapped(point->y, step), point->z);
        pins = rackAt(m_rack, m_document.pinToAdd(), place, loaded.scene.ball().location, loaded.ground().get());
        if (const MeshPtr ground = loaded.ground(); ground && pins.size() == 1)
            pins[0].location = clearOfWalls(*ground, pins[0].location, pins[0].radius);
    }
    return std::exchange(m_pins, pins) != pins;
}

void PinTool::release(const Pointer& pointer) {
    hover(pointer);
    const std::vector<Body> pins = std::exchange(m_pins, {});
    if (!std::exchange(m_repeated, false) && !pins.empty())
        m_document.addPins(pins.size() == 1 ? Tr::tr("Add a Pin") : Tr::tr("Add a Rack"), pins);
}

void PinTool::draw(Frame& frame) const {
    for (const Body& pin : m_pins)
        drawCollisionSphere(frame.view, pin, kHoverColour, 2, frame.onTop);
}

} // namespace triptych::bowling
