#pragma once

#include "core/text/result.h"

#include <QStringList>
#include <optional>

class QWidget;

/// The few questions that the editor asks. All show their text as plain text.
namespace triptych {

void showError(QWidget* parent, const QString& why);

/// Shows the error, if it is one. True if there was none.
template <typename T>
bool succeeded(QWidget* parent, const Result<T>& result) {
    if (!result)
        showError(parent, result.error());
    return result.has_value();
}

/// Which answer was chosen, from 0; none for Cancel. The first is the default.
std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers);

/// Several lines of text; none for Cancel.
std::optional<QString> askText(QWidget* parent, const QString& title, const QString& text);

/// "Name (*.a *.b)"
QString fileFilter(const QString& name, const QStringList& patterns);
/// These give nothing when the user cancels. With no folder in `suggestion`, they start where the last one ended.
QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& folder, const QStringList& filters);
QString askFileToOpen(QWidget* parent, const QString& title, const QString& folder, const QStringList& filters);
/// A name that fits none of the filters gets the ending of the chosen one.
QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters);
QString askFolder(QWidget* parent, const QString& title, const QString& folder = {});

} // namespace triptych
