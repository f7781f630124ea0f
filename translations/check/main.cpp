// check-translations FILE.ts...: lists the faults of these catalogues, and fails if there is one.
#include "translations/check/catalogue.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTextStream>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    bool sound = true;
    for (const QString& path : QCoreApplication::arguments().mid(1)) {
        QFile file(path);
        const QStringList faults = file.open(QIODevice::ReadOnly) ? triptych::catalogueFaults(file.readAll())
                                                                  : QStringList{file.errorString()};
        for (const QString& fault : faults)
            out << QFileInfo(path).fileName() << ": " << fault << '\n';
        sound = sound && faults.isEmpty();
    }
    return sound ? 0 : 1;
}
