#include "editor/play/play_mode.h"

#include "core/progress/progress_store.h"
#include "core/text/file_io.h"
#include "editor/play/file_set.h"
#include "editor/play/play_pane.h"
#include "editor/play/play_screen.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/window/loading.h"
#include "editor/shell/window/main_window.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenu>

namespace triptych {
namespace {

/// This kind of record holds the level that a set was last played at, by the set's file.
const QString kPlaceRecord = QStringLiteral("place");

Result<PlayPane*> paneOf(const Editor& editor) {
    if (auto* pane = editor.findChild<PlayPane*>())
        return pane;
    return failure(PlayMode::tr("%1 has no level to play.").arg(editor.document().name()));
}

} // namespace

QAction* addPlayModeActions(Editor& editor) {
    QAction* play = makeAction(&editor,
                               {kPlayModeId, PlayMode::tr("Play &Mode"), "play-mode", Qt::Key_F9,
                                PlayMode::tr("Give the level the whole window. Esc comes back.")},
                               [&editor] { PlayMode::of(editor.host()).enter(editor); });
    play->setIconText(PlayMode::tr("Play"));
    QAction* full = makeAction(
        &editor, {kFullScreenId, PlayMode::tr("Play on the Whole Scr&een"), "full-screen", Qt::Key_F11}, [&editor] {
            PlayMode& mode = PlayMode::of(editor.host());
            mode.enter(editor);
            mode.setFullScreen(mode.isOn());
        });
    editor.menu({"play", PlayPane::tr("&Play")})->addActions({play, full, makeSeparator(&editor)});
    return play;
}

PlayMode& PlayMode::of(Host& host) {
    auto* window = qobject_cast<MainWindow*>(host.widget());
    auto* known = window->findChild<PlayMode*>({}, Qt::FindDirectChildrenOnly);
    return known ? *known : *new PlayMode(*window);
}

PlayMode::PlayMode(MainWindow& window) : QObject(&window), m_window(window) {
    window.installEventFilter(this);
    connect(&window.tabs(), &QTabWidget::currentChanged, this, [this] {
        if (const Tab* tab = m_window.tabs().current(); !tab || &tab->editor() != m_editor)
            leave();
    });
}

PlayMode::~PlayMode() = default;

bool PlayMode::eventFilter(QObject* watched, QEvent* event) {
    // The pane must be home before its editor goes, and the window must not be remembered as filling the screen.
    if (event->type() == QEvent::Close || (event->type() == QEvent::Hide && !event->spontaneous()))
        leave();
    return QObject::eventFilter(watched, event);
}

void PlayMode::makeScreen() {
    m_screen = new PlayScreen({.leave = [this] { leave(); },
                               .step = [this](int by) { step(by); },
                               .playOn = [this] { playOn(); },
                               .goTo = [this](int index) { goTo(index); },
                               .toggleFullScreen = [this] { setFullScreen(!m_window.isFullScreen()); }});
    connect(&m_window.tabs(), &Tabs::told, m_screen, &PlayScreen::tell);
}

void PlayMode::enter(Editor& editor, Start start) {
    if (isOn())
        return;
    editor.document().finishInput();
    m_set = editor.findChild<LevelSet*>({}, Qt::FindDirectChildrenOnly);
    m_wayBack = m_set ? m_set->begin() : [] {};
    if (m_set && m_set->count() == 0)
        m_set = nullptr;
    if (const Result<PlayPane*> own = paneOf(editor); !m_set && !own) {
        editor.host().tell(own.error());
        return;
    }
    if (!m_screen)
        makeScreen();
    m_editor = &editor;
    m_focusBefore = QApplication::focusWidget();
    m_wasFullScreen = m_window.isFullScreen();
    m_window.showAlone(m_screen);
    if (!m_set) {
        takePane(paneOf(editor));
        return;
    }
    int index = m_set->current();
    // A level that is a file of its own is played itself, wherever its set was left.
    if (index < 0 || (start == Start::WhereLastPlayed && !qobject_cast<const FileSet*>(m_set)))
        index = ProgressStore::instance().find(kPlaceRecord, placeKey()).value.toInt();
    // One who came to play was nowhere before, and is best left at the level that was played.
    if (start == Start::WhereLastPlayed)
        m_wayBack = [] {};
    goTo(std::clamp(index, 0, m_set->count() - 1));
}

QByteArray PlayMode::placeKey() const {
    const QString& path = m_editor->document().path();
    return path.isEmpty() ? QByteArray() : fileIdentity(path).toUtf8();
}

void PlayMode::leave() {
    if (!isOn())
        return;
    returnPane();
    m_screen->showSet(nullptr, {});
    setFullScreen(m_wasFullScreen);
    const Editor* editor = std::exchange(m_editor, nullptr);
    m_set = nullptr;
    m_window.showAlone(nullptr);
    std::exchange(m_wayBack, {})();
    (m_focusBefore && m_focusBefore->isVisible() ? m_focusBefore.data() : editor->centralWidget())->setFocus();
}

void PlayMode::setFullScreen(bool on) {
    m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, on));
}

void PlayMode::step(int by) {
    if (m_set)
        goTo(m_set->current() + by);
}

void PlayMode::playOn() {
    if (m_set && m_set->current() + 1 < m_set->count())
        step(1);
    else if (m_set && m_set->count() > 1)
        m_screen->showPicker(true);
    else if (m_pane)
        m_pane->restart();
}

void PlayMode::goTo(int index) {
    if (!m_set || index < 0 || index >= m_set->count())
        return;
    returnPane();
    const std::optional<QString> file = m_set->choose(index);
    ProgressStore::instance().keep(kPlaceRecord, placeKey(), {QByteArray::number(index)});
    takePane(file ? paneOfFile(*file) : paneOf(*m_editor));
}

Result<PlayPane*> PlayMode::paneOfFile(const QString& path) {
    Tabs& tabs = m_window.tabs();
    for (const Tab* tab : tabs.all()) {
        if (!tab->document().path().isEmpty() && fileIdentity(tab->document().path()) == fileIdentity(path))
            return paneOf(tab->editor());
    }
    const std::optional<Result<LoadedFile>> loaded = loadFile(&m_window, tabs.games(), path);
    if (!loaded || !*loaded)
        return failure(loaded ? loaded->error() : tr("Opening was cancelled."));
    const LoadedFile& file = **loaded;
    std::unique_ptr<Document> document = file.makeDocument(
        {.workspace = &tabs.workspace(), .format = file.kind->format, .source = file.source, .path = path});
    document->jobs().setVisible(false);
    m_guest = std::make_unique<Tab>(std::move(document), *file.kind, tabs);
    return paneOf(m_guest->editor());
}

void PlayMode::takePane(const Result<PlayPane*>& pane) {
    m_pane = pane.value_or(nullptr);
    if (m_pane)
        m_pane->setInPlayMode(true);
    m_screen->showSet(m_set, m_editor->document().name());
    m_screen->showPane(m_pane, pane ? QString() : pane.error());
}

void PlayMode::returnPane() {
    m_screen->showPane(nullptr, {});
    if (PlayPane* pane = std::exchange(m_pane, nullptr)) {
        pane->setInPlayMode(false);
        pane->dock()->setWidget(pane);
        pane->show();
    }
    if (!m_guest)
        return;
    const QString path = m_guest->document().path();
    m_guest.reset();
    // The file may have been opened in a tab meanwhile, whose text the guest has just taken out of the workspace.
    for (const Tab* tab : m_window.tabs().all()) {
        if (tab->document().path() == path)
            tab->document().workspace().setOpenText(path, tab->document().text());
    }
}

} // namespace triptych
