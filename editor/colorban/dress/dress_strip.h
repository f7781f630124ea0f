#pragma once

#include "core/work/job.h"
#include "editor/colorban/dress/dress_actions.h"
#include "editor/colorban/parts/panel.h"

class QListWidget;

namespace triptych::colorban {

/// All of the map's dresses side by side, each as a picture of this map. A click shows one.
class DressStrip : public Panel {
    Q_OBJECT

public:
    DressStrip(CollectionDocument& document, const DressActions& dressActions);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void drawPictures();

    QListWidget* m_list;
    Job m_drawing{Priority::Display, document().jobs()};
};

} // namespace triptych::colorban
