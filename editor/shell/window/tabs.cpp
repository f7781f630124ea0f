#include "editor/shell/window/tabs.h"

#include "core/share/unpack.h"
#include "core/text/file_io.h"
#include "core/text/user_folders.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/progress.h"
#include "editor/shell/window/loading.h"
#include "editor/shell/window/sharing.h"
#include "editor/shell/window/tab_menus.h"

#include <QDir>
#include <QTabBar>

namespace triptych {
namespace {

/// A tab is as wide as its name, up to this many letters. Those that do not fit are scrolled to.
constexpr int kWidestTabName = 28;

/// With the nearest folder that tells it from the other tabs of that name.
QString distinctName(const Document& document, const QList<Tab*>& tabs) {
    const QStringList own = document.path().split('/');
    qsizetype shared = 0;
    for (const Tab* tab : tabs) {
        const QStringList other = tab->document().path().split('/');
        if (other != own)
            shared = std::max<qsizetype>(
                shared, std::mismatch(own.rbegin(), own.rend(), other.rbegin(), other.rend()).first - own.rbegin());
    }
    const QString folder = shared > 0 ? own.value(own.size() - 1 - shared) : QString();
    return folder.isEmpty() ? document.name() : document.name() + " — " + folder;
}

} // namespace

Tabs::Tabs(Games games, QWidget* parent)
    : QTabWidget(parent), m_games(std::move(games)), m_recovery(userDataFolder() + "/recovery") {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    setUsesScrollButtons(true);
    addTabMenus(*this);
    describe(tabBar(), "tabs", tr("Open documents"), tr("Ctrl+Tab goes to the next one."));
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { closeTab(all().value(index)); });
    connect(this, &QTabWidget::currentChanged, this, &Tabs::stateChanged);
    connect(&m_recovery, &Recovery::failed, this,
            [this](const QString& why) { tell(tr("Unsaved work is not protected against a crash. %1").arg(why)); });
}

Tabs::~Tabs() {
    disconnect(this, &QTabWidget::currentChanged, nullptr, nullptr);
    // Before the members that they use.
    qDeleteAll(all());
}

Tab* Tabs::current() const {
    return qobject_cast<Tab*>(currentWidget());
}

QList<Tab*> Tabs::all() const {
    QList<Tab*> tabs;
    for (int index = 0; index < count(); ++index)
        tabs << qobject_cast<Tab*>(QTabWidget::widget(index));
    return tabs;
}

Tab* Tabs::tabOf(const QString& path) const {
    for (Tab* tab : all()) {
        if (!tab->document().path().isEmpty() && fileIdentity(tab->document().path()) == fileIdentity(path))
            return tab;
    }
    return nullptr;
}

Tab* Tabs::addDocument(const DocumentKind& kind, const DocumentMaker& make, DocumentSetup setup) {
    setup.workspace = &m_workspace;
    setup.format = kind.format;
    auto* tab = new Tab(make(std::move(setup)), kind, *this);
    m_recovery.protect(tab->document(), tab->disk());
    connect(&tab->document().undoStack(), &QUndoStack::cleanChanged, this, &Tabs::retitle);
    tab->document().onChange(Change::Text, this, [this] { emit textsChanged(); });
    connect(tab, &Tab::saved, this, [this, tab] {
        noteRecent(tab->document().path());
        retitle();
        tell(tr("Saved %1.").arg(QDir::toNativeSeparators(tab->document().path())));
    });
    setCurrentIndex(addTab(tab, icon(kind.icon), {}));
    retitle();
    tab->setFocus();
    return tab;
}

Editor* Tabs::openFile(const QString& path) {
    if (Tab* tab = tabOf(path)) {
        setCurrentWidget(tab);
        return &tab->editor();
    }
    const QString absolute = QFileInfo(safeToClean(path)).absoluteFilePath();
    if (!path.isEmpty() && QFileInfo(absolute).isDir()) {
        openFolder(absolute);
        return nullptr;
    }
    if (const Importer* importer = importerFor(m_games, absolute)) {
        const int before = count();
        return succeeded(this, importer->import(*this, absolute)) && count() > before ? &current()->editor() : nullptr;
    }
    if (isZipFile(absolute)) {
        const QString level = askAndUnpack(window(), m_games, absolute);
        return level.isEmpty() ? nullptr : openFile(level);
    }
    const std::optional<Result<LoadedFile>> loaded = loadFile(window(), m_games, absolute);
    if (!loaded || !succeeded(window(), *loaded))
        return nullptr;
    const LoadedFile& file = **loaded;
    Tab* tab = addDocument(*file.kind, file.makeDocument, {.source = file.source, .path = absolute});
    noteRecent(absolute);
    return &tab->editor();
}

