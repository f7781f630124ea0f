#include "editor/colorban/sokoban/conversion_notice.h"

#include "core/colorban/convert/to_colorban.h"
#include "core/colorban/levels/sokoban_file.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/progress.h"

#include <QFileInfo>

namespace triptych::colorban {

ConversionNotice::ConversionNotice(Editor& editor, CollectionDocument& document)
    : m_editor(editor), m_document(document),
      m_convert(makeAction(&editor,
                           {"collection.convert",
                            tr("Convert to Colorban"),
                            "crate",
                            {},
                            tr("Open a copy that can have colours, other rules and pictures of its own. This file "
                               "stays as it is.")},
                           [this] { convert(); })) {
    setObjectName("conversion");
    document.onChange(Change::Text, this, &ConversionNotice::follow);
}

void ConversionNotice::follow() {
    if (m_document.collection().size() == 0 || isSokobanFile(m_document.snapshot()))
        hide();
    else
        present(tr("This file is now Colorban's, and other Sokoban programs may misread it."),
                {{m_convert->text(), [this] { convert(); }}});
}

void ConversionNotice::convert() {
    const std::optional<Result<Text>> text = withProgress(
        &m_editor, tr("Converting…"), [snapshot = m_document.snapshot()] { return convertedToColorban(snapshot); });
    if (!text || !succeeded(&m_editor, *text))
        return;
    const int level = m_document.current();
    const QString name = QFileInfo(m_document.name()).completeBaseName() + "-colorban.txt";
    if (Editor* opened = m_editor.host().openUntitled(gamionFormat().id, name, **text, true))
        static_cast<CollectionDocument&>(opened->document()).setCurrent(level);
}

} // namespace triptych::colorban
