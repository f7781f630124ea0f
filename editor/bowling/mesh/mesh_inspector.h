#pragma once

#include <QWidget>

class QFormLayout;
class QLabel;

namespace triptych::bowling {

class MeshDocument;
class VectorField;

/// What is selected in a mesh, where it is and how large it is. The editor adds further rows to its form.
class MeshInspector : public QWidget {
    Q_OBJECT

public:
    explicit MeshInspector(MeshDocument& document);

    QFormLayout* form() const { return m_form; }

private:
    void refresh();
    void moveTo(int axis, double value);
    void resizeTo(int axis, double value);

    MeshDocument& m_document;
    QFormLayout* m_form;
    QLabel* m_heading;
    VectorField* m_centre;
    VectorField* m_size;
};

} // namespace triptych::bowling
