#pragma once

#include "core/colorban/library/survey.h"
#include "core/work/live_job.h"
#include "editor/colorban/document/collection_document.h"

namespace triptych::colorban {

/// Keeps the facts of a document's maps up to date, in the background.
class LiveSurvey : public QObject {
    Q_OBJECT

public:
    LiveSurvey(CollectionDocument& document, QObject* parent);

    /// Returns the latest survey, which lags a moment behind an edit.
    const Survey& survey() const { return m_survey; }
    /// Says whether the survey is of the document as it is now.
    bool isCurrent() const { return m_isCurrent; }

signals:
    void changed();

private:
    void start(Job& job);

    CollectionDocument& m_document;
    Survey m_survey;
    bool m_isCurrent = false;
    /// The other files have changed, so nothing that is known may be used again.
    bool m_mustStartAfresh = false;
    LiveJob m_job;
};

} // namespace triptych::colorban
