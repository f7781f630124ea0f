#pragma once

#include "core/text/encoding.h"

#include <QStringList>
#include <vector>

namespace triptych::colorban {

/// One level of an SLC file.
struct SlcLevel {
    QString title;
    QString copyright;
    QStringList rows; ///< in the symbols `# @ + $ * .` and the space
    qint64 line = 0;  ///< in the XML, from 1
    std::vector<qint64> rowLines;
    bool operator==(const SlcLevel&) const = default;
};

/// Something that is wrong with an SLC file.
struct SlcFault {
    enum class Kind {
        TextLost,    ///< bad XML, for which a level or a part of the header was left out
        TextMended,  ///< bad XML whose meaning is clear, such as a bare `&`
        StraySymbol, ///< a sign in a row that is no symbol, and was read as a wall
    };
    Kind kind = Kind::TextLost;
    QString message;
    qint64 line = 0; ///< from 1
};

/// The content of an SLC file, which is Sokoban's XML format.
struct Slc {
    QString title;
    QString description;
    QString email;
    QString url;
    QString copyright;
    std::vector<SlcLevel> levels;
    std::vector<SlcFault> faults; ///< in the order of their lines; the writer ignores them

    /// Returns the first fault for which something was left out, or null.
    const SlcFault* firstLoss() const;
};

/// Returns whether a file that starts with these bytes is an SLC file.
bool looksLikeSlc(QByteArrayView start);
/// Reads as much of the file as can be read: a fault costs at most the level that holds it. Where neither a byte-order
/// mark nor the user has named the encoding, the XML declaration does.
Slc readSlc(const Source& source);
/// Writes the file in UTF-8. Control characters that XML cannot hold become spaces.
QByteArray writeSlc(const Slc& slc);
/// Returns a line `FILE:LINE: message` for each of the first faults, and a last one that counts any others.
QString describeFaults(const Slc& slc, const QString& fileName);
/// Returns the file's faults as problems, each with the span of its line in `text`, the file's own text.
Problems problemsOfSlc(const Slc& slc, const Text& text);

} // namespace triptych::colorban
