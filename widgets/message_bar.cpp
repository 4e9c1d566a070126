#include "widgets/message_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace bw {

MessageBar::MessageBar(QWidget* parent) : QFrame(parent), text_(new QLabel) {
    constexpr int noteMs = 8000;
    expiry_.setInterval(noteMs);
    connect(&expiry_, &QTimer::timeout, this, [this] { setMessage({}); });
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 6, 5);
    row->addWidget(text_, 1);
    row->addWidget(dismiss);
    connect(dismiss, &QPushButton::clicked, this, [this] { setMessage({}); });
    hide();
}

void MessageBar::setNote(const QString& note) {
    setMessage(note);
    setStyleSheet("bw--MessageBar { background: #3056B4E9; border: 1px solid #56B4E9; }");
    expiry_.start();
}

void MessageBar::setMessage(const QString& message) {
    expiry_.stop();
    setStyleSheet("bw--MessageBar { background: #40FF7A2E; border: 1px solid #FF7A2E; }");
    text_->setText(message);
    setVisible(!message.isEmpty());
}

QString MessageBar::message() const {
    return text_->text();
}

} // namespace bw
