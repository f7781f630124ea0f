#pragma once

#include "core/text/problem.h"
#include "core/text/text.h"

#include <QAbstractTableModel>

namespace triptych {

/// Problems as rows, together with the text that they were found in.
class ProblemsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { MessageColumn, FixColumn, LineColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Shows these problems, whose spans refer to `text`.
    void setProblems(Problems problems, Text text);
    /// Returns the problem in this row, or null if there is no such row.
    const Problem* at(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Problems m_problems;
    Text m_text;
};

} // namespace triptych
