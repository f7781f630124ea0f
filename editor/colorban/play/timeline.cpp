#include "editor/colorban/play/timeline.h"

#include "editor/colorban/parts/key_choice.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/plain_text.h"

#include <QHBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace triptych::colorban {
namespace {

const QString kSpeedKey = "colorban/replaySpeed";

} // namespace

Timeline::Timeline(PlayDriver& forward, Preferences& preferences, QAction* run, QAction* makeStart)
    : m_forward(forward), m_driver(&forward), m_playpaths(new KeyChoice), m_makeStart(makeButton(makeStart)),
      m_slider(new QSlider(Qt::Horizontal)), m_speed(new QComboBox) {
    const CollectionDocument& document = forward.document();
    describe(
        m_playpaths, "play.playpaths", document.say(tr("Playpath"), tr("Solution")),
        document.say(tr("Watch one of the map's stored playpaths."), tr("Watch one of the level's stored solutions.")));
    describe(m_slider, "play.timeline", tr("Timeline"), tr("Drag to go back and forth through the moves."));
    describe(m_speed, "play.speed", tr("Replay speed"), tr("How fast the moves are played."));
    QToolButton* runButton = makeButton(run);
    runButton->setToolButtonStyle(Qt::ToolButtonIconOnly);
    runButton->setAutoRaise(true);
    m_playpaths->setMaximumWidth(240);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 3, 6, 3);
    row->setSpacing(4);
    row->addWidget(m_playpaths, 2);
    row->addWidget(m_makeStart);
    row->addWidget(runButton);
    row->addWidget(m_slider, 3);
    row->addWidget(m_speed);
    // The game keeps the keyboard when one of these is clicked.
    for (QWidget* control : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        control->setFocusPolicy(Qt::TabFocus);
    addSpeeds(preferences);

    connect(m_slider, &QSlider::valueChanged, this, [this](int place) { m_driver->seek(place); });
    connect(m_playpaths, &QComboBox::activated, this, [this](int choice) {
        if (choice == 0)
            m_forward.clear();
        else
            m_forward.loadPlaypath(choice - 1);
    });
    document.onChange(Change::AllButDrags, this, &Timeline::listPlaypaths);
    listPlaypaths();
}

void Timeline::addSpeeds(Preferences& preferences) {
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0})
        m_speed->addItem((speed == 0.25  ? QString("¼")
                          : speed == 0.5 ? QString("½")
                                         : QString::number(speed)) +
                             u'×',
                         speed);
    const int chosen = m_speed->findData(preferences.value(kSpeedKey, 1).toDouble());
    m_speed->setCurrentIndex(chosen < 0 ? m_speed->findData(1.0) : chosen);
    connect(m_speed, &QComboBox::currentIndexChanged, this, [this, &preferences] {
        preferences.setValue(kSpeedKey, m_speed->currentData());
        present(*m_driver);
    });
}

void Timeline::listPlaypaths() {
    const CollectionDocument& document = m_forward.document();
    std::vector<KeyChoice::Entry> entries{{"-1", tr("Free play")}};
    for (const Playpath& path :
         document.map() ? document.snapshot().playpaths(document.current()) : std::vector<Playpath>()) {
        const QString number = QString::number(entries.size());
        const QString kind = !path.claim           ? document.say(tr("Playpath"), tr("Solution"))
                             : path.claim->optimal ? tr("Shortest solution")
                                                   : tr("Solution");
        entries.push_back(
            {QString::number(entries.size() - 1), number + "  " + (path.title.isEmpty() ? kind : path.title)});
    }
    m_playpaths->showKeys(entries, QString::number(m_forward.playpath()));
}

void Timeline::present(BoardDriver& driver) {
    m_driver = &driver;
    driver.setSpeed(m_speed->currentData().toDouble());
    m_playpaths->setVisible(m_driver == &m_forward);
    m_makeStart->setVisible(m_driver != &m_forward);
    m_playpaths->setCurrentIndex(m_forward.playpath() + 1);
    const QSignalBlocker fromModel(m_slider);
    m_slider->setMaximum(driver.length());
    m_slider->setValue(driver.place());
    m_slider->setEnabled(driver.length() > 0);
}

} // namespace triptych::colorban
