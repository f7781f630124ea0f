#pragma once

#include "core/progress/record.h"
#include "editor/shell/window/editor.h"

#include <QImage>

namespace triptych {

/// The levels that play mode goes through in order, such as a collection's. It is a child of its editor, where play
/// mode finds it. An editor that has none is played as one level.
class LevelSet : public QObject {
    Q_OBJECT

public:
    /// What the picker asks of the levels. Both functions run on another thread, so they own all that they read.
    struct Reader {
        /// Gives the key of a level's progress, or no bytes if the level cannot be played.
        std::function<QByteArray(int index)> key;
        std::function<QImage(int index, QSize size)> picture;
    };

    explicit LevelSet(Editor& editor) : QObject(&editor) {}

    /// Is called first whenever play mode begins. It returns what brings the editor back to the level, the selection
    /// and the view that it has now.
    virtual std::function<void()> begin() = 0;
    virtual int count() const = 0;
    /// Returns the level that the editor is at, or -1 if it is at none.
    virtual int current() const = 0;
    /// Returns the level's title, or its number if it has none.
    virtual QString title(int index) const = 0;
    /// Goes to a level. It returns the path of the file that is to be played, or nothing if the editor's own pane now
    /// shows the level.
    virtual std::optional<QString> choose(int index) = 0;

    virtual Reader reader() const = 0;
    /// Says in a few words what a record of the kind kBestRecord holds, as in "33 moves".
    virtual QString bestInWords(const Record& best) const = 0;
};

} // namespace triptych
