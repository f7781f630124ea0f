#include "editor/colorban/library/duplicate_note.h"

#include <QEvent>

namespace triptych::colorban {
namespace {

/// Opening a file, or passing through its tab, must not have to share the cores with a search of the folder.
constexpr std::chrono::milliseconds kIndexingPause(1000);
constexpr std::chrono::milliseconds kComparingPause(150);
constexpr int kNoteMargin = 6;

} // namespace

DuplicateNote::DuplicateNote(Editor& editor, CollectionDocument& document, const LiveSurvey& survey, QWidget& canvas)
    : QLabel(&canvas), m_editor(editor), m_document(document), m_survey(survey),
      m_indexing(Priority::Search, document.jobs(), kIndexingPause, [this](Job& job) { startIndexing(job); }),
      m_comparing(Priority::Display, document.jobs(), kComparingPause, [this](Job& job) { startComparing(job); }) {
    setObjectName("duplicates.note");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAutoFillBackground(true);
    setContentsMargins(kNoteMargin, kNoteMargin / 2, kNoteMargin, kNoteMargin / 2);
    move(kNoteMargin, kNoteMargin);
    hide();
    canvas.installEventFilter(this);
    connect(&survey, &LiveSurvey::changed, this, [this] { m_comparing.restart(); });
    document.onChange(Change::Shown, this, [this] {
        say({});
        m_comparing.restart();
    });
    document.onChange(Change::Path, this, [this] { m_indexing.restart(); });
}

bool DuplicateNote::eventFilter(QObject* watched, QEvent* event) {
    // The other files can have changed only while the user was in another tab or another program.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        m_indexing.restart();
    return QLabel::eventFilter(watched, event);
}

void DuplicateNote::startIndexing(Job& job) {
    m_folder = m_editor.host().projectFolder();
    job.start(
        [folder = m_folder, own = m_document.path(), files = m_document.files(),
         earlier = m_index](const std::stop_token& stop) {
            return folder.isEmpty() ? LevelIndex() : indexFolder(folder, own, files, earlier, stop);
        },
        [this](LevelIndex index) {
            m_index = std::move(index);
            m_comparing.restart();
        });
}

void DuplicateNote::startComparing(Job& job) {
    if (m_folder != m_editor.host().projectFolder()) {
        m_folder = m_editor.host().projectFolder();
        m_index.clear();
        m_indexing.restart();
    }
    if (!m_document.map() || !m_survey.isCurrent() || !m_document.level().fault().isEmpty())
        return;
    job.start([board = m_document.shownBoard(), game = m_document.level().game, own = m_document.current(),
               survey = m_survey.survey(), index = m_index](
                  const std::stop_token&) { return duplicateNote(identityOf(board, game), own, survey, index); },
              [this](const QString& note) { say(note); });
}

void DuplicateNote::say(const QString& note) {
    setText(fontMetrics().elidedText(note, Qt::ElideMiddle, parentWidget()->width() - 4 * kNoteMargin));
    adjustSize();
    setVisible(!note.isEmpty());
}

} // namespace triptych::colorban
