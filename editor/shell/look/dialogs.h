#pragma once

#include "core/text/result.h"

#include <QStringList>
#include <optional>

class QWidget;

/// The few questions that the editor asks. All show their text as plain text.
namespace triptych {

/// Shows the message, and waits until the user has seen it.
void showError(QWidget* parent, const QString& why);

/// Shows the result's error if it has one, and returns whether it had none.
template <typename T>
bool succeeded(QWidget* parent, const Result<T>& result) {
    if (!result)
        showError(parent, result.error());
    return result.has_value();
}

/// Asks a question, and returns the index of the chosen answer, or nothing for Cancel. The first is the default.
std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers);

/// Asks for several lines of text, and returns nothing for Cancel.
std::optional<QString> askText(QWidget* parent, const QString& title, const QString& text);

/// Returns a filter for a file dialog, such as "Name (*.a *.b)".
QString fileFilter(const QString& name, const QStringList& patterns);
/// Asks for files that exist. This and the next three return nothing if the user cancels, and start where the last
/// dialog ended unless they are given a folder.
QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& folder, const QStringList& filters);
QString askFileToOpen(QWidget* parent, const QString& title, const QString& folder, const QStringList& filters);
/// Asks for a file to write. A name that fits none of the filters gets the ending of the chosen one.
QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters);
QString askFolder(QWidget* parent, const QString& title, const QString& folder = {});

} // namespace triptych
