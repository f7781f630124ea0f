#pragma once

#include "editor/shell/window/editor.h"

#include <QImage>

namespace triptych {

using DocumentMaker = std::function<std::unique_ptr<Document>(DocumentSetup)>;

/// One kind of file that opens in a tab.
struct DocumentKind {
    Format format;
    QString icon;
    /// Parses the text, on another thread, and gives what makes the document round the model.
    DocumentMaker (*prepare)(const Text& text) = nullptr;
    Editor* (*makeEditor)(Document& document, Host& host) = nullptr;
    /// A picture for the welcome page, made on another thread. May be null, and may give a null image.
    QImage (*thumbnail)(const QString& path, const Text& text, QSize size) = nullptr;
};

/// For a document class with a static `parse(text)` and a constructor that takes the setup and the model.
template <typename DocumentClass, typename EditorClass>
DocumentKind documentKind(Format format, QString icon, decltype(DocumentKind::thumbnail) thumbnail = nullptr) {
    return {std::move(format), std::move(icon),
            [](const Text& text) -> DocumentMaker {
                return [model = DocumentClass::parse(text)](DocumentSetup setup) -> std::unique_ptr<Document> {
                    return std::make_unique<DocumentClass>(std::move(setup), model);
                };
            },
            [](Document& document, Host& host) -> Editor* {
                return new EditorClass(static_cast<DocumentClass&>(document), host);
            },
            thumbnail};
}

/// An entry of File > New.
struct Starter {
    QString id;
    QString name;
    QString icon;
    void (*start)(Host& host) = nullptr;
};

/// Opens files of another program's format as something new, such as an untitled document.
struct Importer {
    QString name;
    QStringList patterns;
    Result<> (*import)(Host& host, const QString& path) = nullptr;
    /// By a file's first bytes, whatever its name. May be null.
    bool (*recognises)(QByteArrayView start) = nullptr;
};

struct Sample {
    QString title;
    QString path; ///< under ":/samples/"
    /// It refers to the files beside it, so its folder is copied to the user's documents and opened there.
    /// Any other opens as an untitled document.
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
};

using Games = std::vector<Game>;

} // namespace triptych
