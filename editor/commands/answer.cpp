#include "editor/commands/answer.h"

#include <QJsonDocument>
#include <cstdio>

namespace triptych::cli {
namespace {

void put(const QByteArray& bytes, std::FILE* stream = stdout) {
    std::fwrite(bytes.constData(), 1, static_cast<size_t>(bytes.size()), stream);
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

void putJson(const Answer& answer) {
    put(compact(answer.json).chopped(1));
    bool first = answer.json.isEmpty();
    for (const LongList& list : answer.longLists) {
        put((std::exchange(first, false) ? "\"" : ",\"") + list.name.toUtf8() + "\":[");
        for (qsizetype index = 0; index < list.size; ++index)
            put((index == 0 ? "" : ",") + compact(list.objectAt(index)));
        put("]");
    }
    put("}\n");
}

void putRemarks(const QString& lines) {
    for (const QString& line : lines.split('\n', Qt::SkipEmptyParts))
        put("triptych-cli: " + line.toUtf8() + '\n', stderr);
}

} // namespace

int print(const Answer& answer, bool asJson) {
    putRemarks(answer.note);
    putRemarks(answer.error);
    if (asJson)
        putJson(answer);
    else
        put(answer.text.toUtf8());
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        std::perror("triptych-cli");
        return 2;
    }
    if (!answer.error.isEmpty())
        return 2;
    return answer.yes ? 0 : 1;
}

int refuse(const QString& why) {
    putRemarks(why);
    return 2;
}

} // namespace triptych::cli
