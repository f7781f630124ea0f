#include "editor/bowling/list/difficulty_panel.h"

#include "core/work/machine.h"
#include "editor/bowling/list/difficulty_chart.h"
#include "editor/bowling/viewport/shared_meshes.h"
#include "editor/play/tuning_panel.h"
#include "editor/shell/look/plain_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace triptych::bowling {

DifficultyPanel::DifficultyPanel(Editor& editor, ListDocument& document)
    : m_document(document), m_preferences(editor.host().preferences()),
      m_analysis(editor,
                 {"list.judge",
                  tr("&Judge the Scenes"),
                  "chart",
                  {},
                  tr("Try throws in the background after each edit. Turn it off to stop.")},
                 "bowling-view/search", [this](Job& job) { judge(job); }),
      m_chart(new DifficultyChart), m_summary(plainLabel()), m_ofCurrent(quietLabel()) {
    m_summary->setObjectName("orderSummary");
    editor.menu({"levelSet", tr("&Level Set")})->addActions({makeSeparator(this), m_analysis.switchAction()});
    QToolButton* button = makeButton(m_analysis.switchAction());
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 2, 4, 2);
    grid->setSpacing(2);
    grid->addWidget(m_summary, 0, 0);
    grid->addWidget(button, 0, 1);
    grid->addWidget(m_chart, 1, 0, 1, -1);
    grid->addWidget(m_ofCurrent, 2, 0, 1, -1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);

    connect(m_chart, &DifficultyChart::chosen, this, &DifficultyPanel::chosen);
    connect(&m_analysis, &Analysis::gaveUp, m_summary, &QLabel::setText);
    connect(m_analysis.switchAction(), &QAction::toggled, this, &DifficultyPanel::refresh);
    connect(&m_preferences, &Preferences::changed, this, [this](const QString& key) {
        if (key.startsWith("physics/bowling/"))
            restart();
    });
    document.onChange(Change::Text | Change::OtherFiles | Change::Path, this, &DifficultyPanel::restart);
    restart();
}

int DifficultyPanel::sceneCount() const {
    return static_cast<int>(std::min<qsizetype>(m_document.list().names().size(), limits::kFilesFollowed));
}

void DifficultyPanel::setCurrent(int row) {
    m_current = row;
    m_chart->setCurrent(row);
    refresh();
}

void DifficultyPanel::restart() {
    m_ratings.clear();
    m_analysis.restartSoon();
    refresh();
}

void DifficultyPanel::judge(Job& job) {
    using Ratings = std::vector<SceneRating>;
    const auto work =
        [names = m_document.list().names().mid(0, sceneCount()), folder = m_document.folder(),
         files = m_document.files(), cache = meshCacheOf(m_document.workspace()),
         constants = tuning().constants(TuningPanel(m_preferences, "bowling", tuning().tunables()).values()),
         store = &ProgressStore::instance()](const std::stop_token& stop, const std::function<void(Ratings)>& report) {
            Ratings ratings;
            report(ratings);
            for (const QString& name : names) {
                ratings.push_back(rateScene(LoadedScene::read(findNamedFile(files, folder, name), files, *cache),
                                            constants, store, coreCount(), stop));
                if (stop.stop_requested())
                    return;
                report(ratings);
            }
        };
    job.startReporting<Ratings>(work, [this](Ratings ratings) {
        m_ratings = std::move(ratings);
        if (std::ssize(m_ratings) == sceneCount())
            m_analysis.finish();
        refresh();
    });
}

void DifficultyPanel::refresh() {
    m_chart->setRatings(m_ratings, sceneCount());
    if (std::ssize(m_ratings) == sceneCount())
        m_summary->setText(verdictOnOrder(m_ratings));
    else if (m_analysis.isOn())
        m_summary->setText(tr("Judging scene %1 of %2…").arg(m_ratings.size() + 1).arg(sceneCount()));
    else
        m_summary->setText(tr("The search is off."));
    const bool known = m_current >= 0 && m_current < std::ssize(m_ratings);
    m_ofCurrent->setText(known ? tr("%1. %2").arg(m_current + 1).arg(m_ratings[m_current].sentence)
                               : m_chart->accessibleDescription());
}

} // namespace triptych::bowling
