#pragma once

#include "editor/colorban/play/play_driver.h"
#include "editor/shell/document/preferences.h"

#include <QWidget>

class QComboBox;
class QSlider;

namespace triptych::colorban {

class KeyChoice;

/// The row under the play view: the stored moves to watch, a slider over the line, and the speed at which it runs.
class Timeline : public QWidget {
    Q_OBJECT

public:
    /// `makeStart` takes the place of the stored moves while a driver other than `forward` is shown.
    Timeline(PlayDriver& forward, Preferences& preferences, QAction* run, QAction* makeStart);

    /// Shows this driver's line, as it is now.
    void present(BoardDriver& driver);

private:
    void listPlaypaths();
    void addSpeeds(Preferences& preferences);

    PlayDriver& m_forward;
    BoardDriver* m_driver;
    KeyChoice* m_playpaths;
    QWidget* m_makeStart;
    QSlider* m_slider;
    QComboBox* m_speed;
};

} // namespace triptych::colorban
