#pragma once

#include <QKeySequenceEdit>

namespace triptych {

/// A field that takes one combination of keys, at once, and that Esc leaves. Qt's own waits a second for more keys.
class KeyRecorder : public QKeySequenceEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
};

} // namespace triptych
