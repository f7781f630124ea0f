#include "core/text/language.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QTranslator>

namespace triptych {
namespace {

class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* source, const char* /*comment*/, int count) const override {
        static const QRegularExpression ending(R"((?<=\w)\((e?s)\))");
        return count < 0 ? QString() : QString::fromUtf8(source).replace(ending, count == 1 ? "" : "\\1");
    }
};

} // namespace

void useEnglishPlurals(QObject* owner) {
    QCoreApplication::installTranslator(new EnglishPlurals(owner));
}

} // namespace triptych
