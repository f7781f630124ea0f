#include "editor/language/languages.h"

#include "core/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace triptych {
namespace {

const QString kCatalogues = ":/translations";

class Catalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        // lupdate 6.4 loses the namespace of a `Tr::tr` in a function whose return type has one.
        const QString found = QTranslator::translate(context, source, comment, count);
        return found.isNull() && qstrcmp(context, "triptych::Tr") == 0
                   ? QTranslator::translate("Tr", source, comment, count)
                   : found;
    }
};

} // namespace

QStringList languages() {
    QStringList codes{kEnglish};
    for (const QFileInfo& file : QDir(kCatalogues).entryInfoList({"*.qm"}, QDir::Files, QDir::Name))
        codes << file.baseName().section('_', 1);
    return codes;
}

QString firstSpoken(const QStringList& wishes) {
    // Not QTranslator's own search: English has no catalogue, so it would pass over a wish for English.
    const QStringList spoken = languages();
    for (const QString& wish : wishes) {
        if (const QString code = wish.section('-', 0, 0); spoken.contains(code))
            return code;
    }
    return kEnglish;
}

void useLanguage(const QString& code, QObject* owner) {
    // The last translator to be installed is asked first, so this one gets only what the catalogues lack.
    useEnglishPlurals(owner);
    const QString language = firstSpoken(QStringList{code} + QLocale::system().uiLanguages());
    if (language == kEnglish)
        return;
    for (const QString& path :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", kCatalogues + "/triptych_"}) {
        if (auto* translator = new Catalogue(owner); translator->load(path + language + ".qm"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace triptych
