#include "editor/ultrapool/fairness/balancer.h"

#include "core/ultrapool/table/table_edits.h"
#include "editor/ultrapool/table/player_dialogs.h"

namespace triptych::ultrapool {
namespace {

/// More arrows than this many candidates have cannot be told apart.
constexpr int kCandidatesWanted = 3;

} // namespace

Balancer::Balancer(Editor& editor, TableDocument& document, const TableJudge& judge)
    : QObject(&editor), m_document(document), m_judge(judge),
      m_makeFair(makeAction(&editor,
                            {"fairness.makeFair", tr("&Make It Fair"), "balance", Qt::SHIFT | Qt::Key_F7,
                             tr("Look for the fewest balls to move so that each player wins as often.")},
                            [this] { start(std::nullopt); })),
      m_place(makeAction(&editor,
                         {"fairness.place",
                          tr("&Place Balls Fairly…"),
                          "balance",
                          {},
                          tr("Put balls on a table that has none, so that each player wins as often.")},
                         [this, &editor] {
                             if (const std::optional<BallSupply> supply =
                                     askBallSupply(&editor, m_document.playerLimit()))
                                 start(supply);
                         })),
      m_job(Priority::Batch, document.jobs()) {
    m_job.onFault([this](const Fault& fault) {
        m_error = fault.message();
        m_state = State::Done;
        emit changed();
    });
    connect(&judge, &TableJudge::requestChanged, this, [this] {
        m_searches = 0;
        close();
        enableActions();
    });
    enableActions();
}

void Balancer::enableActions() {
    m_makeFair->setEnabled(m_judge.playerCount() >= 2);
    m_place->setEnabled(!m_document.shown()->size().isEmpty() && m_document.shown()->balls().empty());
}

void Balancer::start(std::optional<BallSupply> supply) {
    close();
    m_state = State::Searching;
    m_supply = supply;
    SelfPlay request = m_judge.request();
    request.seed += m_searches++;
    using Report = std::pair<Result<Balance>, State>;
    m_job.startReporting<Report>(
        [request, supply](const std::stop_token& stop, const auto& report) {
            const auto progress = [&](const Balance& soFar) { report({soFar, State::Searching}); };
            report({supply ? placeBalls(request, *supply, kCandidatesWanted, stop, progress)
                           : balanceTable(request, kCandidatesWanted, stop, progress),
                    State::Done});
        },
        [this](const Report& report) {
            m_balance = report.first.value_or(Balance());
            m_error = report.first ? QString() : report.first.error();
            m_state = report.second;
            emit changed();
        });
    emit changed();
}

std::vector<Candidate> Balancer::candidates() const {
    std::vector<Candidate> found = m_balance.nearest ? std::vector{*m_balance.nearest} : m_balance.fair;
    std::erase_if(found, [](const Candidate& candidate) { return candidate.moves.empty(); });
    return found;
}

QString Balancer::labelOf(int index) const {
    return QString("%1  %2").arg(QChar('A' + index)).arg(winRatesInWords(candidates()[index].games, m_balance.players));
}

void Balancer::choose(int index) {
    m_chosen = index;
    emit changed();
}

void Balancer::apply() {
    // A drag that is under way ends first, which drops the candidates if it had changed anything.
    m_document.finishInput();
    const std::vector<Candidate> found = candidates();
    if (found.empty())
        return;
    const Table& table = *m_document.table();
    m_document.apply(isPlacing() ? tr("Place Balls Fairly") : tr("Make It Fair"),
                     setCells(table, found[m_chosen].appliedTo(table.layout->cells())));
}

void Balancer::close() {
    m_job.cancel();
    m_balance = {};
    m_error.clear();
    m_chosen = 0;
    if (std::exchange(m_state, State::Idle) != State::Idle)
        emit changed();
}

} // namespace triptych::ultrapool
