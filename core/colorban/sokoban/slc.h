#pragma once

#include "core/text/encoding.h"

#include <QStringList>
#include <tl/expected.hpp>
#include <vector>

namespace triptych::colorban {

struct SlcLevel {
    QString title;
    QString copyright;
    QStringList rows;
    qint64 line = 0; ///< in the XML, from 1
    bool operator==(const SlcLevel&) const = default;
};

struct Slc {
    QString title;
    QString description;
    QString email;
    QString url;
    QString copyright;
    std::vector<SlcLevel> levels;
};

struct SlcFault {
    QString message;
    qint64 line = 0;
};

bool looksLikeSlc(QByteArrayView start);
/// Where neither a byte-order mark nor the user has named the encoding, the XML declaration does.
tl::expected<Slc, SlcFault> readSlc(const Source& source);
QByteArray writeSlc(const Slc& slc);

} // namespace triptych::colorban
