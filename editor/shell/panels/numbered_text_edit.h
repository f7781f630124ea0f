#pragma once

#include "editor/shell/look/text_box.h"

namespace triptych {

/// A text field in a fixed-width font, with line numbers.
class NumberedTextEdit : public TextBox {
    Q_OBJECT

public:
    explicit NumberedTextEdit(QWidget* parent = nullptr);

protected:
    void setFirstLineNumber(qsizetype number);
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeGutter();
    void paintGutter();

    QWidget* m_gutter;
    qsizetype m_firstLineNumber = 1;
};

} // namespace triptych
