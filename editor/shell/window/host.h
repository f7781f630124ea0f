#pragma once

#include "editor/shell/document/document.h"
#include "editor/shell/document/preferences.h"

class QWidget;

namespace triptych {

class Editor;

/// What an editor may ask of the window round it.
class Host {
public:
    virtual ~Host() = default;

    /// The parent for dialogs.
    virtual QWidget* widget() = 0;
    virtual Workspace& workspace() = 0;
    virtual Preferences& preferences() = 0;

    /// Shows the file's tab, and opens it first if need be. Null if it cannot be opened; the user has been told why.
    virtual Editor* openFile(const QString& path) = 0;
    /// A new tab with this text. With `isWork`, as for an import, closing it asks to save even before an edit.
    virtual Editor* openUntitled(const QString& formatId, const QString& name, const Text& text,
                                 bool isWork = false) = 0;
    /// An untitled document must have a folder before it refers to a file: asks to save it. False if it still has none.
    virtual bool ensureHasFolder(Document& document) = 0;
    /// As Save As, with the path given. False if the user cancelled, or was told of a failure.
    virtual bool saveTo(Document& document, const QString& path) = 0;
    /// Says something in the status bar for a few seconds.
    virtual void tell(const QString& message) = 0;
};

} // namespace triptych
