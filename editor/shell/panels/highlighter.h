#pragma once

#include "editor/shell/look/theme.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace triptych {

/// Colours each match within a line. A later rule paints over an earlier one.
struct SyntaxRule {
    QRegularExpression pattern;
    Tone tone = Tone::Keyword;
};
using Syntax = std::vector<SyntaxRule>;

/// Colours a text widget's lines by a game's rules of syntax.
class Highlighter : public QSyntaxHighlighter {
public:
    Highlighter(QTextDocument* document, Syntax syntax) : QSyntaxHighlighter(document), m_syntax(std::move(syntax)) {}

protected:
    void highlightBlock(const QString& line) override;

private:
    Syntax m_syntax;
};

} // namespace triptych
