#pragma once

#include <QCoreApplication>

namespace triptych {

/// Translates the strings of code that is not in a QObject: `Tr::tr("…")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(triptych::Tr)
};

} // namespace triptych
