#include "editor/bowling/scene/scene_inspector.h"

#include "core/bowling/modelling/scene_operations.h"
#include "editor/bowling/scene/mesh_picker.h"
#include "editor/bowling/scene/scene_document.h"
#include "editor/bowling/viewport/colour_button.h"
#include "editor/bowling/viewport/controls.h"
#include "editor/bowling/viewport/gl_pane.h"
#include "editor/bowling/viewport/vector_field.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/number_field.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/window/host.h"

#include <QFormLayout>
#include <QLabel>

namespace triptych::bowling {

SceneInspector::SceneInspector(SceneDocument& document, Host& host, const Actions& actions)
    : m_document(document), m_host(host), m_heading(headingLabel({})) {
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_heading);
    addScenePage(actions.makeCollision);
    addLocationPage();
    addBodyPage(actions);
    column->addStretch();
    document.onChange(Change::Shown | Change::Selection, this, &SceneInspector::refresh);
    refresh();
}

void SceneInspector::refresh() {
    const Indices& items = m_document.selectedItems();
    const int count = static_cast<int>(items.size());
    if (count == 0)
        m_heading->setText(tr("Scene"));
    else
        m_heading->setText(count == 1 ? nameOfItem(items.front()) : tr("%1 selected").arg(count));
    for (const std::function<void()>& show : m_updaters)
        show();
}

