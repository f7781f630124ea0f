#pragma once

#include "core/colorban/results/shortening.h"
#include "core/work/job.h"
#include "editor/colorban/document/collection_document.h"

namespace triptych::colorban {

/// Shortens the solutions of one map or of all, in the background, and says what it has gained so far. When it ends or
/// is stopped, it stores the best that it has, as one step. The author may edit and go to other maps meanwhile.
class LiveShortener : public QObject {
    Q_OBJECT

public:
    LiveShortener(CollectionDocument& document, QObject* parent);

    bool isRunning() const { return m_isRunning; }
    /// Returns a line on the run under way, or on the last one. It is empty before the first.
    const QString& status() const { return m_status; }

    /// Starts on those maps, unless it is running. See `shortenMap` for `playpath`.
    void start(const std::vector<int>& maps, int playpath, Metric by);
    /// Ends the run, with the best so far.
    void stop() { m_stop->request_stop(); }

signals:
    void changed();

private:
    void take(const Shortening& news);
    void finish();
    QString textOnOne() const;
    QString textOnMany() const;

    CollectionDocument& m_document;
    bool m_isRunning = false;
    QString m_status;
    int m_count = 0;
    /// This has the latest state of each map that has been begun.
    std::vector<Shortening> m_maps;
    /// Unlike a cancel of the job, this lets the last results arrive.
    std::shared_ptr<std::stop_source> m_stop = std::make_shared<std::stop_source>();
    Job m_job{Priority::Batch, m_document.jobs()};
};

} // namespace triptych::colorban
