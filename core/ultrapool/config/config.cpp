#include "core/ultrapool/config/config.h"

#include "core/text/lines.h"
#include "core/text/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace triptych::ultrapool {
namespace {

Likeness recogniseConfig(const QString& fileName, const Text& text) {
    static const QRegularExpression start(R"(\A\s*(player|mouse|pocket|reflect|bumper|gravity)\s+\S+\.\w+\s+\S+\.\w+)");
    const QByteArray head = text.slice({0, std::min<qsizetype>(text.size(), 2048)});
    if (start.match(QString::fromUtf8(head)).hasMatch())
        return Likeness::Certain;
    return fileName.compare(kConfigName, Qt::CaseInsensitive) == 0 ? Likeness::ByName : Likeness::No;
}

} // namespace

QStringList skinKeywords() {
    return {kPlayerKeyword, "mouse", "pocket", "reflect", "bumper", "gravity"};
}

std::vector<FileRole> fileRolesOf(const QString& keyword) {
    const FileRole image{Tr::tr("Image"), true, ".bmp"};
    const FileRole active{Tr::tr("Active image"), true, "-active.bmp"};
    const FileRole sound{Tr::tr("Sound"), false, ".wav"};
    if (keyword == kPlayerKeyword || keyword == "mouse" || keyword == "pocket")
        return {image, sound};
    if (keyword == "reflect" || keyword == "bumper")
        return {image, active, sound};
    if (keyword == "gravity")
        return {image,
                active,
                {Tr::tr("Recharging image"), true, "-recharging.bmp"},
                sound,
                {Tr::tr("Recharge sound"), false, "-recharge.wav"}};
    return {};
}

const Entry* Config::find(const QString& keyword, int nth) const {
    for (const Entry& entry : entries) {
        if (entry.keyword.text == keyword && nth-- == 0)
            return &entry;
    }
    return nullptr;
}

int Config::playerCount() const {
    return static_cast<int>(
        std::ranges::count_if(entries, [](const Entry& entry) { return entry.keyword.text == kPlayerKeyword; }));
}

std::vector<Word> Config::tables() const {
    const Entry* list = find(kMapKeyword);
    return list ? list->files : std::vector<Word>();
}

SharedConfig parseConfig(const Text& text) {
    auto config = std::make_shared<Config>();
    config->text = text;
    const QByteArray bytes = text.bytes();
    for (const Span span : splitWords(bytes, {0, bytes.size()})) {
        Word word{QString::fromUtf8(span.in(bytes)), span};
        const bool inList = !config->entries.empty() && config->entries.back().keyword.text == kMapKeyword;
        if (!inList && !word.text.contains('.'))
            config->entries.push_back({std::move(word), {}});
        else
            (config->entries.empty() ? config->filesBeforeKeywords : config->entries.back().files)
                .push_back(std::move(word));
    }
    return config;
}

Format configFormat() {
    return {"ultrapool-config", Tr::tr("UltraPool config"), {kConfigName}, recogniseConfig};
}

QString configPathBeside(const QString& tablePath) {
    return tablePath.isEmpty() ? QString() : QFileInfo(tablePath).dir().filePath(kConfigName);
}

SharedConfig configBeside(const Files& files, const QString& tablePath) {
    if (tablePath.isEmpty())
        return nullptr;
    const Result<Text> text = files.read(configPathBeside(tablePath));
    if (!text)
        return nullptr;
    // Other programs call their files "config" too.
    SharedConfig config = parseConfig(*text);
    const bool ours =
        std::ranges::any_of(skinKeywords(), [&](const QString& keyword) { return config->find(keyword); });
    return ours ? config : nullptr;
}

QString resolveName(const Files& files, const QString& folder, const QString& name) {
    return folder.isEmpty() || name.isEmpty() ? QString()
                                              : findIgnoringCase(files, folder, QString(name).replace('\\', '/'));
}

} // namespace triptych::ultrapool
