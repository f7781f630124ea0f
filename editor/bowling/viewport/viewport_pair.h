#pragma once

#include "editor/bowling/viewport/viewport.h"

#include <QSplitter>

namespace triptych::bowling {

/// The viewport, and on demand a view from the top beside it. Both show the same content, with the same tool and keys.
class ViewportPair : public QSplitter {
    Q_OBJECT

public:
    explicit ViewportPair(const ViewportContent& content);

    Viewport& first() const { return *m_first; }
    /// Shows or hides the view from the top, which is made when it is first on screen.
    void showTop(bool shown);
    /// Gives the left button of both views to the tool, which may be null.
    void setTool(Tool* tool);
    /// Ends a drag in either view, and leaves the document as it was.
    void cancelDrag();
    /// Moves both cameras to show all of these points.
    void framePoints(const std::vector<Vec3>& points);
    /// Returns the cameras that the user has moved. One that still shows everything is left out, so that it goes on
    /// doing so.
    QVariantMap savedCameras() const;
    /// Goes back to the cameras that savedCameras() gave, but passes over any that is not sound.
    void restoreCameras(const QVariantMap& saved);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QList<Viewport*> views() const;
    void makeTop();

    Viewport* m_first;
    Viewport* m_top = nullptr;
    Tool* m_tool = nullptr;
    bool m_topShown = false;
    QVariantMap m_saved;
};

} // namespace triptych::bowling
