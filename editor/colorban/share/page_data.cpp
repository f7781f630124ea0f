#include "editor/colorban/share/page_data.h"

#include "core/colorban/gamion/moves.h"
#include "core/colorban/levels/sokoban_file.h"
#include "core/colorban/rules/rules_in_words.h"
#include "core/share/limits.h"
#include "core/text/tr.h"
#include "core/work/in_job.h"
#include "editor/colorban/share/page_artwork.h"
#include "editor/language/languages.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

namespace triptych::colorban {
namespace {

/// Enough to tell all levels apart that one browser will ever see.
constexpr int kIdBytes = 9;
constexpr int kWarningsNamed = 10;

QString idOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).first(kIdBytes).toHex();
}

/// Returns the credits that `valueOf` knows, but for those keys, and for the notes that authors keep for themselves.
QJsonArray creditsJson(const std::function<QString(const QByteArray&)>& valueOf, const QByteArrayList& except) {
    QJsonArray credits;
    for (const QByteArray& key : creditKeys()) {
        if (const QString value = valueOf(key); !value.isEmpty() && !except.contains(key) && key != "developer_comment")
            credits << QJsonArray{QString(key), value};
    }
    return credits;
}

/// The page shows these two in places of their own.
const QByteArrayList kHeadingKeys{"title", "description"};

/// Returns all of a game that bears on its moves.
QByteArray rulesKey(const Game& game) {
    QByteArray key = QByteArray::number(game.deepnessLimit) + ' ' + QByteArray::number(game.herdSense) + ' ';
    for (int mover = 0; mover < kMoverBreeds; ++mover) {
        for (int met = 0; met < kBreeds; ++met)
            key += static_cast<char>(game.outcome(Breed::fromIndex(mover), Breed::fromIndex(met)));
    }
    return key;
}

QJsonObject gameJson(const Game& game) {
    QJsonArray meetings;
    for (int mover = 0; mover < kMoverBreeds; ++mover) {
        QString row;
        for (int met = 0; met < kMoverBreeds; ++met)
            row += QString::number(static_cast<int>(game.outcome(Breed::fromIndex(mover), Breed::fromIndex(met))));
        meetings << row;
    }
    QJsonObject sentences;
    for (const QString& language : languages())
        inLanguage(language, [&] { sentences[language] = QJsonArray::fromStringList(rulesInWords(game).split('\n')); });
    return {{"name", game.name.isEmpty() ? game.key : game.name},
            {"deepnessLimit", game.deepnessLimit},
            {"deepestChain", 2 * limits::kGridSide},
            {"herdSense", game.herdSense},
            {"meetings", meetings},
            {"sentences", sentences}};
}

/// Gathers the levels one by one, and the lists that they share.
class PageBuilder {
public:
    PageBuilder(const MapsToShare& shared, bool withSolutions) : m_shared(shared), m_withSolutions(withSolutions) {}

    void addLevel(int index) {
        const Map& map = m_shared.snapshot.collection().map(index);
        const Level level = m_shared.snapshot.level(index);
        const Look look = m_shared.lookOf(index);
        const Engine engine(level.board, level.game);
        const bool isPlayable = level.fault().isEmpty() && !engine.heroes().empty();
        if (!isPlayable)
            m_unplayable << QString::number(index + 1);
        for (const Picture& picture : look.dress.picturesOf(level.board))
            noteIfMissing(look, picture);
        const auto game = static_cast<int>(std::ranges::find(m_games, level.game) - m_games.begin());
        if (game == std::ssize(m_games))
            m_games.push_back(level.game);

        const std::span<const Cell> cells = level.board.cells.cells();
        const QByteArray board = QByteArray::number(level.board.cells.width()) + ' ' +
                                 QByteArrayView(std::as_bytes(cells)).toByteArray() + rulesKey(level.game);
        QJsonObject json{{"id", idOf(board)},
                         {"title", map.title},
                         {"description", map.credit("description")},
                         {"credits", creditsJson([&](const QByteArray& key) { return map.credit(key); }, kHeadingKeys)},
                         {"game", game},
                         {"dress", m_dresses.indexOf(dressJson(look))},
                         {"width", level.board.cells.width()},
                         {"height", level.board.cells.height()},
                         {"homesToWin", engine.homesToWin()},
                         {"multiplayer", map.isMultiplayer()},
                         {"playable", isPlayable},
                         {"solution", m_withSolutions ? solutionText(index, level) : QString()}};
        m_artwork.addBoard(level.board, engine, look, json);
        m_levels << json;
        m_levelBytes += 2 * std::ssize(cells) + map.bytes.size();
    }

    qint64 bytes() const { return m_levelBytes + m_artwork.bytes() + m_dresses.bytes(); }
    bool hasPlayableLevel() const { return m_unplayable.size() < m_levels.size(); }
    PageData finish() const { return {collectionJson(), contents(), warnings()}; }

private:
    void noteIfMissing(const Look& look, const Picture& picture) {
        if (!look.imageSource.builtInOnly && !look.imageSource.sokobanSkin &&
            !comesWithGame(m_shared.snapshot.catalogue(), picture) && !m_missing.contains(picture.path) &&
            look.imageSource.lacks(picture))
            m_missing << picture.path;
    }

