#include "editor/shell/window/field_undo.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace triptych {
namespace {

QLineEdit* lineOf(QObject* field) {
    if (qobject_cast<QAbstractSpinBox*>(field) || qobject_cast<QComboBox*>(field))
        return field->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly);
    return qobject_cast<QLineEdit*>(field);
}

class FieldUndo : public QObject {
public:
    explicit FieldUndo(QWidget* window) : QObject(window) {
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
            if (isInWindow(now) && (lineOf(now) || qobject_cast<QPlainTextEdit*>(now)))
                now->installEventFilter(this);
        });
    }

protected:
    bool eventFilter(QObject* field, QEvent* event) override {
        QLineEdit* line = lineOf(field);
        const bool press = event->type() == QEvent::KeyPress;
        if (!press && event->type() != QEvent::ShortcutOverride) {
            if (line && event->type() == QEvent::FocusIn && !isReturn(*static_cast<QFocusEvent*>(event)))
                line->setModified(false);
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        // Enter hands the typing over, but a line stays modified until its text is set to another.
        if (line && press && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter))
            QMetaObject::invokeMethod(line, [line] { line->setModified(false); }, Qt::QueuedConnection);
        if (!key->matches(QKeySequence::Undo) && !key->matches(QKeySequence::Redo))
            return false;
        const auto* page = qobject_cast<QPlainTextEdit*>(field);
        return !(line ? line->isModified() : page && page->document()->isUndoAvailable());
    }

private:
    /// From a menu, which takes the focus without ending the typing.
    static bool isReturn(const QFocusEvent& event) { return event.reason() == Qt::PopupFocusReason; }

    bool isInWindow(const QWidget* widget) const {
        while (widget && widget != parent() && !qobject_cast<const QDialog*>(widget))
            widget = widget->parentWidget();
        return widget == parent();
    }
};

} // namespace

void passUndoThroughFields(QWidget* window) {
    new FieldUndo(window);
}

} // namespace triptych
