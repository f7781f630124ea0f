#include "editor/shell/panels/problems_model.h"

#include "core/text/encoding.h"
#include "editor/shell/look/icons.h"
#include "editor/shell/look/plain_text.h"

namespace triptych {

void ProblemsModel::setProblems(Problems problems, Text text) {
    beginResetModel();
    m_problems = std::move(problems);
    m_text = std::move(text);
    endResetModel();
}

const Problem* ProblemsModel::at(int row) const {
    return row >= 0 && row < rowCount() ? &m_problems[row] : nullptr;
}

int ProblemsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
}

int ProblemsModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Problem& problem = m_problems[index.row()];
    // The panel itself mends an encoding, since that takes no edit.
    const bool hasFix =
        !problem.fixes.empty() || problem.code == kNotUtf8Code || problem.code == kUnreadableEncodingCode;
    if (role == Qt::ToolTipRole)
        return plainToolTip(index.column() == FixColumn && hasFix ? tr("Choose this row to fix it.") : problem.message);
    if (index.column() == MessageColumn && role == Qt::DisplayRole)
        return problem.message.simplified();
    if (index.column() == MessageColumn && role == Qt::DecorationRole)
        return problem.severity == Severity::Error ? icon("error", Tone::Error) : icon("warning", Tone::Warning);
    if (index.column() == FixColumn && role == Qt::DecorationRole && hasFix)
        return icon("fix", Tone::Accent);
    if (index.column() == LineColumn && role == Qt::DisplayRole)
        return tr("line %1").arg(m_text.lineOf(problem.span.begin) + 1);
    if (index.column() == LineColumn && role == Qt::ForegroundRole)
        return themeColor(Tone::Quiet);
    return {};
}

} // namespace triptych
