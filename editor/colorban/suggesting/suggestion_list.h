#pragma once

#include "core/colorban/suggestions/suggestions.h"
#include "core/work/job.h"
#include "editor/colorban/document/collection_document.h"

#include <QListWidget>

namespace triptych::colorban {

/// Shows suggestions as thumbnails with their words, and tells which one the mouse or the keyboard is on.
class SuggestionList : public QListWidget {
    Q_OBJECT

public:
    /// The thumbnails are made in that group, with the document's look.
    SuggestionList(CollectionDocument& document, const JobGroup& jobs);

    /// Shows the best of these. The one under the mouse stays where it is, so that a click applies what is shown.
    void present(const Suggestions& found);
    /// Stops pointing at any.
    void pointAtNone() { pointAt(-1); }

signals:
    /// The suggestion is null when none is pointed at any more. It is valid only during the call.
    void pointed(const triptych::colorban::Suggestion* suggestion);
    void chosen(const triptych::colorban::Suggestion& suggestion);

protected:
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    int rowOf(const QByteArray& key) const;
    void pointAt(int row);
    void pointWithMouse(QPoint pixel);
    void choose(int row);
    void showThumbnails();

    CollectionDocument& m_document;
    std::vector<Suggestion> m_shown;
    /// The key of the one that is pointed at. It is empty if none is.
    QByteArray m_pointed;
    bool m_isPointedByMouse = false;
    QHash<QByteArray, QIcon> m_thumbnails;
    bool m_isDrawing = false;
    Job m_drawing;
};

} // namespace triptych::colorban
