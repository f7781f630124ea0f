#pragma once

#include <QTextBrowser>

namespace triptych {

/// Shows the manual's Markdown, with anchors at its headings and pictures that fit the view.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    explicit PageView(QWidget* parent = nullptr);

    QVariant loadResource(int type, const QUrl& name) override;
    /// Marks each place where the page has these words, and scrolls to the first.
    void mark(const QString& words);

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void stylePage();
    void styleBlock(const QTextBlock& block);
    void fitPictures();
};

} // namespace triptych