Editor* Tabs::openLevel(const QString& path, int level) {
    Editor* editor = openFile(path);
    if (editor)
        editor->showLevel(level);
    return editor;
}

Editor* Tabs::openUntitled(const QString& formatId, const QString& name, const Text& text, bool isWork) {
    const DocumentKind* kind = kindWithId(m_games, formatId);
    Q_ASSERT(kind);
    const auto parse = [prepare = kind->prepare, text] { return Result<DocumentMaker>(prepare(text)); };
    const Result<DocumentMaker> make = *withProgress(window(), Tr::tr("Opening %1…").arg(name), parse, false);
    if (!succeeded(window(), make))
        return nullptr;
    Tab* tab = addDocument(*kind, *make, {.source = {text, {}}, .untitledName = name});
    if (isWork)
        tab->document().undoStack().resetClean();
    return &tab->editor();
}

void Tabs::askToOpen() {
    const QString folder = current() ? current()->document().folder() : QString();
    for (const QString& path : askFilesToOpen(window(), tr("Open"), folder, openFilters(m_games)))
        openFile(path);
}

void Tabs::openFolder(const QString& path) {
    m_projectFolder = path.isEmpty() ? path : QDir::cleanPath(QFileInfo(safeToClean(path)).absoluteFilePath());
    if (path.isEmpty())
        rememberTabs();
    else
        noteRecent(m_projectFolder);
    emit folderOpened(false);
}

void Tabs::askToOpenFolder() {
    if (const QString folder = askFolder(window(), tr("Open Folder"), m_projectFolder); !folder.isEmpty())
        openFolder(folder);
}

void Tabs::openSample(const Sample& sample) {
    if (sample.needsFolder) {
        if (const Result<QString> path = unpackSample(sample); succeeded(window(), path) && openFile(*path))
            tell(tr("This is your own copy, in %1.").arg(QDir::toNativeSeparators(QFileInfo(*path).path())));
    } else if (const auto loaded = loadFile(window(), m_games, sample.path); loaded && succeeded(window(), *loaded)) {
        const LoadedFile& file = **loaded;
        addDocument(*file.kind, file.makeDocument,
                    {.source = file.source, .untitledName = QFileInfo(sample.path).fileName()});
    }
}

bool Tabs::ensureHasFolder(Document& document) {
    for (Tab* tab : all()) {
        if (&tab->document() == &document && document.path().isEmpty() &&
            ask(window(), tr("Save %1 first?").arg(document.name()),
                tr("Other files go beside it, so it needs a folder."), {tr("&Save…")}))
            tab->saveAs();
    }
    return !document.path().isEmpty();
}

bool Tabs::saveTo(Document& document, const QString& path) {
    return std::ranges::any_of(all(), [&](Tab* tab) { return &tab->document() == &document && tab->writeTo(path); });
}

bool Tabs::closeTab(Tab* tab) {
    if (!tab)
        return false;
    if (tab->document().isModified())
        setCurrentWidget(tab);
    if (!tab->mayClose())
        return false;
    removeTab(indexOf(tab));
    delete tab;
    retitle();
    emit textsChanged();
    rememberTabs();
    return true;
}

void Tabs::saveAll() {
    for (Tab* tab : all()) {
        if (tab->document().isModified() && tab->document().path().isEmpty())
            setCurrentWidget(tab);
        if ((tab == current() || tab->document().isModified()) && !tab->save())
            return;
    }
}

bool Tabs::mayQuit() {
    Tab* shown = current();
    for (Tab* tab : all()) {
        if (tab->document().isModified())
            setCurrentWidget(tab);
        if (!tab->mayClose())
            return false;
    }
    setCurrentWidget(shown);
    rememberTabs();
    return true;
}

QString Tabs::titleOf(const Tab& tab) const {
    return distinctName(tab.document(), all()) + (tab.document().isModified() ? " •" : "");
}

void Tabs::retitle() {
    const int widest = kWidestTabName * fontMetrics().averageCharWidth();
    for (Tab* tab : all()) {
        const Document& document = tab->document();
        setTabText(indexOf(tab), withoutMnemonics(fontMetrics().elidedText(titleOf(*tab), Qt::ElideMiddle, widest)));
        setTabToolTip(
            indexOf(tab),
            plainToolTip(document.path().isEmpty() ? tr("Not saved yet") : QDir::toNativeSeparators(document.path())));
    }
    emit stateChanged();
}

} // namespace triptych
