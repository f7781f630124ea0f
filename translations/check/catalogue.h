#pragma once

#include <QStringList>

namespace triptych {

/// One line for each message of a Qt Linguist catalogue that is not translated, or would not show as it should.
QStringList catalogueFaults(const QByteArray& xml);

} // namespace triptych
