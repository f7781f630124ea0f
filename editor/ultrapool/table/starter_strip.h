#pragma once

#include "editor/ultrapool/table/table_document.h"

#include <QWidget>

namespace triptych::ultrapool {

/// Offers the starting layouts, as pictures, under a new table. It is gone once the user closes it or saves the table.
class StarterStrip : public QWidget {
    Q_OBJECT

public:
    /// The strip stays hidden unless the document is a new table.
    StarterStrip(TableDocument& document, QWidget* parent);

signals:
    /// The table has been replaced by one of the layouts.
    void chosen();
};

} // namespace triptych::ultrapool
