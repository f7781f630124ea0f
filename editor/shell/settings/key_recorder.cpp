#include "editor/shell/settings/key_recorder.h"

#include <QKeyEvent>

namespace triptych {

void KeyRecorder::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        focusPreviousChild();
        return;
    }
    clear();
    QKeySequenceEdit::keyPressEvent(event);
    if (!keySequence().isEmpty())
        emit editingFinished();
}

void KeyRecorder::keyReleaseEvent(QKeyEvent* /*event*/) {}

void KeyRecorder::focusOutEvent(QFocusEvent* event) {
    const QSignalBlocker quiet(this);
    QKeySequenceEdit::focusOutEvent(event);
}

} // namespace triptych
