#pragma once

#include "core/bowling/course/model/option.h"

#include <QWidget>
#include <functional>

class QCheckBox;

namespace triptych::bowling {

/// The control for one option, of whatever type. One that may be left to the program has an Auto box beside it.
class OptionField : public QWidget {
    Q_OBJECT

public:
    /// The control's object name is `id`. With `mayStand`, a place has a box that leaves its height to the program.
    OptionField(const OptionSpec& option, const QString& id, bool mayStand);

    /// Shows the value, and sends no signal. `actual` is what the program has made of one that was left to it.
    void showValue(const OptionValue& value, const OptionValue& actual);

signals:
    void edited(const triptych::bowling::OptionValue& value);
    /// The user wants to choose the file of a File option.
    void browsed();

private:
    QWidget* makeControl(const OptionSpec& option, const QString& id);
    QWidget* makeVectorField(const OptionSpec& option, const QString& id);
    QWidget* makeFileField(const OptionSpec& option, const QString& id);

    std::function<void(const OptionValue&)> m_show;
    QCheckBox* m_automatic = nullptr;
    OptionValue m_value;
    OptionValue m_actual;
};

} // namespace triptych::bowling
