#pragma once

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
/// `bytes` are the file's own: the XML declaration gives their encoding.
tl::expected<Slc, SlcFault> readSlc(const QByteArray& bytes);
QByteArray writeSlc(const Slc& slc);

} // namespace triptych::colorban
