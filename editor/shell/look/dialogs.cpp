#include "editor/shell/look/dialogs.h"

#include "core/text/tr.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/text_box.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QVBoxLayout>

namespace triptych {
namespace {

const QString kLastFolderKey = "files/lastFolder";

void setUpMessage(QMessageBox& box, const QIcon& picture, const QString& text) {
    box.setWindowTitle("Triptych");
    box.setTextFormat(Qt::PlainText);
    box.setIconPixmap(picture.pixmap(QSize(36, 36), box.devicePixelRatio()));
    box.setText(text);
}

QStringList choose(QFileDialog& dialog, const QString& folder) {
    dialog.setSupportedSchemes({"file"});
    dialog.setDirectory(folder.isEmpty() ? QSettings().value(kLastFolderKey, QDir::currentPath()).toString() : folder);
    // Qt's own dialog selects a folder as its name is typed, and can prefer it to the rest of the path.
    // That takes a window manager to show, so no test has it.
    if (auto* name = dialog.findChild<QLineEdit*>("fileNameEdit"))
        QObject::connect(
            name, &QLineEdit::textEdited, &dialog,
            [&dialog](const QString& text) {
                if (auto* list = dialog.findChild<QListView*>("listView"); list && text.contains('/'))
                    list->clearSelection();
            },
            Qt::QueuedConnection);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    // Not the dialog's own folder, which a typed path does not change.
    const QFileInfo chosen(dialog.selectedFiles().value(0));
    QSettings().setValue(kLastFolderKey, chosen.isDir() ? chosen.absoluteFilePath() : chosen.absolutePath());
    return dialog.selectedFiles();
}

QString endingOf(const QString& filter) {
    static const QRegularExpression first(R"(\(\*\.(\w+))");
    return first.match(filter).captured(1);
}

} // namespace

void showError(QWidget* parent, const QString& why) {
    QMessageBox box(parent);
    setUpMessage(box, icon("error", Tone::Error), why);
    box.exec();
}

std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers) {
    QMessageBox box(parent);
    // Not setInformativeText(): Qt 6.4 reads that as HTML whatever the text format.
    setUpMessage(box, icon("warning", Tone::Warning), detail.isEmpty() ? question : question + "\n\n" + detail);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
    box.setDefaultButton(qobject_cast<QPushButton*>(buttons.front()));
    box.addButton(Tr::tr("Cancel"), QMessageBox::RejectRole);
    box.exec();
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return chosen < 0 ? std::nullopt : std::optional<int>(chosen);
}

std::optional<QString> askText(QWidget* parent, const QString& title, const QString& text) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* box = new TextBox(text);
    box->setAccessibleName(title);
    box->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(box);
    column->addWidget(buttons);
    dialog.resize(480, 260);
    return dialog.exec() == QDialog::Accepted ? std::optional(box->toPlainText()) : std::nullopt;
}

QString fileFilter(const QString& name, const QStringList& patterns) {
    return name + " (" + patterns.join(' ') + ')';
}

QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& folder, const QStringList& filters) {
    QFileDialog dialog(parent, title, {}, filters.join(";;"));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return choose(dialog, folder);
}

QString askFileToOpen(QWidget* parent, const QString& title, const QString& folder, const QStringList& filters) {
    QFileDialog dialog(parent, title, {}, filters.join(";;"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return choose(dialog, folder).value(0);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters) {
    QFileDialog dialog(parent, title, {}, filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(endingOf(filters.value(0)));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(endingOf(filter)); });
    const QFileInfo file(suggestion);
    dialog.selectFile(file.fileName());
    QString path = choose(dialog, file.isAbsolute() ? file.path() : QString()).value(0);
    // Qt takes the end of "levels v1.2" for an ending.
    const QStringList patterns = filters.join(' ').split(QRegularExpression("[ ()]")).filter("*");
    if (path.isEmpty() || dialog.defaultSuffix().isEmpty() || QDir::match(patterns, QFileInfo(path).fileName()))
        return path;
    path += '.' + dialog.defaultSuffix();
    const bool free =
        !QFileInfo::exists(path) ||
        ask(parent, Tr::tr("%1 is there already.").arg(QDir::toNativeSeparators(path)), {}, {Tr::tr("Replace It")});
    return free ? path : QString();
}

QString askFolder(QWidget* parent, const QString& title, const QString& folder) {
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return choose(dialog, folder).value(0);
}

} // namespace triptych