QFormLayout* SceneInspector::addPage(std::function<bool()> shown) {
    auto* page = new QWidget;
    layout()->addWidget(page);
    m_updaters.emplace_back([page, shown = std::move(shown)] { page->setVisible(shown()); });
    auto* form = new QFormLayout(page);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void SceneInspector::addColour(QFormLayout* form, Vec3 Scene::* member, const QString& id, const QString& name,
                               const QString& help) {
    auto* button = new ColourButton;
    addField(form, button, id, name, help);
    connect(button, &ColourButton::chosen, this, [this, member, name](const QColor& colour) {
        m_document.change(name, [&](Scene& scene) {
            scene.*member = {snapped(colour.redF(), 0.001), snapped(colour.greenF(), 0.001),
                             snapped(colour.blueF(), 0.001)};
        });
    });
    m_updaters.emplace_back([this, button, member] { button->showColour(toColor(m_document.scene().*member)); });
}

MeshPicker* SceneInspector::addMeshRow(QFormLayout* form, const QString& id, const QString& name, const QString& help) {
    auto* picker = new MeshPicker(m_document);
    describe(picker, id, name, help);
    auto* edit = new QToolButton;
    edit->setIcon(icon("mesh"));
    edit->setText(tr("Edit"));
    edit->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    describe(edit, id + ".edit", tr("Edit: %1").arg(name), tr("Open this mesh in its own tab."));
    form->addRow(name, sideBySide({picker, edit}));
    const auto path = [this, picker] { return m_document.loaded().meshes.value(picker->currentText()).path; };
    connect(edit, &QToolButton::clicked, this, [this, path] { m_host.openFile(path()); });
    const auto enable = [edit, path] { edit->setEnabled(!path().isEmpty()); };
    connect(picker, &QComboBox::currentTextChanged, this, enable);
    m_updaters.emplace_back(enable);
    return picker;
}

void SceneInspector::addScenePage(QAction* makeCollision) {
    QFormLayout* form = addPage([this] { return m_document.selectedItems().empty(); });
    const auto addMesh = [&](QString Scene::* member, const QString& id, const QString& name, const QString& help) {
        MeshPicker* picker = addMeshRow(form, id, name, help);
        connect(picker, &MeshPicker::picked, this, [this, member, name](const QString& file) {
            m_document.change(name, [&](Scene& scene) { scene.*member = file; });
        });
        m_updaters.emplace_back([this, picker, member] { picker->showName(m_document.scene().*member); });
    };
    addMesh(&Scene::worldMesh, "scene.world", tr("World mesh"), tr("What the player sees."));
    addMesh(&Scene::collisionMesh, "scene.collision", tr("Collision mesh"),
            tr("What the ball and the pins roll on. It may be the world mesh too."));
    form->addRow(QString(), makeButton(makeCollision));

    NumberField* bound = numberField(-1e9, 1e9, 0, 0.5, 4);
    addField(form, bound, "scene.lowerBound", tr("Lower bound"),
             tr("A body whose centre is below this height is off the field."));
    connect(bound, &NumberField::valueChanged, this, [this](double value) {
        m_document.change(tr("Lower bound"), [&](Scene& scene) { scene.lowerBound = value; }, "lowerBound");
    });
    m_updaters.emplace_back([this, bound] { bound->showValue(m_document.scene().lowerBound); });
    addColour(form, &Scene::background, "scene.background", tr("Background"), tr("The colour behind everything."));
    addColour(form, &Scene::textColour, "scene.textColour", tr("Text colour"), tr("The colour of the countdown."));
}

QString SceneInspector::fieldOfSelection(const QString& id) const {
    const Indices& items = m_document.selectedItems();
    return id + QString::number(qHashRange(items.begin(), items.end()));
}

void SceneInspector::addLocationPage() {
    QFormLayout* form = addPage([this] { return !m_document.selectedItems().empty(); });
    auto* location = new VectorField("item.location", tr("Location"), tr("Where its centre is. Z is up."));
    form->addRow(tr("Location"), location);
    connect(location, &VectorField::edited, this, [this](int axis, double value) {
        const Indices& items = m_document.selectedItems();
        Transformation move;
        move.shift[axis] = value - m_document.selectionBounds().centre()[axis];
        if (!items.empty())
            m_document.change(
                tr("Move"), [&](Scene& scene) { scene = transformed(scene, items, move); },
                fieldOfSelection(QString::number(axis)));
    });
    m_updaters.emplace_back([this, location] {
        if (!m_document.selectedItems().empty())
            location->showValue(m_document.selectionBounds().centre());
    });
}

const Body& SceneInspector::firstBody() const {
    const Indices bodies = m_document.selectedBodies();
    return m_document.loaded().scene.bodies[bodies.empty() ? kBall : bodies.front()];
}

void SceneInspector::changeBodies(const QString& name, const QString& id, const std::function<void(Body&)>& alter) {
    const auto alterAll = [&](Scene& scene) {
        for (const int item : m_document.selectedBodies())
            alter(scene.bodies[item]);
    };
    m_document.change(name, alterAll, fieldOfSelection(id));
}

void SceneInspector::addMeasure(QFormLayout* form, double Body::* member, const QString& id, const QString& name,
                                const QString& help) {
    NumberField* field = numberField(0, 1e9, 1, 0.1, 4);
    addField(form, field, id, name, help);
    connect(field, &NumberField::valueChanged, this, [=, this](double value) {
        changeBodies(name, id, [&](Body& body) {
            if (member == &Body::radius)
                body = resized(body, value, m_document.loaded().collision().get());
            else
                body.*member = value;
        });
    });
    m_updaters.emplace_back([this, field, member] { field->showValue(firstBody().*member); });
}

void SceneInspector::addBodyPage(const Actions& actions) {
    QFormLayout* form = addPage([this] { return !m_document.selectedBodies().empty(); });
    addMeasure(form, &Body::radius, "body.radius", tr("Radius"),
               tr("Of the sphere that collides. The mesh is drawn at its own size."));
    addMeasure(form, &Body::mass, "body.mass", tr("Mass"), tr("Relative to the other bodies."));
    MeshPicker* picker = addMeshRow(form, "body.mesh", tr("Mesh"), tr("What it is drawn as."));
    connect(picker, &MeshPicker::picked, this,
            [this](const QString& file) { changeBodies(tr("Mesh"), "mesh", [&](Body& body) { body.mesh = file; }); });
    m_updaters.emplace_back([this, picker] { picker->showName(firstBody().mesh); });
    form->addRow(QString(), makeButton(actions.drop));

    QLabel* misfit = quietLabel(tr("The mesh is not the size of the sphere."));
    QToolButton* offer = makeButton(actions.scaledCopy);
    form->addRow(QString(), misfit);
    form->addRow(QString(), offer);
    m_updaters.emplace_back([this, misfit, offer] {
        const bool offered = !bodiesDrawnAtWrongSize(m_document.loaded(), m_document.selectedBodies()).empty();
        misfit->setVisible(offered);
        offer->setVisible(offered);
    });
    // The location's page is above this one, and their fields should line up.
    form->itemAt(0, QFormLayout::LabelRole)->widget()->setMinimumWidth(QLabel(tr("Location")).sizeHint().width());
}

} // namespace triptych::bowling
