#pragma once

#include <QDialog>
#include <QIcon>
#include <functional>

class QLineEdit;
class QTreeWidget;

namespace triptych {

/// Something that the command palette can find: an action, a level, a tab.
struct Destination {
    QString name;
    QString detail; ///< Its menu, or what kind of thing it is. This is searched too.
    QString keys;
    QIcon icon;
    std::function<void()> go; ///< Empty for what cannot be done at present, which is listed in grey.
};

/// Finds a destination by a few typed words.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(std::vector<Destination> destinations, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void goToCurrent();

    std::vector<Destination> m_destinations;
    QLineEdit* m_field;
    QTreeWidget* m_list;
};

} // namespace triptych
