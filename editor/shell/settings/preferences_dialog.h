#pragma once

#include <QDialog>
#include <functional>

class QTabWidget;

namespace triptych {

/// Pages whose changes hold at once, so there is nothing to confirm.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    explicit PreferencesDialog(QWidget* parent);

    /// Adds a page, which is made when it is first shown, and returns its number.
    int addPage(const QString& title, std::function<QWidget*(QWidget* parent)> make);
    void showPage(int number);

private:
    void makeCurrentPage();

    QTabWidget* m_tabs;
    std::vector<std::function<QWidget*(QWidget*)>> m_makers;
};

} // namespace triptych
