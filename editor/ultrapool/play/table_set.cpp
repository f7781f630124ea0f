#include "editor/ultrapool/play/table_set.h"

#include "core/text/tr.h"
#include "core/ultrapool/progress/saved_match.h"
#include "editor/play/file_set.h"

#include <QDir>

namespace triptych::ultrapool {

void addTableSet(Editor& editor, std::function<const Config*()> config) {
    const auto paths = [&document = editor.document(), config = std::move(config)] {
        QStringList found;
        for (const Word& table : config() ? config()->tables() : std::vector<Word>()) {
            const QString path = resolveName(document.files(), document.folder(), table.text);
            found << (path.isEmpty() ? QDir(document.folder()).filePath(table.text) : path);
        }
        return found;
    };
    new FileSet(editor, {paths, progressKeyOfFile, [](const Record& best) {
                             return Tr::tr("%n shot(s)", nullptr, static_cast<int>(best.score.value_or(0)));
                         }});
}

} // namespace triptych::ultrapool
