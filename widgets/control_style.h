// How Qt's own controls are drawn.
#pragma once

#include <QProxyStyle>

namespace bw::theme {

/// Fusion, with check boxes that show on a dark ground and with plain dialog buttons.
class ControlStyle : public QProxyStyle {
public:
    ControlStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
};

} // namespace bw::theme
