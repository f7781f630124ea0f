#pragma once

#include "core/bowling/scene/scene.h"

#include <QWidget>
#include <functional>

class QFormLayout;
class QLabel;

namespace triptych {
class Host;
}

namespace triptych::bowling {

class MeshPicker;
class SceneDocument;

/// The fields of the selected things, or of the scene itself when nothing is selected.
class SceneInspector : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* makeCollision = nullptr;
        QAction* scaledCopy = nullptr;
        QAction* drop = nullptr;
    };

    SceneInspector(SceneDocument& document, Host& host, const Actions& actions);

private:
    QFormLayout* addPage(std::function<bool()> shown);
    void addScenePage(QAction* makeCollision);
    void addLocationPage();
    void addBodyPage(const Actions& actions);
    void addColour(QFormLayout* form, Vec3 Scene::* member, const QString& id, const QString& name,
                   const QString& help);
    void addMeasure(QFormLayout* form, double Body::* member, const QString& id, const QString& name,
                    const QString& help);
    MeshPicker* addMeshRow(QFormLayout* form, const QString& id, const QString& name, const QString& help);
    void changeBodies(const QString& name, const QString& id, const std::function<void(Body&)>& alter);
    /// Names a field of the selected things, so that steps on other things do not merge with it.
    QString fieldOfSelection(const QString& id) const;
    const Body& firstBody() const;
    void refresh();

    SceneDocument& m_document;
    Host& m_host;
    QLabel* m_heading;
    std::vector<std::function<void()>> m_updaters;
};

} // namespace triptych::bowling
