#pragma once

#include "core/colorban/library/level_query.h"
#include "editor/colorban/document/thumbnails.h"
#include "editor/colorban/maps/live_survey.h"

#include <QAbstractListModel>

namespace triptych::colorban {

/// Returns the map's title on one line, or else its key. A plain map, which has no key, is then "Level N".
QString nameOfMap(const Collection& collection, int index);

/// Lists the document's maps as a query says, with their figures and the numbers of their problems.
class MapModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { Number = Qt::UserRole, Errors, Warnings, Borrows, Figures, SortValue };

    MapModel(CollectionDocument& document, QObject* parent);

    /// Lists the maps again. The owner calls it after each edit, before it looks for a map's row.
    void list();
    void setQuery(const LevelQuery& query);
    const LiveSurvey& survey() const { return *m_survey; }
    /// Returns the indexes of the listed maps, row by row.
    const std::vector<int>& maps() const { return m_maps; }
    bool isInFileOrder() const { return std::ranges::is_sorted(m_maps); }
    /// Returns the index of the map in that row.
    int mapAt(int row) const { return m_maps[row]; }
    /// Returns the map's place in the list, which is invalid if the query hides it.
    QModelIndex indexOfMap(int map) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

signals:
    /// The maps have been listed again, whether or not that has changed the rows.
    void listed();

private:
    int countOf(int map, Severity severity) const { return m_problems.value(map)[static_cast<size_t>(severity)]; }
    QString toolTipOf(int map) const;
    QString sortValueOf(int map) const;
    void countProblems();
    void touchAll();

    CollectionDocument& m_document;
    LiveSurvey* m_survey;
    LevelQuery m_query;
    std::vector<int> m_maps;
    QHash<int, std::array<int, 2>> m_problems; ///< by map, then by severity
};

} // namespace triptych::colorban
