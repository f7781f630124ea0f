#include "core/ultrapool/config/config_checks.h"

#include "core/text/file_io.h"
#include "core/text/lines.h"
#include "core/text/tr.h"
#include "core/ultrapool/config/config_edits.h"
#include "core/ultrapool/table/table_checks.h"

#include <QFileInfo>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <set>

namespace triptych::ultrapool {
namespace {

/// No real config comes near this; it keeps a stray large file from costing a look at the disk for each word.
constexpr size_t kMostConfigProblems = 1000;

/// Says whether a file holds a picture of another format than BMP.
bool isOtherImage(QFile& file) {
    return file.peek(2) != "BM" && QMimeDatabase().mimeTypeForData(&file).name().startsWith("image/");
}

class ConfigChecker {
public:
    ConfigChecker(SharedConfig config, const Files& files, QString folder, BmpConverter toBmp)
        : m_config(std::move(config)), m_files(files), m_folder(std::move(folder)), m_toBmp(std::move(toBmp)) {}

    Problems run() {
        checkComments();
        if (!m_config->filesBeforeKeywords.empty())
            m_problems.push_back(error("no-keyword", Tr::tr("A file name must follow a keyword, such as player."),
                                       m_config->filesBeforeKeywords.front().span));
        for (const Entry& entry : m_config->entries) {
            ++m_place.item;
            if (m_problems.size() < kMostConfigProblems)
                checkEntry(entry);
        }
        checkWhole();
        return m_problems;
    }

private:
    /// People write `#` for a comment, but a config is only keywords and file names.
    void checkComments() {
        // A # within a name, as in ball#1.bmp, is part of the name. One after the name's ending is not.
        static const QRegularExpression commentStart(R"((?:^|\s|\.\w+)\K#)");
        const QByteArray bytes = m_config->text.bytes();
        for (qsizetype at = 0; at < bytes.size() && m_problems.size() < limits::kProblemsOfAKind;) {
            const Line line = lineAt(bytes, at);
            at = line.next;
            const qsizetype column = commentStart.match(QString::fromLatin1(line.span.in(bytes))).capturedStart();
            if (column < 0)
                continue;
            const Span comment{line.span.begin + column, line.span.end};
            const Span before = trimmedRight(bytes, {line.span.begin, comment.begin});
            const Span removed = before.isEmpty() ? line.whole() : Span{before.end, comment.end};
            m_problems.push_back(warning("comment",
                                         Tr::tr("A config has no comments, so # and the words after it are read as "
                                                "keywords and files. Remove them."),
                                         comment, {}, {Fix::of(Tr::tr("Remove the Comment"), {{removed, {}}})}));
        }
    }

    void checkEntry(const Entry& entry) {
        const QString& keyword = entry.keyword.text;
        const std::vector<FileRole> wanted = fileRolesOf(keyword);
        if (!wanted.empty() && wanted.size() != entry.files.size()) {
            QStringList labels;
            std::ranges::transform(wanted, std::back_inserter(labels), &FileRole::label);
            m_problems.push_back(
                error("file-count",
                      Tr::tr("%1 takes %n file(s), not %2: %3.", nullptr, static_cast<int>(wanted.size()))
                          .arg(keyword)
                          .arg(entry.files.size())
                          .arg(labels.join(", ")),
                      entry.keyword.span, m_place));
        }
        if (!wanted.empty() && keyword != kPlayerKeyword && m_config->find(keyword) != &entry)
            m_problems.push_back(warning(
                "repeated-keyword", Tr::tr("%1 is given twice. Keep one.").arg(keyword), entry.keyword.span, m_place,
                {{Tr::tr("Remove This One"), [config = m_config, &entry] { return removeEntry(*config, entry); }}}));
        for (size_t index = 0; index < entry.files.size() && m_problems.size() < kMostConfigProblems; ++index) {
            const Word& file = entry.files[index];
            if (keyword == kMapKeyword)
                checkListedTable(file, static_cast<int>(index));
            else if (const QString path = findFile(file, {}); index < wanted.size() && wanted[index].isImage)
                checkImage(file, path);
        }
    }

