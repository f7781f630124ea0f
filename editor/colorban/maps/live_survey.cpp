#include "editor/colorban/maps/live_survey.h"

namespace triptych::colorban {
namespace {

constexpr std::chrono::milliseconds kSurveyPause(100);

} // namespace

LiveSurvey::LiveSurvey(CollectionDocument& document, QObject* parent)
    : QObject(parent), m_document(document),
      m_job(Priority::Display, document.jobs(), kSurveyPause, [this](Job& job) { start(job); }) {
    document.onChange(Change::Text | Change::OtherFiles, this, [this](const Change& change) {
        m_isCurrent = false;
        m_mustStartAfresh = m_mustStartAfresh || change.has(Change::OtherFiles);
        m_job.restart();
    });
    m_job.restart();
}

void LiveSurvey::start(Job& job) {
    job.start([snapshot = m_document.snapshot(), earlier = m_mustStartAfresh ? Survey() : m_survey](
                  const std::stop_token& stop) { return Survey(snapshot, earlier, stop); },
              [this](Survey survey) {
                  m_survey = std::move(survey);
                  m_isCurrent = true;
                  m_mustStartAfresh = false;
                  emit changed();
              });
}

} // namespace triptych::colorban
