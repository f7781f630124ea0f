#pragma once

#include "editor/play/picker_model.h"

#include <QListView>

namespace triptych {

/// Shows a set's levels as cards with pictures, and marks those that are won with a tick and their best result.
class LevelPicker : public QListView {
    Q_OBJECT

public:
    LevelPicker();

    /// Lists the set's levels, with the cursor on the current one. The set must live until clear() is called.
    void present(const LevelSet& set);
    void clear() { m_model.setLevels(nullptr, {}); }
    /// Says how many of the levels are won.
    QString summary() const;

signals:
    void chosen(int index);
    /// The summary has changed.
    void counted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    PickerModel m_model;
};

} // namespace triptych
