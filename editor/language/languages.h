#pragma once

#include <QLocale>
#include <QStringList>
#include <functional>

namespace triptych {

/// The language of the source, which needs no catalogue.
inline const QString kEnglish = "en";

/// Returns the codes of the languages that the programs speak, English first.
QStringList languages();
/// Returns the first of these that the programs speak, such as "de" for "de-AT", or else English.
QString firstSpoken(const QStringList& wishes);

/// Translates the programs' strings and Qt's own, for as long as `owner` lives. Any other code than one of
/// `languages()` means the system's language.
void useLanguage(const QString& code, QObject* owner);

/// Runs `work` with the programs' strings in the language with this code, on this thread alone. That serves a file
/// which is written in several languages. It needs `useLanguage` to have been called.
void inLanguage(const QString& code, const std::function<void()>& work);

} // namespace triptych
