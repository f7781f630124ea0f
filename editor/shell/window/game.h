#pragma once

#include "core/text/exporter.h"
#include "editor/shell/window/editor.h"

#include <QImage>

namespace triptych {

struct ProjectKind;

/// Makes a document round a model that has been parsed already.
using DocumentMaker = std::function<std::unique_ptr<Document>(DocumentSetup)>;

/// One kind of file that opens in a tab.
struct DocumentKind {
    Format format;
    QString icon;
    /// Parses the text, on another thread, and returns what makes the document.
    DocumentMaker (*prepare)(const Text& text) = nullptr;
    Editor* (*makeEditor)(Document& document, Host& host) = nullptr;
    /// Draws a picture for the welcome page, on another thread. It may be null, and may return a null image.
    QImage (*thumbnail)(const QString& path, const Text& text, QSize size) = nullptr;
    /// File > Export As offers these. An editor whose exporters need more than the file adds its own action.
    Exporters<LevelFile> exporters;
    /// Gives what the project panel needs. If it is null, such files are listed, but neither checked nor mended.
    ProjectKind (*project)() = nullptr;
};

/// Declares a kind whose document class has a static `parse(text)`, and a constructor that takes the setup and the
/// model.
template <typename DocumentClass, typename EditorClass>
DocumentKind documentKind(Format format, QString icon, decltype(DocumentKind::thumbnail) thumbnail = nullptr,
                          Exporters<LevelFile> exporters = {}, decltype(DocumentKind::project) project = nullptr) {
    return {std::move(format),
            std::move(icon),
            [](const Text& text) -> DocumentMaker {
                return [model = DocumentClass::parse(text)](DocumentSetup setup) -> std::unique_ptr<Document> {
                    return std::make_unique<DocumentClass>(std::move(setup), model);
                };
            },
            [](Document& document, Host& host) -> Editor* {
                return new EditorClass(static_cast<DocumentClass&>(document), host);
            },
            thumbnail,
            std::move(exporters),
            project};
}

/// An entry of File > New.
struct Starter {
    QString id;
    QString name;
    QString icon;
    void (*start)(Host& host) = nullptr;
    /// A sentence on what it leads to. Those that have one are the welcome page's large buttons.
    QString outline;
};

/// Opens files of another program's format as something new, such as an untitled document.
struct Importer {
    QString name;
    QStringList patterns;
    Result<> (*import)(Host& host, const QString& path) = nullptr;
    /// Returns whether a file's first bytes show it to be of this format, whatever its name. It may be null.
    bool (*recognises)(QByteArrayView start) = nullptr;
};

/// A level that comes with the program.
struct Sample {
    QString title;
    QString path; ///< A path under ":/samples/".
    /// True if it refers to the files beside it, so that its folder is copied to the user's documents and opened there.
    /// Any other sample opens as an untitled document.
    bool needsFolder = false;
};

/// All that the shell knows of a game. Each game defines `triptych::GAME::game()`, which gives this.
struct Game {
    QString name;
    std::vector<DocumentKind> kinds;
    std::vector<Starter> starters;
    std::vector<Importer> importers;
    std::vector<Sample> samples;
    /// Makes the game's page of Preferences, which stores its own values as they change. May be empty.
    std::function<QWidget*(QWidget* parent)> preferencesPage;
    QString manualPage; ///< The NAME of the docs/NAME.md that Help opens for this game.
};

using Games = std::vector<Game>;

} // namespace triptych
