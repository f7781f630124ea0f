#include "editor/language/languages.h"

#include "core/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QScopedValueRollback>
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

/// What `inLanguage` has chosen for this thread, or null.
thread_local const Catalogue* threadCatalogue = nullptr;

/// Answers from this thread's catalogue, or else from its own. English has an empty one.
class ProgramCatalogue : public Catalogue {
public:
    using Catalogue::Catalogue;

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        return threadCatalogue ? threadCatalogue->translate(context, source, comment, count)
                               : Catalogue::translate(context, source, comment, count);
    }
};

QString catalogueOf(const QString& language) {
    return kCatalogues + "/triptych_" + language + ".qm";
}

/// The system's numbers may be another language's, as they are when only LANGUAGE or the preference names this one.
/// Its country still counts, since the Swiss write a point.
void useNumbersOf(const QString& language, QObject* owner) {
    const QStringList spokenHere = QLocale::system().uiLanguages().filter(QRegularExpression('^' + language + '-'));
    QObject::connect(owner, &QObject::destroyed, [before = QLocale()] { QLocale::setDefault(before); });
    QLocale::setDefault(QLocale(spokenHere.value(0, language)));
}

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
    if (language != kEnglish)
        useNumbersOf(language, owner);
    auto* own = new ProgramCatalogue(owner);
    if (language != kEnglish && own->load(catalogueOf(language))) {
        auto* qts = new QTranslator(owner);
        if (qts->load(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language + ".qm"))
            QCoreApplication::installTranslator(qts);
    }
    QCoreApplication::installTranslator(own);
}

void inLanguage(const QString& code, const std::function<void()>& work) {
    Catalogue catalogue;
    if (code != kEnglish)
        std::ignore = catalogue.load(catalogueOf(code));
    const QScopedValueRollback<const Catalogue*> chosen(threadCatalogue, &catalogue);
    work();
}

} // namespace triptych
