#include "editor/ultrapool/play/seating.h"

#include "editor/shell/look/actions.h"
#include "editor/shell/look/icons.h"

#include <QActionGroup>
#include <QMenu>

namespace triptych::ultrapool {
namespace {

const QString kSkillKey = "ultrapool/skill";
const QString kComputersKey = "ultrapool/computers";
constexpr uint kAllButTheFirst = (1U << kMostPlayers) - 2;
/// The setting holds a skill from 0 to 1, and each strength stands for the skills that are nearest to its own.
constexpr std::array<double, kStrengths.size()> kSkillOfStrength{0, 0.85, 1};

Strength strengthOfSkill(double skill) {
    return std::ranges::min(kStrengths, {}, [skill](Strength each) {
        return std::abs(kSkillOfStrength[static_cast<size_t>(each)] - skill);
    });
}

} // namespace

Seating::Seating(QWidget& pane, const Match& match, Preferences& preferences)
    : QObject(&pane), m_match(match), m_preferences(preferences), m_menu(new QMenu(tr("Pla&yers"), &pane)),
      m_others(makeToggle(&pane,
                          {"play.computer", tr("&Computer Plays the Others"), "computer", Qt::Key_C,
                           tr("You play the first player, and the computer all others.")},
                          false,
                          [this](bool on) {
                              if (on != (m_computers != 0))
                                  setComputers(on ? kAllButTheFirst : 0);
                          })),
      m_strength(strengthOfSkill(preferences.value(kSkillKey, kSkillOfStrength[1]).toDouble())) {
    m_menu->setIcon(icon("people"));
    addStrengths(pane);
    m_menu->addActions(m_strengths);
    connect(m_menu, &QMenu::aboutToShow, this, &Seating::listPlayers);
}

void Seating::addStrengths(QWidget& pane) {
    auto* group = new QActionGroup(this);
    const std::array helps{tr("It aims roughly, and does not think of where the balls stop."),
                           tr("It aims well, and keeps out of trouble. The verdict rests on its games."),
                           tr("It seldom misses, and leaves you little.")};
    for (const Strength strength : kStrengths) {
        const auto index = static_cast<size_t>(strength);
        QAction* choice =
            makeAction(&pane, {"play.strength." + keyOf(strength), nameOf(strength), {}, {}, helps[index]},
                       [this, strength, index] {
                           m_strength = strength;
                           m_preferences.setValue(kSkillKey, kSkillOfStrength[index]);
                           m_others->setChecked(true);
                       });
        choice->setCheckable(true);
        choice->setChecked(strength == m_strength);
        m_strengths << group->addAction(choice);
    }
}

void Seating::listPlayers() {
    m_menu->clear();
    for (const int player : m_match.position().players()) {
        QAction* seat = m_menu->addAction(tr("Computer Plays Player &%1").arg(player), this,
                                          [this, player] { changeOver(player); });
        seat->setCheckable(true);
        seat->setChecked(isComputer(player));
    }
    m_menu->addSection(tr("Computer's Strength"));
    m_menu->addActions(m_strengths);
}

uint Seating::bitOf(int player) const {
    const std::vector<int> players = m_match.position().players();
    const auto seat = std::ranges::find(players, player);
    return seat == players.end() ? 0 : 1U << (seat - players.begin());
}

bool Seating::isComputer(int player) const {
    return m_computers != 0 && (m_computers & bitOf(player)) != 0;
}

void Seating::changeOver(int player) {
    setComputers(m_computers ^ bitOf(player));
}

void Seating::setComputers(uint computers) {
    m_computers = computers;
    m_others->setChecked(computers != 0);
    if (m_testComputers)
        m_preferences.setValue(kComputersKey, computers);
    emit changed();
}

void Seating::setInPlayMode(bool on) {
    const std::optional<uint> before = std::exchange(m_testComputers, on ? std::optional(m_computers) : std::nullopt);
    setComputers(on ? m_preferences.value(kComputersKey, kAllButTheFirst).toUInt() : before.value_or(m_computers));
}

} // namespace triptych::ultrapool
