#include "tests/support/window/dialog_answer.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressDialog>

namespace triptych::test {

DialogAnswer::DialogAnswer(QStringList answers) : m_answers(std::move(answers)) {
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { look(); });
    m_timer.start(10);
}

void DialogAnswer::look() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog*>(dialog))
        return;
    const auto* message = qobject_cast<QMessageBox*>(dialog);
    m_seen << (message ? message->text() : dialog->windowTitle());
    const QString answer = m_answers.isEmpty() ? "Cancel" : m_answers.takeFirst();
    // Queued: a dialog that the answer opens runs its own loop, and this timer must be free to answer that too.
    const auto later = [dialog](auto act) { QMetaObject::invokeMethod(dialog, act, Qt::QueuedConnection); };
    for (QAbstractButton* button : message ? message->buttons() : QList<QAbstractButton*>()) {
        if (button->text().remove('&') == answer) {
            later([button] { button->click(); });
            return;
        }
    }
    if (answer == "Cancel" || message) {
        dialog->reject();
        return;
    }
    if (qobject_cast<QFileDialog*>(dialog)) {
        // A file that is selected in the list would count before the typed name.
        dialog->findChild<QListView*>("listView")->clearSelection();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(answer);
    } else if (auto* input = qobject_cast<QInputDialog*>(dialog)) {
        input->setTextValue(answer);
    } else if (auto* box = dialog->findChild<QPlainTextEdit*>()) {
        box->setPlainText(answer);
    }
    later([dialog] { dialog->accept(); });
}

} // namespace triptych::test
