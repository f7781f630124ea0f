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

    /// Returns the parent for dialogs.
    virtual QWidget* widget() = 0;
    virtual Workspace& workspace() = 0;
    virtual Preferences& preferences() = 0;
    /// Returns the folder that is open in the project panel, or an empty string.
    virtual QString projectFolder() const = 0;

    /// Shows the file's tab, and opens it first if need be. If it cannot be opened, tells the user why and returns
    /// null.
    virtual Editor* openFile(const QString& path) = 0;
    /// Does the same, and shows the level with this index among the file's own.
    virtual Editor* openLevel(const QString& path, int level) = 0;
    /// Opens a new tab with this text. With `isWork`, as for an import, closing it asks to save even before an edit.
    /// Returns null if there was no memory for it, which the user has been told.
    virtual Editor* openUntitled(const QString& formatId, const QString& name, const Text& text,
                                 bool isWork = false) = 0;
    /// Asks the user to save an untitled document, which must have a folder before it refers to a file. Returns whether
    /// it has one.
    virtual bool ensureHasFolder(Document& document) = 0;
    /// Saves the document under this path. Returns false if the user cancelled, or was told of a failure.
    virtual bool saveTo(Document& document, const QString& path) = 0;
    /// Says something in the status bar for a few seconds.
    virtual void tell(const QString& message) = 0;
};

} // namespace triptych
