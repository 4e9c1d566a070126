// How far a background job is, how long its present step will still take, and why it failed.
#pragma once

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace bw {

class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(QWidget* parent = nullptr);

    void showProgress(const QString& stage, double done);
    /// In place of the bar. The next progress starts its estimate afresh.
    void showText(const QString& text);
    void showFailure(const QString& message);
    QString text() const;

    /// Such as "about 3 min".
    static QString roughly(double seconds);

private:
    QLabel* text_;
    QProgressBar* bar_;
    QString stage_;
    double doneBefore_ = 0;
    QElapsedTimer clock_;
};

} // namespace bw
