#include "widgets/control_style.h"

#include "widgets/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace bw::theme {

void ControlStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        const bool focused = option->state.testFlags(State_HasFocus | State_KeyboardFocusChange);
        const double radius = element == PE_IndicatorRadioButton ? option->rect.width() / 2.0 : 1;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(focused ? accent : withAlpha(faint, option->state.testFlag(State_Enabled) ? 150 : 60));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter->restore();
    }
}

int ControlStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                            QStyleHintReturn* result) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace bw::theme
