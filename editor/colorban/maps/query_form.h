#pragma once

#include "core/colorban/library/level_query.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace triptych::colorban {

/// The pop-up in which the user sorts and filters the list of levels.
class QueryForm : public QFrame {
    Q_OBJECT

public:
    QueryForm(const QString& pushesLabel, QWidget* parent);

    /// Returns what the fields say. It has no words.
    const LevelQuery& query() const { return m_query; }
    /// Returns the name of what the list is sorted by.
    QString sortName() const;
    /// Empties all fields, and goes back to the order of the file.
    void clear();
    /// Opens the form beside that widget.
    void popUpBeside(const QWidget& widget);

signals:
    void changed();

private:
    void addText(QFormLayout* form, const QString& id, const QString& name, QString& text);
    void addBounds(QFormLayout* form, const QString& id, const QString& name, Bounds& bounds);

    LevelQuery m_query;
    QComboBox* m_sortKey;
    QCheckBox* m_descending;
    QComboBox* m_solved;
};

} // namespace triptych::colorban
