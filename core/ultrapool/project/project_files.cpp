#include "core/ultrapool/project/project_files.h"

#include "core/text/tr.h"
#include "core/ultrapool/config/config_checks.h"
#include "core/ultrapool/references/references.h"
#include "core/ultrapool/selfplay/self_play.h"
#include "core/ultrapool/verdict/verdict.h"

#include <QFileInfo>

namespace triptych::ultrapool {
namespace {

/// The thorough count is that of the table's own tab. The quick one finds only a table that is far from even.
constexpr int kQuickGames = 60;
constexpr int kThoroughGames = 600;

LevelVerdict inShort(const Verdict& verdict, Effort effort) {
    using enum LevelVerdict::Grade;
    const bool isSure = verdict.sureness != Sureness::Unsure;
    switch (verdict.fairness) {
    case Fairness::Fair: return {Good, isSure ? Tr::tr("Fair") : Tr::tr("Probably fair")};
    case Fairness::Unfair: return {Bad, isSure ? Tr::tr("Unfair") : Tr::tr("Probably unfair")};
    case Fairness::Undecided: return {Doubtful, Tr::tr("Seldom has a winner")};
    case Fairness::Borderline:
        if (effort == Effort::Thorough)
            return {Doubtful, Tr::tr("Not quite even")};
        break;
    case Fairness::Unknown: break;
    }
    return {Undecided, Tr::tr("Not decided")};
}

class ProjectTable : public ProjectFile {
public:
    explicit ProjectTable(LevelFile file) : m_file(std::move(file)) {}

    Problems check(const std::stop_token& /*stop*/) const override {
        return checkTableFile(parseTable(m_file.source.text), m_file.files, m_file.path);
    }
    QStringList otherInputs() const override { return {configPathBeside(m_file.path)}; }
    QByteArray verdictKey(int /*level*/) const override {
        return "table " + QByteArray::number(playerLimit()) + ' ' + m_file.source.text.bytes();
    }

    LevelVerdict judge(int /*level*/, Effort effort, const std::stop_token& stop) const override {
        const SelfPlay request{.layout = parseTable(m_file.source.text)->layout, .playerLimit = playerLimit()};
        const auto mayPlay = [&](int player) { return player <= request.playerLimit; };
        if (std::ranges::count_if(request.layout->players(), mayPlay) < 2)
            return {LevelVerdict::Grade::Doubtful, Tr::tr("Fewer than two players"), true};
        const Tally tally =
            playTable(request, {.asPlayed = effort == Effort::Quick ? kQuickGames : kThoroughGames, .turned = 0}, stop);
        return inShort(verdictOf(tally.asPlayed, tally.players), effort);
    }

private:
    int playerLimit() const {
        const SharedConfig config = configBeside(m_file.files, m_file.path);
        return config ? config->playerCount() : kMostPlayers;
    }

    LevelFile m_file;
};

class ProjectConfig : public ProjectFile {
public:
    explicit ProjectConfig(LevelFile file) : m_file(std::move(file)) {}

    References references() const override { return configReferences(m_file); }
    Problems check(const std::stop_token& /*stop*/) const override {
        return checkConfig(parseConfig(m_file.source.text), m_file.files, QFileInfo(m_file.path).absolutePath());
    }

private:
    LevelFile m_file;
};

} // namespace

std::shared_ptr<const ProjectFile> readProjectTable(const LevelFile& file) {
    return readProjectFile<ProjectTable>(file);
}

std::shared_ptr<const ProjectFile> readProjectConfig(const LevelFile& file) {
    return readProjectFile<ProjectConfig>(file);
}

} // namespace triptych::ultrapool
