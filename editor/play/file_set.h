#pragma once

#include "editor/play/level_set.h"

namespace triptych {

/// A set whose levels are files of their own, as a config's tables are. Each is played in the pane of its own kind of
/// editor, which is made without a tab if the file is not open. The editor's own file may be one of them.
class FileSet : public LevelSet {
    Q_OBJECT

public:
    /// What a game knows of its set.
    struct Source {
        /// Gives the files in order, as they are now. One that is missing has the path where it should be.
        std::function<QStringList()> paths;
        /// Gives the key of a file's progress, on any thread, or no bytes if it cannot be played.
        std::function<QByteArray(const QString& path, const Files& files)> key;
        std::function<QString(const Record& best)> bestInWords;
    };

    /// It also gives an editor that has no play-test the actions and the button that enter play mode.
    FileSet(Editor& editor, Source source);

    std::function<void()> begin() override;
    int count() const override { return static_cast<int>(m_paths.size()); }
    int current() const override { return m_chosen; }
    QString title(int index) const override;
    std::optional<QString> choose(int index) override;
    Reader reader() const override;
    QString bestInWords(const Record& best) const override { return m_source.bestInWords(best); }

private:
    bool isOwnFile(int index) const;

    Editor& m_editor;
    Source m_source;
    /// These are read when play mode begins.
    QStringList m_paths;
    int m_chosen = -1;
};

} // namespace triptych
