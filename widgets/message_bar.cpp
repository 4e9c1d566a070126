#include "widgets/message_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace bw {

MessageBar::MessageBar(QWidget* parent) : QFrame(parent), text_(new QLabel) {
    setStyleSheet("bw--MessageBar { background: #4A2410; border: 1px solid #FF7A2E; }");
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

void MessageBar::setMessage(const QString& message) {
    text_->setText(message);
    setVisible(!message.isEmpty());
}

QString MessageBar::message() const {
    return text_->text();
}

} // namespace bw
