#pragma once

#include "core/colorban/library/duplicates.h"
#include "editor/colorban/maps/live_survey.h"
#include "editor/shell/window/editor.h"

#include <QLabel>

namespace triptych::colorban {

/// A quiet line in the corner of the canvas, which says that the level being drawn exists already: in this file, or in
/// another of the project's. It takes no room from the canvas, and no clicks.
class DuplicateNote : public QLabel {
    Q_OBJECT

public:
    DuplicateNote(Editor& editor, CollectionDocument& document, const LiveSurvey& survey, QWidget& canvas);

    /// Returns what is known of the project's other files, which may be out of date.
    const LevelIndex& index() const { return m_index; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void startIndexing(Job& job);
    void startComparing(Job& job);
    void say(const QString& note);

    Editor& m_editor;
    CollectionDocument& m_document;
    const LiveSurvey& m_survey;
    LevelIndex m_index;
    /// The folder that the index is of, or is being made of.
    QString m_folder;
    LiveJob m_indexing;
    LiveJob m_comparing;
};

} // namespace triptych::colorban
