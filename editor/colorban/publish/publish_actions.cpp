#include "editor/colorban/publish/publish_actions.h"

#include "editor/colorban/publish/publish_dialog.h"
#include "editor/colorban/render/skins.h"
#include "editor/shell/look/actions.h"
#include "editor/shell/look/dialogs.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/progress.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

namespace triptych::colorban {
namespace {

const QString kPlayerKey = "colorban/player";
const QString kPlayerSource = "github.com/lancelab/Boardspirator";
/// More lines than these would push a message's buttons off a small screen.
constexpr int kMostLinesShown = 12;

bool holdsPlayer(const QString& folder) {
    return !folder.isEmpty() && QFileInfo::exists(folder + '/' + kPlayerPage) && QFileInfo(folder + "/def").isDir();
}

QString firstLines(const QStringList& lines) {
    return lines.mid(0, kMostLinesShown).join('\n') + (lines.size() > kMostLinesShown ? "\n…" : "");
}

} // namespace

PublishActions::PublishActions(Editor& editor, CollectionDocument& document)
    : QObject(&editor), m_editor(editor), m_document(document) {
    editor.addToMenu(Editor::Shared::File,
                     {makeAction(&editor,
                                 {"collection.publish",
                                  tr("Pu&blish…"),
                                  "album",
                                  {},
                                  tr("Put the collection, with its images, into the real game's folder.")},
                                 [this] { publish(); }),
                      makeAction(&editor,
                                 {"collection.playReal", tr("Play in the Real &Game"), "play", Qt::CTRL | Qt::Key_F5,
                                  tr("Open this map in your browser, in your copy of the Colorban player.")},
                                 [this] { playInRealGame(); })});
}

void PublishActions::publish() {
    const QString root = playerFolder();
    if (root.isEmpty())
        return;
    PublishDialog dialog({root, m_album}, [this] { return askPlayerFolder(); }, &m_editor);
    if (dialog.exec() != QDialog::Accepted)
        return;
    m_album = dialog.options().album;
    const std::optional<Publication> publication = plan(dialog.options());
    if (!publication || (publication->replaces && !ask(&m_editor, tr("Replace the copy that you published before?"),
                                                       publication->file, {tr("&Replace")})))
        return;
    const NewFiles files = publication->files;
    const auto written = withProgress(&m_editor, tr("Publishing…"), [files] { return files.write(); }, false);
    if (!written || !succeeded(&m_editor, *written))
        return;
    const QString address = kPlayerPage + publication->query;
    const QString wrote = files.paths().isEmpty() ? tr("No file had to change.")
                                                  : tr("Written in %1:").arg(QDir::toNativeSeparators(files.folder())) +
                                                        '\n' + firstLines(files.paths());
    const QString detail = address + "\n\n" + wrote + "\n\n" + firstLines(publication->warnings());
    QMessageBox box(&m_editor);
    const QIcon sign = publication->warnings().isEmpty() ? icon("check", Tone::Good) : icon("warning", Tone::Warning);
    box.setWindowTitle("Triptych");
    box.setIconPixmap(sign.pixmap(QSize(36, 36), box.devicePixelRatio()));
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("It is published. Its address in the game is:") + "\n\n" + detail.trimmed());
    QPushButton* copy = box.addButton(tr("Copy the Address"), QMessageBox::AcceptRole);
    const QPushButton* play = box.addButton(tr("Play It"), QMessageBox::AcceptRole);
    box.addButton(QMessageBox::Close);
    box.setDefaultButton(copy);
    box.exec();
    if (box.clickedButton() == copy)
        QGuiApplication::clipboard()->setText(address);
    else if (box.clickedButton() == play)
        openInBrowser(*publication);
}

void PublishActions::playInRealGame() {
    const QString root = playerFolder();
    if (root.isEmpty())
        return;
    if (const std::optional<Publication> publication = plan({.root = root, .firstMap = m_document.current()}))
        openInBrowser(*publication);
}

void PublishActions::openInBrowser(const Publication& publication) {
    const Result<QUrl> address = m_server.serve(publication);
    if (!succeeded(&m_editor, address))
        return;
    if (QDesktopServices::openUrl(*address))
        m_editor.host().tell(tr("The real game is at %1").arg(address->toString()) + ' ' +
                             publication.warnings().join(' '));
    else if (ask(&m_editor, tr("No browser could be started. Open this address in yours:"), address->toString(),
                 {tr("Copy the Address")}))
        QGuiApplication::clipboard()->setText(address->toString());
}

std::optional<Publication> PublishActions::plan(PublishOptions options) {
    // A field that is being typed in must give its value first.
    m_document.finishInput();
    options.standIn = standInImages(m_document.look().imageSource.skin);
    const auto planned = withProgress(&m_editor, tr("Publishing…"), [snapshot = m_document.snapshot(), options] {
        return planPublication(snapshot, options);
    });
    return planned && succeeded(&m_editor, *planned) ? std::optional(**planned) : std::nullopt;
}

QString PublishActions::playerFolder() {
    for (const QString& folder :
         {m_editor.host().preferences().value(kPlayerKey).toString(), m_document.snapshot().root()}) {
        if (holdsPlayer(folder))
            return folder;
    }
    return ask(&m_editor, tr("Where is your copy of the real game?"),
               tr("Colorban's player is Boardspirator. Download it from %1, unpack it, and choose its folder.")
                   .arg(kPlayerSource),
               {tr("Choose…")})
               ? askPlayerFolder()
               : QString();
}

QString PublishActions::askPlayerFolder() {
    const QString chosen = askFolder(&m_editor, tr("The Game's Folder"));
    if (chosen.isEmpty())
        return {};
    // In a download of Boardspirator, the player lies two folders down.
    for (const QString& folder : {chosen, QString(chosen + "/diary/play"), findRoot(chosen + "/file")}) {
        if (holdsPlayer(folder)) {
            m_editor.host().preferences().setValue(kPlayerKey, folder);
            return folder;
        }
    }
    showError(&m_editor,
              tr("%1 is not the game's folder: it has no %2.").arg(QDir::toNativeSeparators(chosen), kPlayerPage));
    return {};
}

} // namespace triptych::colorban
