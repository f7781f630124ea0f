#include "core/ultrapool/progress/saved_match.h"

#include "core/ultrapool/config/config.h"
#include "core/ultrapool/table/table.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

namespace triptych::ultrapool {
namespace {

constexpr quint8 kSavedMatchVersion = 1;
/// No record is long enough to hold so many.
constexpr int kMostSavedTurns = 1'000'000;
/// No game makes a ball so small. The mass of a much smaller one would round to zero.
constexpr double kLeastSavedRadius = 1e-6;

void writePosition(QDataStream& out, const GamePosition& position) {
    out << position.turn << position.turnsWithoutLoss;
    for (const BallState& ball : position.balls)
        out << ball.position << ball.radius << ball.pocketed;
}

/// Reads the places of the balls that `position` has, and returns false unless the game could go on from them.
bool readPosition(QDataStream& in, GamePosition& position, QSize table) {
    in >> position.turn >> position.turnsWithoutLoss;
    const QRectF room = QRectF({}, table).adjusted(-1, -1, 1, 1);
    bool sound = position.turnsWithoutLoss >= 0 && position.turnsWithoutLoss < kMostSavedTurns;
    for (BallState& ball : position.balls) {
        in >> ball.position >> ball.radius >> ball.pocketed;
        sound = sound && std::isfinite(ball.position.manhattanLength()) && room.contains(ball.position) &&
                ball.radius >= kLeastSavedRadius && ball.radius < room.width() + room.height();
    }
    return sound && in.status() == QDataStream::Ok && position.ballsLeft(position.turn) > 0;
}

} // namespace

QByteArray progressKey(const TableLayout& layout, int playerLimit) {
    const std::vector<int> players = GamePosition::opening(layout, playerLimit).players();
    if (players.empty())
        return {};
    QByteArray description;
    QDataStream out(&description, QIODevice::WriteOnly);
    out << layout.size().width() << layout.size().height() << players.back();
    for (const CellCode cell : layout.cells().cells())
        out << cell;
    return QCryptographicHash::hash("ultrapool" + description, QCryptographicHash::Sha256);
}

QByteArray progressKeyOfFile(const QString& path, const Files& files) {
    const Result<Text> text = files.read(path);
    const SharedConfig config = configBeside(files, path);
    return text ? progressKey(*parseTable(*text)->layout, config ? config->playerCount() : kMostPlayers) : QByteArray();
}

int shotsOf(const Match& match, int player) {
    return static_cast<int>(
        std::ranges::count(match.turns(), player, [](const Match::Turn& turn) { return turn.from.turn; }));
}

QByteArray saveMatch(const Match& match) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << kSavedMatchVersion;
    writePosition(out, match.position());
    for (const Match::Turn& turn : match.turns()) {
        writePosition(out, turn.from);
        out << turn.shot.ball << turn.shot.velocity;
    }
    return bytes;
}

bool resumeMatch(Match& match, const QByteArray& saved) {
    QDataStream in(saved);
    quint8 version = 0;
    in >> version;
    const QSize table = match.layout()->size();
    GamePosition position = match.position();
    if (version != kSavedMatchVersion || !readPosition(in, position, table))
        return false;
    std::vector<Match::Turn> turns;
    while (!in.atEnd()) {
        Match::Turn turn{position};
        const bool sound = readPosition(in, turn.from, table);
        in >> turn.shot.ball >> turn.shot.velocity;
        if (!sound || in.status() != QDataStream::Ok || !turn.from.mayShoot(turn.shot.ball) ||
            !std::isfinite(turn.shot.velocity.manhattanLength()))
            return false;
        turns.push_back(std::move(turn));
    }
    match.resume(std::move(turns), std::move(position));
    return true;
}

} // namespace triptych::ultrapool