    QJsonObject dressJson(const Look& look) {
        const Dress& dress = look.dress;
        // The page has the built-in games' rules in all its languages, where their dresses have them in English.
        const auto own = [&](const QString& field) {
            return comesWithGame(m_shared.snapshot.catalogue(), dress.fields.value(field)) ? QString()
                                                                                           : dress.text(field);
        };
        QStringList texts{own("objective"), own("rules"), own("story")};
        texts.removeAll(QString());
        for (const char* field : {dress_field::kPageImage, dress_field::kBoardImage})
            noteIfMissing(look, dress.background(field));
        QJsonObject json = m_artwork.backdropOf(look);
        json["texts"] = QJsonArray::fromStringList(texts);
        json["credits"] = creditsJson([&](const QByteArray& key) { return own("credits." + key); }, {});
        return json;
    }

    QString solutionText(int index, const Level& level) {
        Play play(level.board, level.game);
        play.replay(m_shared.solutionOf(index, level).value_or(std::vector<Move>()));
        m_solutions += play.moves().empty() ? 0 : 1;
        return movesText(play, moversOf(level.board));
    }

    QJsonObject collectionJson() const {
        const Collection& collection = m_shared.snapshot.collection();
        const QString title = QStringList{collection.credit("title"), QFileInfo(m_shared.snapshot.path()).baseName()}
                                  .filter(QRegularExpression("\\S"))
                                  .value(0, m_isSokoban ? "Sokoban" : m_games.front().name);
        QJsonArray breeds;
        for (int breed = 0; breed < kMoverBreeds; ++breed)
            breeds << Breed::fromIndex(breed).name();
        QJsonArray games;
        std::ranges::transform(m_games, std::back_inserter(games), gameJson);
        QJsonObject json{
            {"id", idOf(QString(title + m_levels.first()["id"].toString()).toUtf8())},
            {"title", title},
            {"description", collection.credit("description")},
            {"credits", creditsJson([&](const QByteArray& key) { return collection.credit(key); }, kHeadingKeys)},
            {"isSokoban", m_isSokoban},
            {"breeds", breeds},
            {"games", games},
            {"dresses", m_dresses.values()},
            {"levels", m_levels}};
        m_artwork.writeInto(json);
        return json;
    }

    QStringList contents() const {
        QStringList games;
        std::ranges::transform(m_games, std::back_inserter(games), &Game::name);
        return {Tr::tr("%n level(s), with titles and credits", nullptr, static_cast<int>(m_levels.size())),
                Tr::tr("The rules in words: %1").arg(m_isSokoban ? "Sokoban" : games.join(", ")),
                Tr::tr("%n image(s)", nullptr, static_cast<int>(m_artwork.imageCount())),
                m_solutions > 0 ? Tr::tr("%n solution(s)", nullptr, m_solutions) : Tr::tr("No solutions"),
                Tr::tr("The game itself, in English, German and Russian")};
    }

    QStringList warnings() const {
        const auto some = [](const QStringList& all) {
            return QString(all.mid(0, kWarningsNamed).join(", ") + (all.size() > kWarningsNamed ? ", …" : ""));
        };
        QStringList sentences;
        if (!m_unplayable.isEmpty())
            sentences << Tr::tr("These levels cannot be played: %1.").arg(some(m_unplayable));
        if (!m_missing.isEmpty())
            sentences
                << Tr::tr("These images were not found, so the built-in skin stands in: %1.").arg(some(m_missing));
        return sentences;
    }

    const MapsToShare& m_shared;
    bool m_withSolutions;
    bool m_isSokoban = isSokobanFile(m_shared.snapshot);
    PageArtwork m_artwork;
    PageTable m_dresses;
    std::vector<Game> m_games;
    QJsonArray m_levels;
    qint64 m_levelBytes = 0;
    int m_solutions = 0;
    QStringList m_unplayable;
    QStringList m_missing;
};

} // namespace

Result<PageData> pageDataOf(const MapsToShare& shared, bool withSolutions, const std::stop_token& stop) {
    PageBuilder builder(shared, withSolutions);
    double done = 0;
    for (const int index : shared.maps) {
        if (stop.stop_requested())
            return failure({});
        builder.addLevel(index);
        if (builder.bytes() > limits::kPageBytes)
            return failure(
                Tr::tr("A web page may have at most %1 MB. Share fewer levels.").arg(limits::kPageBytes >> 20));
        reportProgress(++done, static_cast<double>(shared.maps.size()));
    }
    if (!builder.hasPlayableLevel())
        return failure(Tr::tr("There is no level that can be played."));
    return builder.finish();
}

} // namespace triptych::colorban
