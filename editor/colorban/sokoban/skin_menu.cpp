#include "editor/colorban/sokoban/skin_menu.h"

#include "editor/colorban/render/skin_shelf.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/plain_text.h"
#include "editor/shell/look/theme.h"

#include <QActionGroup>
#include <QDir>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QTimer>

namespace triptych::colorban {
namespace {

const QStringList kSheetPatterns{"*.png", "*.bmp", "*.gif", "*.jpg", "*.jpeg", "*.webp"};

Result<std::shared_ptr<const SokobanSkin>> themedSkin(const QString& name) {
    return skinNamed(name, currentTheme() == Theme::Dark);
}

QStringList droppedSheets(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile() && QDir::match(kSheetPatterns, url.fileName()))
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

SkinMenu::SkinMenu(Editor& editor, CollectionDocument& document)
    : QObject(&editor), m_editor(editor), m_document(document), m_menu(editor.menu({"skin", tr("S&kin")})),
      m_skins(new QActionGroup(this)),
      m_remove(makeAction(&editor, {"skin.remove", tr("&Remove This Skin from the List"), "remove"},
                          [this] { removeChosen(); })) {
    const auto ask = [this] {
        add(askFilesToOpen(&m_editor, tr("Add Skins"), {}, {fileFilter(tr("Skin sheets"), kSheetPatterns)}));
    };
    m_menu->addActions(
        {makeSeparator(this),
         makeAction(
             &editor,
             {"skin.add",
              tr("&Add Skins…"),
              "add",
              {},
              tr("Sheets of four tiles' width, as other Sokoban programs use. One can be dropped on the level too.")},
             ask),
         m_remove});
    connect(m_menu, &QMenu::aboutToShow, this, &SkinMenu::showPreviews);
    connect(&editor.host().preferences(), &Preferences::changed, this, [this](const QString& key) {
        if (key == kSokobanSkinKey)
            follow();
    });
    acceptDrops(&editor);
    follow();
}

QString SkinMenu::chosen() const {
    return m_editor.host().preferences().value(kSokobanSkinKey).toString();
}

void SkinMenu::choose(const QString& name) {
    m_editor.host().preferences().setValue(kSokobanSkinKey, name.isEmpty() ? QVariant() : name);
}

void SkinMenu::follow() {
    const auto skin = themedSkin(chosen());
    if (!skin)
        m_editor.host().tell(skin.error());
    m_document.setSokobanSkin(skin ? *skin : *themedSkin({}));
    list();
}

void SkinMenu::list() {
    // One of them may be the action that is running.
    for (QAction* old : m_skins->actions()) {
        m_skins->removeAction(old);
        m_menu->removeAction(old);
        old->setObjectName({});
        old->deleteLater();
    }
    QAction* end = m_menu->actions().front();
    for (const QString& name : QStringList{QString()} + shelvedSkins()) {
        QAction* action =
            m_skins->addAction(name.isEmpty() ? tr("&Standard") : withoutMnemonics(QFileInfo(name).completeBaseName()));
        action->setObjectName(name.isEmpty() ? "skin.standard" : "skin.sheet." + name);
        action->setData(name);
        action->setCheckable(true);
        action->setChecked(name.isEmpty() || name == chosen());
        connect(action, &QAction::triggered, this, [this, name] { choose(name); });
        m_menu->insertAction(end, action);
    }
    m_remove->setEnabled(m_skins->checkedAction() != m_skins->actions().front());
}

void SkinMenu::showPreviews() {
    constexpr QSize kPreview(32, 32);
    for (QAction* action : m_skins->actions()) {
        QFont font = m_menu->font();
        font.setBold(action->isChecked());
        action->setFont(font);
        if (!action->icon().isNull())
            continue;
        if (const auto skin = themedSkin(action->data().toString())) {
            QImage preview = (*skin)->piece(kBlackGround, kPreview);
            QPainter(&preview).drawImage(0, 0, (*skin)->piece({Race::Hero}, kPreview));
            action->setIcon(QPixmap::fromImage(preview));
        }
    }
}

void SkinMenu::add(const QStringList& paths) {
    QStringList refusals;
    for (const QString& path : paths) {
        if (const Result<QString> name = shelveSkin(path))
            choose(*name);
        else
            refusals << name.error();
    }
    if (!refusals.isEmpty())
        showError(&m_editor, refusals.mid(0, 5).join('\n'));
}

void SkinMenu::removeChosen() {
    const QString name = chosen();
    if (!ask(&m_editor, tr("Remove the skin “%1” from the list?").arg(QFileInfo(name).completeBaseName()),
             tr("This deletes Triptych's copy of it. The file that you added stays."), {tr("&Remove")}))
        return;
    if (QFile copy(shelvedSkinPath(name)); copy.remove())
        choose({});
    else
        showError(&m_editor, copy.errorString());
}

void SkinMenu::acceptDrops(QWidget* widget) {
    widget->setAcceptDrops(true);
    widget->installEventFilter(this);
}

bool SkinMenu::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::PaletteChange && watched == &m_editor)
        QTimer::singleShot(0, this, &SkinMenu::follow);
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList paths = droppedSheets(*drop->mimeData());
    if (paths.isEmpty())
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    // A refusal may follow, and the program that the file came from waits for as long as the drop lasts.
    if (type == QEvent::Drop)
        QTimer::singleShot(0, this, [this, paths] { add(paths); });
    return true;
}

} // namespace triptych::colorban
