#pragma once

#include "core/bowling/geometry/vectors.h"
#include "core/text/result.h"
#include <QByteArray>

namespace triptych::bowling {

/// Returns a model's file as UTF-8, without its byte-order mark.
Result<QByteArray> modelText(const QByteArray& bytes);

/// Reads a model's text line by line, as words. It passes over empty lines, and over comments that start with #.
class LineReader {
public:
    /// In OBJ a line that ends in a backslash goes on in the next. Elsewhere such a line is a comment with a folder in
    /// it.
    enum class Backslash { IsText, JoinsLines };

    /// The bytes must outlive the reader.
    explicit LineReader(QByteArrayView bytes, Backslash backslash = Backslash::IsText)
        : m_bytes(bytes), m_backslash(backslash) {}

    /// Goes to the next line that has words. Returns false at the end of the text.
    bool next();

    const std::vector<QByteArrayView>& words() const { return m_words; }
    /// Returns whether the line has this word at this place, in any letter case.
    bool has(QByteArrayView word, size_t index = 0) const;
    /// Returns the line from this word on, with its comment, since a name may have spaces and a # in it.
    QString restFrom(size_t index) const;
    /// Returns a word as a number. Fails, with the line, if it is missing or is no finite number.
    Result<double> number(size_t index) const;
    /// Returns three words from this one on as numbers, and fails in the same way.
    Result<Vec3> vector(size_t first) const;

    /// Returns where the line's end begins, and where the next line does.
    qsizetype lineEnd() const { return m_lineEnd; }
    qsizetype offset() const { return m_offset; }
    /// Returns a failure that names the line.
    tl::unexpected<QString> fail(const QString& why) const;
    /// Returns the failure for a text that ends here, before all that it promised.
    tl::unexpected<QString> failAsCutShort() const;
    /// Returns whether no words follow this line.
    bool isLast() const { return !LineReader(*this).next(); }

private:
    void splitLine();

    QByteArrayView m_bytes;
    Backslash m_backslash;
    qsizetype m_offset = 0;
    qsizetype m_lineEnd = 0;
    qsizetype m_lineNumber = 0;
    std::vector<QByteArrayView> m_words;
};

} // namespace triptych::bowling
