#pragma once

#include <QComboBox>

namespace triptych::bowling {

class SceneContext;

/// Lists the scenes that use a mesh, and lets the user choose the one to see it in.
class SceneChooser : public QComboBox {
    Q_OBJECT

public:
    explicit SceneChooser(SceneContext& context);

private:
    void refresh();

    SceneContext& m_context;
};

} // namespace triptych::bowling
