#pragma once

#include "editor/colorban/parts/key_choice.h"
#include "editor/colorban/parts/panel.h"
#include "editor/colorban/rules/matrix_model.h"

class QCheckBox;
class QLabel;
class QTableView;

namespace triptych {
class NumberField;
}

namespace triptych::colorban {

/// The rules of the current map's game: its base, its limit, its herding, and its matrix to click on.
class RulesPanel : public Panel {
    Q_OBJECT

public:
    explicit RulesPanel(CollectionDocument& document);

protected:
    void refresh() override;

private:
    QLayout* makeFields();
    void offerRules(const QModelIndex& index);

    QLabel* m_status;
    KeyChoice* m_base;
    NumberField* m_limit;
    NumberField* m_herding;
    QCheckBox* m_allPieces;
    MatrixModel* m_model;
    QTableView* m_matrix;
};

} // namespace triptych::colorban
