#pragma once

#include "editor/colorban/document/collection_document.h"
#include "editor/shell/look/banner.h"
#include "editor/shell/window/editor.h"

namespace triptych::colorban {

/// The way from a Sokoban file to Colorban. It is a notice that offers the conversion while the text has lines that
/// only Colorban reads, and it owns the action that converts at any time.
class ConversionNotice : public Banner {
    Q_OBJECT

public:
    ConversionNotice(Editor& editor, CollectionDocument& document);

    QAction* convertAction() const { return m_convert; }

private:
    void follow();
    void convert();

    Editor& m_editor;
    CollectionDocument& m_document;
    QAction* m_convert;
};

} // namespace triptych::colorban
