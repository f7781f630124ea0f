#include "editor/bowling/mesh/scene_chooser.h"

#include "editor/bowling/mesh/scene_context.h"
#include <QFileInfo>

namespace triptych::bowling {

SceneChooser::SceneChooser(SceneContext& context) : m_context(context) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    connect(this, &QComboBox::activated, this, [this] { m_context.choose(currentData().toString()); });
    connect(&context, &SceneContext::choiceChanged, this, &SceneChooser::refresh);
    refresh();
}

void SceneChooser::refresh() {
    clear();
    for (const QString& path : m_context.candidates())
        addItem(QFileInfo(path).fileName(), path);
    addItem(tr("None"));
    setCurrentIndex(m_context.scenePath().isEmpty() ? count() - 1 : findData(m_context.scenePath()));
}

} // namespace triptych::bowling
