// One message across the top of the window. It blocks nothing, and stays until it is dismissed or no longer applies.
#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace bw {

class MessageBar : public QFrame {
    Q_OBJECT

public:
    explicit MessageBar(QWidget* parent = nullptr);

    /// An empty message hides the bar.
    void setMessage(const QString& message);
    /// Something that is no fault. It goes by itself.
    void setNote(const QString& note);
    QString message() const;

private:
    QLabel* text_;
    QTimer expiry_;
};

} // namespace bw