    /// `path` is empty if the file is missing. A picture that was only renamed to .bmp is told by its first bytes.
    void checkImage(const Word& file, const QString& path) {
        QFile image(path);
        const bool isReadable = QFileInfo(path).isFile() && image.open(QIODevice::ReadOnly);
        if (file.text.endsWith(".bmp", Qt::CaseInsensitive) && !(isReadable && isOtherImage(image)))
            return;
        std::vector<Fix> fixes;
        if (isReadable && m_toBmp) {
            fixes.push_back({Tr::tr("Convert It to BMP"), [toBmp = m_toBmp, file, path] {
                                 const QString name = toBmp(path);
                                 const QString folders = file.text.chopped(QFileInfo(path).fileName().size());
                                 return name.isEmpty() ? Edits() : Edits{{file.span, QString(folders + name).toUtf8()}};
                             }});
        }
        m_problems.push_back(warning("not-bmp", Tr::tr("The game's images are BMP files. Convert “%1”.").arg(file.text),
                                     file.span, m_place, std::move(fixes)));
    }

    QString findFile(const Word& file, std::vector<Fix> fixes) {
        if (m_folder.isEmpty())
            return {};
        QString path = resolveName(m_files, m_folder, file.text);
        const QString actual = QFileInfo(path).fileName();
        if (path.isEmpty()) {
            m_problems.push_back(error(
                "missing-file",
                Tr::tr("There is no file “%1” beside the config. Put it there, or choose another.").arg(file.text),
                file.span, m_place, std::move(fixes)));
        } else if (!file.text.endsWith(actual)) {
            m_problems.push_back(warning(
                "letter-case", Tr::tr("The file is called “%1”. Only Windows overlooks the difference.").arg(actual),
                file.span, m_place,
                {Fix::of(Tr::tr("Use the File's Own Name"),
                         {{file.span, QString(file.text.chopped(actual.size()) + actual).toUtf8()}})}));
        }
        return path;
    }

    void checkListedTable(const Word& file, int index) {
        if (skinKeywords().contains(file.text)) {
            m_problems.push_back(
                error("keyword-after-map",
                      Tr::tr("All that follows map is read as a table, “%1” too. Move it above map.").arg(file.text),
                      file.span, m_place));
            return;
        }
        const QString path = findFile(file, {{Tr::tr("Take It off the List"),
                                              [config = m_config, index] { return removeTable(*config, index); }}});
        // A table that is listed again is not read again.
        if (path.isEmpty() || !m_checkedTables.insert(fileIdentity(path)).second)
            return;
        const Result<Text> text = m_files.read(path);
        const SharedTable table = parseTable(text.value_or(Text()));
        const std::vector<int> players = table->layout->players();
        if (hasErrors(checkTable(table)))
            m_problems.push_back(warning(
                "faulty-table", text ? Tr::tr("“%1” has errors. Open it to see them.").arg(file.text) : text.error(),
                file.span, m_place));
        else if (!players.empty() && players.back() > m_config->playerCount())
            m_problems.push_back(warning("too-many-players",
                                         Tr::tr("“%1” has a player %2, whom the game leaves out. Add a player here.")
                                             .arg(file.text, QString::number(players.back())),
                                         file.span, m_place, {addPlayerFix()}));
    }

    void checkWhole() {
        if (m_config->playerCount() < 2)
            m_problems.push_back(warning("too-few-players", Tr::tr("A game needs two players or more. Add one."), {},
                                         {}, {addPlayerFix()}));
        if (const Entry* tenth = m_config->find(kPlayerKeyword, kMostPlayers))
            m_problems.push_back(warning("unused-player",
                                         Tr::tr("A table can have nine players at most, so this one never plays."),
                                         tenth->keyword.span));
        if (m_config->tables().empty())
            m_problems.push_back(warning("no-tables",
                                         Tr::tr("No table is listed after map, so there is nothing to play. Add one."),
                                         Span::at(m_config->entries.empty() ? 0 : m_config->entries.back().end())));
    }

    Fix addPlayerFix() const {
        return {Tr::tr("Add a Player"), [config = m_config] { return addEntry(*config, kPlayerKeyword); }};
    }

    SharedConfig m_config;
    const Files& m_files;
    QString m_folder;
    BmpConverter m_toBmp;
    std::set<QString> m_checkedTables;
    Place m_place;
    Problems m_problems;
};

} // namespace

Problems checkConfig(const SharedConfig& config, const Files& files, const QString& folder, const BmpConverter& toBmp) {
    return ConfigChecker(config, files, folder, toBmp).run();
}

Problems checkTableFile(const SharedTable& table, const Files& files, const QString& path) {
    const SharedConfig config = configBeside(files, path);
    return checkTable(table, config ? std::optional(config->playerCount()) : std::nullopt);
}

} // namespace triptych::ultrapool
