package io.dungeonsim.app.replaypage;

import io.dungeonsim.app.render.html.Svg;
import io.dungeonsim.display.Picture;
import io.dungeonsim.display.Shape;
import io.dungeonsim.display.SvgElement;
import java.util.List;

/** Turns pictures into markup. */
final class PictureSvg {
    private PictureSvg() {}

    /** Returns a picture with all its shapes. */
    static Svg whole(Picture picture) {
        return markup(SvgElement.of(picture));
    }

    /** Returns a picture's element without its shapes. */
    static Svg frame(Picture picture) {
        return whole(new Picture(picture.description(), picture.width(), picture.height(), List.of()));
    }

    /** Returns a shape's element; that of a group lacks its tip and its shapes. */
    static Svg bare(Shape shape) {
        return markup(SvgElement.of(
                shape instanceof Shape.Group group ? new Shape.Group(group.x(), group.y(), "", List.of()) : shape));
    }

    private static Svg markup(SvgElement element) {
        Svg markup = Svg.of(element.tag());
        element.attributes().forEach(markup::attr);
        return element.text().isEmpty()
                ? markup.with(element.children().stream().map(PictureSvg::markup))
                : markup.withText(element.text());
    }
}
