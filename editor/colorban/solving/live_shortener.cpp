#include "editor/colorban/solving/live_shortener.h"

#include "editor/colorban/solving/solver_limits.h"

namespace triptych::colorban {

LiveShortener::LiveShortener(CollectionDocument& document, QObject* parent) : QObject(parent), m_document(document) {
    m_job.onFault([this](const Fault& fault) {
        finish();
        m_status += ' ' + fault.message();
        emit changed();
    });
}

void LiveShortener::start(const std::vector<int>& maps, int playpath, Metric by) {
    if (maps.empty() || std::exchange(m_isRunning, true))
        return;
    m_count = static_cast<int>(maps.size());
    m_maps.clear();
    m_stop = std::make_shared<std::stop_source>();
    m_status = tr("Searching…");
    // An empty report is the last.
    m_job.startReporting<std::optional<Shortening>>(
        [snapshot = m_document.snapshot(), maps, playpath, by, limits = solverLimits(),
         stop = m_stop](const std::stop_token& cancel, const auto& report) {
            const std::stop_callback passOn(cancel, [&] { stop->request_stop(); });
            for (size_t nth = 0; nth < maps.size() && !stop->stop_requested(); ++nth)
                report(shortenMap(snapshot, maps[nth], playpath, by, limits, stop->get_token(), report));
            report(std::nullopt);
        },
        [this](const std::optional<Shortening>& news) { news ? take(*news) : finish(); });
    emit changed();
}

void LiveShortener::take(const Shortening& news) {
    if (m_maps.empty() || m_maps.back().index != news.index)
        m_maps.emplace_back();
    m_maps.back() = news;
    m_status = m_count == 1 ? textOnOne() : textOnMany();
    emit changed();
}

void LiveShortener::finish() {
    m_isRunning = false;
    m_document.finishInput();
    m_document.apply(tr("Shorten Solutions"), storeShortenings(m_document.snapshot(), m_maps));
    m_status = m_maps.empty() ? QString() : m_count == 1 ? textOnOne() : textOnMany();
    m_maps.clear();
    emit changed();
}

QString LiveShortener::textOnOne() const {
    const Shortening& state = m_maps.back();
    if (state.best.verdict == Verdict::Unsolvable)
        return tr("It cannot be won.");
    if (state.best.verdict == Verdict::Unknown)
        return m_isRunning ? tr("Searching…") : tr("No solution was found within the limits.");
    const bool byMoves = state.by == Metric::Moves;
    const int now = byMoves ? state.figures.moves : state.figures.pushes;
    const QString amount = byMoves
                               ? tr("%n move(s)", nullptr, now)
                               : m_document.say(tr("%n interaction(s)", nullptr, now), tr("%n push(es)", nullptr, now));
    const QString gain = state.gain() > 0
                             ? tr("Shortened from %1 to %2.").arg(QString::number(now + state.gain()), amount)
                         : !state.start ? tr("Solved in %1.").arg(amount)
                         : m_isRunning  ? tr("Looking for fewer than %1…").arg(now)
                                        : tr("It stays at %1.").arg(amount);
    return state.best.optimal == state.by ? gain + ' ' + tr("No solution is shorter.") : gain;
}

QString LiveShortener::textOnMany() const {
    int gain = 0;
    int shortened = 0;
    int solved = 0;
    for (const Shortening& state : m_maps) {
        gain += state.gain();
        shortened += state.gain() > 0 ? 1 : 0;
        solved += !state.start && !state.best.moves.empty() ? 1 : 0;
    }
    const QString saved =
        m_maps.back().by == Metric::Moves
            ? tr("%n move(s) fewer", nullptr, gain)
            : m_document.say(tr("%n interaction(s) fewer", nullptr, gain), tr("%n push(es) fewer", nullptr, gain));
    QStringList parts{tr("%1 of %2").arg(m_maps.size()).arg(m_count), tr("%1 shortened").arg(shortened), saved};
    if (solved > 0)
        parts << tr("%1 newly solved").arg(solved);
    return parts.join(" · ");
}

} // namespace triptych::colorban
