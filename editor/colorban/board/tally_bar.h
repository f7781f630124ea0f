#pragma once

#include "core/colorban/authoring/board_tools.h"
#include "editor/colorban/document/collection_document.h"

#include <QWidget>

namespace triptych::colorban {

/// How many boxes and targets of each colour the shown board has, stroke by stroke.
class TallyBar : public QWidget {
    Q_OBJECT

public:
    explicit TallyBar(CollectionDocument& document);

    QSize sizeHint() const override { return {100, fontMetrics().height() + 12}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void count();
    /// Gives the width that they take.
    int paintCounts(QPainter& painter) const;

    CollectionDocument& m_document;
    Tally m_tally{};
};

} // namespace triptych::colorban
