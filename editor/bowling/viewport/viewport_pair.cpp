#include "editor/bowling/viewport/viewport_pair.h"

namespace triptych::bowling {
namespace {

void restoreCamera(Viewport& view, const QVariantMap& saved) {
    std::optional<Camera> camera = Camera::fromText(saved.value(view.objectName()).toString());
    if (camera && view.looksDown())
        camera->lookFrom(Camera::Side::Top);
    if (camera)
        view.setCamera(*camera);
}

} // namespace

ViewportPair::ViewportPair(const ViewportContent& content) : m_first(new Viewport(content)) {
    setChildrenCollapsible(false);
    addWidget(m_first);
    setFocusProxy(m_first);
}

QList<Viewport*> ViewportPair::views() const {
    return m_top ? QList{m_first, m_top} : QList{m_first};
}

void ViewportPair::makeTop() {
    m_top = new Viewport(m_first->content());
    m_top->keepLookingDown();
    m_top->addActions(m_first->actions());
    m_top->input().setTool(m_tool);
    m_top->setPartner(m_first);
    m_first->setPartner(m_top);
    connect(m_top, &Viewport::readoutChanged, m_first, &Viewport::readoutChanged);
    connect(m_top, &Viewport::escaped, m_first, &Viewport::escaped);
    addWidget(m_top);
    // Most scenes are long and narrow from above. These sizes are only shares.
    setSizes({6500, 3500});
    m_top->frameAtFirst();
    restoreCamera(*m_top, m_saved);
}

void ViewportPair::showTop(bool shown) {
    const bool switched = std::exchange(m_topShown, shown) != shown;
    if (shown && !m_top && isVisible())
        makeTop();
    if (m_top)
        m_top->setVisible(shown);
    if (switched && isVisible())
        m_first->frameAtFirst();
}

void ViewportPair::showEvent(QShowEvent* event) {
    QSplitter::showEvent(event);
    showTop(m_topShown);
}

void ViewportPair::setTool(Tool* tool) {
    m_tool = tool;
    for (Viewport* view : views())
        view->input().setTool(tool);
}

void ViewportPair::cancelDrag() {
    for (Viewport* view : views())
        view->input().cancelDrag();
}

void ViewportPair::framePoints(const std::vector<Vec3>& points) {
    for (Viewport* view : views())
        view->framePoints(points);
}

QVariantMap ViewportPair::savedCameras() const {
    QVariantMap saved = m_saved;
    for (const Viewport* view : views()) {
        if (view->isPlaced())
            saved[view->objectName()] = view->camera().toText();
    }
    return saved;
}

void ViewportPair::restoreCameras(const QVariantMap& saved) {
    m_saved.insert(saved);
    for (Viewport* view : views())
        restoreCamera(*view, saved);
}

} // namespace triptych::bowling
