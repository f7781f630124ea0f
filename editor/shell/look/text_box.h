#pragma once

#include <QMimeData>
#include <QPlainTextEdit>

namespace triptych {

/// Use it in place of QPlainTextEdit, which in Qt 6.4 crashes when an empty clipboard or selection is pasted.
class TextBox : public QPlainTextEdit {
public:
    using QPlainTextEdit::QPlainTextEdit;

protected:
    void insertFromMimeData(const QMimeData* source) override {
        if (source && source->hasText())
            QPlainTextEdit::insertFromMimeData(source);
    }
};

} // namespace triptych
