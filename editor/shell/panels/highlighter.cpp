#include "editor/shell/panels/highlighter.h"

namespace triptych {

void Highlighter::highlightBlock(const QString& line) {
    for (const SyntaxRule& rule : m_syntax) {
        const QColor color = themeColor(rule.tone);
        for (const QRegularExpressionMatch& match : rule.pattern.globalMatch(line))
            setFormat(match.capturedStart(), match.capturedLength(), color);
    }
}

} // namespace triptych
