#include "editor/colorban/dress/dress_actions.h"

#include "core/text/limits.h"
#include "editor/colorban/dress/skin_browser.h"
#include "editor/colorban/parts/key_choice.h"
#include "editor/colorban/parts/panel.h"
#include "editor/colorban/render/image_import.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"

#include <QColorDialog>
#include <QDir>
#include <QDropEvent>
#include <QImageReader>
#include <QInputDialog>
#include <QMimeData>

namespace triptych::colorban {
namespace {

const QString kLastRootKey = "colorban/lastRoot";
const QString kRootsKey = "colorban/roots";

QString droppedImage(const QMimeData& data) {
    const QString file = data.urls().size() == 1 ? data.urls().constFirst().toLocalFile() : QString();
    return file.isEmpty() || QImageReader::imageFormat(file).isEmpty() ? QString() : file;
}

} // namespace

QString rememberedRoot(const Preferences& preferences, const QString& path) {
    QString root = preferences.value(kRootsKey).toMap().value(path).toString();
    if (root.isEmpty() && findRoot(path).isEmpty())
        root = preferences.value(kLastRootKey).toString();
    return QFileInfo(root).isDir() ? root : QString();
}

DressActions::DressActions(Editor& editor, CollectionDocument& document)
    : QObject(&editor), m_editor(editor), m_document(document) {
    makeActions();
}

void DressActions::makeActions() {
    QAction* rename =
        makeAction(&m_editor, {"dress.rename", tr("&Rename the Dress…"), "rename"}, [this] { this->rename(); });
    QAction* remove = makeAction(&m_editor, {"dress.delete", tr("&Delete the Dress"), "delete"}, [this] {
        applyOrTell(&m_editor, m_document, tr("Delete Dress"),
                    deleteDress(m_document.snapshot(), m_document.site(), dress()));
    });
    QAction* choose = makeAction(
        &m_editor, {"dress.choose", tr("&Choose the Dress"), "check", {}, tr("The game will start with this one.")},
        [this] {
            m_document.undoStack().beginMacro(tr("Choose Dress"));
            if (dress().isSkipped())
                setField("skip", "false");
            setField("chosen", "true");
            m_document.undoStack().endMacro();
        });
    m_actions = {
        makeAction(&m_editor, {"dress.add", tr("&New Dress…"), "add"}, [this] { add(false); }),
        makeAction(&m_editor, {"dress.duplicate", tr("D&uplicate the Dress…"), "copy"}, [this] { add(true); }),
        rename,
        remove,
        choose,
        makeAction(
            &m_editor,
            {"dress.skins", tr("&Skins…"), "dress", {}, tr("Look through the skins, and give one to the dress.")},
            [this] { browseSkins(); }),
        makeAction(&m_editor,
                   {"dress.ownImages",
                    tr("My Images for &All Maps…"),
                    "image",
                    {},
                    tr("Choose files that are named for their pieces, such as box.png or hero_a.png.")},
                   [this] { chooseImagesOfAllMaps(); })};
    m_chooseRoot = makeAction(&m_editor,
                              {"collection.root",
                               tr("Choose the Game's F&older…"),
                               "open",
                               {},
                               tr("The folder that holds “def”, with its albums and skins.")},
                              [this] { chooseRoot(); });
    const auto enable = [=, this] {
        const bool own = isOwnDress(m_document.snapshot(), m_document.site(), dress());
        rename->setEnabled(own);
        remove->setEnabled(own);
        choose->setEnabled(dress().key != m_document.dressList().shown().key);
    };
    m_document.onChange(Change::AllButDrags, this, enable);
    enable();
}

void DressActions::setField(const QString& field, const QString& value) {
    const QString key = dress().key;
    if (applyOrTell(&m_editor, m_document, tr("Change Dress"),
                    setDressField(m_document.snapshot(), m_document.site(), key, scope(), field, value)))
        m_document.showDress(key);
}

void DressActions::resetField(const QString& field) {
    const QString key = dress().key;
    if (applyOrTell(&m_editor, m_document, tr("Change Dress"),
                    resetDressField(m_document.snapshot(), m_document.site(), key, field)))
        m_document.showDress(key);
}

void DressActions::change(const QString& field, const QString& label) {
    const QString old = dress().text(field);
    bool given = false;
    QString value;
    if (field == dress_field::kSkin) {
        browseSkins();
    } else if (field == kParentField) {
        chooseParent();
    } else if (isImageField(field)) {
        chooseImage(field, label);
    } else if (field == "chosen" || field == "skip") {
        setField(field, dress().flag(field) ? "false" : "true");
    } else if (field.startsWith("tile.")) {
        value = QString::number(QInputDialog::getInt(&m_editor, label, tr("In pixels:"), qRound(old.toDouble()), 1,
                                                     limits::kImageSide, 1, &given));
    } else if (field.endsWith("Color")) {
        const QColor colour = QColorDialog::getColor(dressColour(old), &m_editor, label);
        given = colour.isValid();
        value = colour.name();
    } else if (QStringList{"rules", "objective", "story"}.contains(field)) {
        value = askText(&m_editor, label, old).value_or(old).trimmed();
        given = value != old.trimmed();
    } else {
        value = QInputDialog::getText(&m_editor, label, tr("Text:"), QLineEdit::Normal, old, &given).trimmed();
    }
    if (given && value != old)
        setField(field, value);
}

void DressActions::chooseParent() {
    QStringList keys;
    for (const Dress& other : dressListOf(m_document.snapshot(), {-1, m_document.level().album}).dresses)
        keys << other.key;
    bool given = false;
    const int current = static_cast<int>(std::max<qsizetype>(keys.indexOf(dress().text(kParentField)), 0));
    const QString key = QInputDialog::getItem(&m_editor, tr("Parent"), tr("Start from the album's dress:"), keys,
                                              current, false, &given);
    if (given)
        setField(kParentField, key);
}

void DressActions::chooseImage(const QString& field, const QString& label) {
    const QString& root = m_document.snapshot().root();
    const QString skin = root + "/def/skins/" + dress().text(dress_field::kSkin);
    const QString file =
        askFileToOpen(&m_editor, label, !root.isEmpty() && QFileInfo(skin).isDir() ? skin : m_document.folder(),
                      {fileFilter(tr("Images"), {"*.png", "*.jpg", "*.jpeg", "*.gif", "*.svg"})});
    if (!file.isEmpty())
        useImage(field, file);
}

void DressActions::useImage(const QString& field, const QString& file) {
    if (liesOutsideRoot(m_document.snapshot(), file)) {
        if (!m_document.map()) {
            showError(&m_editor,
                      tr("An album can use only images from within the game's folder. Put it in a skin first."));
            return;
        }
        if (!m_editor.host().ensureHasFolder(m_document))
            return;
    }
    const Result<QString> name = adoptImage(m_document.snapshot(), file);
    if (!succeeded(&m_editor, name))
        return;
    // An album cannot name an image that lies beside the collection, so each map gets it.
    const bool isForAll = field == dress_field::kBoardImage || Breed::named(field.section('.', -1));
    if (scope() == Scope::Album && name->startsWith("//") && isForAll)
        useImagesInAllMaps({{field, file}});
    else
        setField(field, *name);
}

void DressActions::chooseImagesOfAllMaps() {
    const QStringList files = askFilesToOpen(
        &m_editor, tr("Images Named hero, box, target, wall, ground, background, or Like box_a"), m_document.folder(),
        {fileFilter(tr("Images"), {"*.png", "*.jpg", "*.jpeg", "*.gif", "*.svg", "*.webp"})});
    if (files.isEmpty())
        return;
    const QMap<QString, QString> images = imagesByField(m_document.snapshot(), files);
    QStringList unused;
    for (const QString& file : files) {
        if (images.key(file).isEmpty())
            unused << QFileInfo(file).fileName();
    }
    if (!images.isEmpty() && m_editor.host().ensureHasFolder(m_document))
        useImagesInAllMaps(images);
    if (!unused.isEmpty())
        showError(&m_editor, tr("These are named for no piece of the maps, and were not used: %1. Name an image hero, "
                                "box, target, htarget, wall, ground or background, or for one colour, like box_a.")
                                 .arg(unused.join(", ")));
}

void DressActions::useImagesInAllMaps(QMap<QString, QString> files) {
    for (QString& file : files) {
        const Result<QString> name = adoptImage(m_document.snapshot(), file);
        if (!succeeded(&m_editor, name))
            return;
        file = *name;
    }
    QStringList names = files.values();
    names.removeDuplicates();
    if (applyOrTell(&m_editor, m_document, tr("Set Images"), setImagesOfAllMaps(m_document.snapshot(), files)))
        m_editor.host().tell(tr("All maps use %1.").arg(names.replaceInStrings("//", "").join(", ")));
}

void DressActions::add(bool copy) {
    const Dress original = dress();
    const QString title = copy ? tr("Duplicate Dress") : tr("New Dress");
    const std::optional<QString> key =
        askKey(&m_editor, title, tr("Its key:"), copy ? original.key + "_2" : "my_dress");
    if (key &&
        applyOrTell(&m_editor, m_document, title,
                    newDress(m_document.snapshot(), m_document.site(), *key, scope(), copy ? &original : nullptr)))
        m_document.showDress(*key);
}

void DressActions::rename() {
    const std::optional<QString> key = askKey(&m_editor, tr("Rename Dress"), tr("Its key:"), dress().key);
    if (key && key != dress().key &&
        applyOrTell(&m_editor, m_document, tr("Rename Dress"),
                    changeDressKey(m_document.snapshot(), m_document.site(), dress(), *key)))
        m_document.showDress(*key);
}

void DressActions::browseSkins() {
    const auto root = [this] {
        if (m_document.snapshot().root().isEmpty() &&
            ask(&m_editor, tr("A skin is a folder of images in the game's folder."),
                tr("Choose that folder: the one that holds “def”, or one to make it in."), {tr("Choose…")}))
            chooseRoot();
        return m_document.snapshot().root();
    };
    SkinBrowser browser(m_document.look(), root, &m_editor);
    if (browser.exec() != QDialog::Accepted)
        return;
    const QString key = dress().key;
    if (applyOrTell(&m_editor, m_document, tr("Set Skin"),
                    setDressSkin(m_document.snapshot(), m_document.site(), key, scope(), browser.chosenFolder())))
        m_document.showDress(key);
}

void DressActions::chooseRoot() {
    QString root = askFolder(&m_editor, tr("The Game's Folder"), m_document.snapshot().root());
    if (root.isEmpty())
        return;
    if (const QString above = findRoot(root + "/file"); !above.isEmpty())
        root = above;
    else if (!ask(&m_editor, tr("%1 holds no albums or skins.").arg(QDir::toNativeSeparators(root)),
                  tr("The game's folder has them in “def”."), {tr("Start a New One Here")}))
        return;
    Preferences& preferences = m_editor.host().preferences();
    preferences.setValue(kLastRootKey, root);
    if (QVariantMap roots = preferences.value(kRootsKey).toMap(); !m_document.path().isEmpty()) {
        roots.insert(m_document.path(), root);
        preferences.setValue(kRootsKey, roots);
    }
    m_document.setChoices({m_document.choices().game, root});
}

void DressActions::acceptDrops(QWidget* widget, const std::function<QString(QPoint)>& fieldAt) {
    m_dropTargets.insert(widget, fieldAt);
    widget->setAcceptDrops(true);
    widget->installEventFilter(this);
}

bool DressActions::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QString file = droppedImage(*drop->mimeData());
    if (file.isEmpty())
        return false;
    const QString field = m_dropTargets.value(watched)(drop->position().toPoint());
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(type == QEvent::DragEnter || !field.isEmpty());
    // A question may follow, and the program that the file came from waits for as long as the drop lasts.
    if (type == QEvent::Drop && !field.isEmpty())
        QTimer::singleShot(0, this, [this, field, file] { useImage(field, file); });
    return true;
}

} // namespace triptych::colorban
