#pragma once

#include <QDoubleSpinBox>

namespace triptych {

/// A field for a number, which takes both a comma and a point in every locale, and shows no idle zeros.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberField(double least, double greatest, int decimals, QWidget* parent = nullptr);

    /// Shows a value that came from the model, without sending `valueChanged`, which is for the user's changes.
    void showValue(double value);

    QValidator::State validate(QString& text, int& position) const override;
    double valueFromText(const QString& text) const override;
    QString textFromValue(double value) const override;

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    QString withOwnPoint(QString text) const;
};

} // namespace triptych
