#include "editor/bowling/mesh/shape_tool.h"

#include "core/bowling/modelling/mesh_operations.h"
#include "core/bowling/modelling/welding.h"
#include "core/text/tr.h"
#include "editor/bowling/mesh/mesh_document.h"
#include "editor/bowling/viewport/colour_button.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace triptych::bowling {

QWidget* ShapeTool::makePanel(std::function<void()> onAdded) {
    m_onAdded = std::move(onAdded);
    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->setContentsMargins({});
    auto* kind = new QComboBox;
    kind->addItems(
        {Tr::tr("Lane"), Tr::tr("Ramp"), Tr::tr("Box"), Tr::tr("Bowl"), Tr::tr("Sphere"), Tr::tr("Cylinder")});
    const std::array fields{numberField(0.01, 1e4, 1, 0.5), numberField(0.01, 1e4, 1, 0.5),
                            numberField(0.01, 1e4, 1, 0.5), numberField(1, 40, 1, 1, 0)};
    auto* atOrigin = new QPushButton(Tr::tr("Add at the Origin"));
    form->addRow(headingLabel(Tr::tr("Add a shape")));
    addField(form, kind, "shape.kind", Tr::tr("Shape"), Tr::tr("What to add. It gets the colour in the tool bar."));
    addField(form, fields[0], "shape.width", Tr::tr("Width"), Tr::tr("Along X; the diameter of a round shape."));
    addField(form, fields[1], "shape.length", Tr::tr("Length"), Tr::tr("Along Y, the way that the ball is thrown."));
    addField(form, fields[2], "shape.height", Tr::tr("Height"),
             Tr::tr("A lane's thickness, a ramp's rise, a bowl's depth."));
    addField(form, fields[3], "shape.divisions", Tr::tr("Divisions"),
             Tr::tr("More make a round shape smoother, and let a flat one be painted finer."));
    describe(atOrigin, "shape.add", atOrigin->text(), Tr::tr("Or click in the view to put it there."));
    form->addRow(QString(), atOrigin);

    const auto read = [this, fields] {
        m_shape = {m_shape.shape, fields[0]->value(), fields[1]->value(), fields[2]->value(),
                   static_cast<int>(fields[3]->value())};
        m_preview = meshOf(m_shape.faces());
    };
    const auto choose = [=, this](int index) {
        using enum Primitive::Shape;
        m_shape = Primitive::standard(static_cast<Primitive::Shape>(index));
        const std::array values{m_shape.width, m_shape.length, m_shape.height, static_cast<double>(m_shape.divisions)};
        for (size_t field = 0; field < fields.size(); ++field)
            fields[field]->showValue(values[field]);
        form->setRowVisible(fields[1], m_shape.shape == Lane || m_shape.shape == Ramp || m_shape.shape == Box);
        form->setRowVisible(fields[2], m_shape.shape != Sphere);
        read();
    };
    for (const NumberField* field : fields)
        QObject::connect(field, &NumberField::valueChanged, panel, read);
    QObject::connect(kind, &QComboBox::currentIndexChanged, panel, choose);
    QObject::connect(atOrigin, &QPushButton::clicked, panel, [this] { addAt({}); });
    choose(0);
    return panel;
}

QString ShapeTool::hint() const {
    return Tr::tr(
        "Give the shape's measures in the inspector, and click where it should stand. Esc goes back to Move.");
}

QString ShapeTool::readout() const {
    return m_place ? QString::fromUtf8(toText(*m_place)) : QString();
}

bool ShapeTool::hover(const std::optional<Pointer>& pointer) {
    std::optional<Vec3> place;
    if (pointer) {
        const Ray ray = pointer->view.rayAt(pointer->pixel);
        const std::optional<Hit> hit = m_document.mesh()->pick(ray, m_document.pickedSides());
        const Camera& camera = pointer->view.camera();
        place = hit ? hit->point : meetPlane(ray, {}, camera.perspective ? kUp : camera.forward());
    }
    if (place) {
        const double step = std::max(m_snapStep(pointer->keys), 0.001);
        const bool onSphere = m_shape.shape == Primitive::Shape::Sphere;
        place = {snapped(place->x, step), snapped(place->y, step),
                 rounded(place->z + (onSphere ? m_shape.width / 2 : 0))};
    }
    return std::exchange(m_place, place) != place;
}

void ShapeTool::release(const Pointer& pointer) {
    hover(pointer);
    if (m_place)
        addAt(*m_place);
}

void ShapeTool::addAt(const Vec3& place) {
    m_shape.colour = toColour(m_colour.colour());
    m_document.addFaces(Tr::tr("Add a Shape"),
                        keptApart(transformed(m_shape.faces(), {.shift = place}), *m_document.mesh()));
    m_onAdded();
}

void ShapeTool::draw(Frame& frame) const {
    if (m_place)
        frame.instances.push_back(
            {.mesh = m_preview, .position = *m_place, .shading = Shading::Wireframe, .wire = kHoverColour});
}

} // namespace triptych::bowling
