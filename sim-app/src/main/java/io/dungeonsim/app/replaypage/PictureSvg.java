package io.dungeonsim.app.replaypage;

import io.dungeonsim.app.render.html.Svg;
import io.dungeonsim.display.Lettering;
import io.dungeonsim.display.Paint;
import io.dungeonsim.display.Picture;
import io.dungeonsim.display.Shape;
import java.util.Locale;
import java.util.stream.Collectors;

/** Turns pictures into SVG. */
final class PictureSvg {
    private PictureSvg() {}

    /** Returns a picture with all its shapes. */
    static Svg whole(Picture picture) {
        return frame(picture).with(picture.shapes().stream().map(PictureSvg::whole));
    }

    /** Returns a picture's element without its shapes. */
    static Svg frame(Picture picture) {
        return Svg.image("picture", picture.description())
                .attr("viewBox", "0 0 " + picture.width() + " " + picture.height());
    }

    /** Returns a shape's element; that of a group lacks its shapes. */
    static Svg bare(Shape shape) {
        if (shape instanceof Shape.Box box) {
            Svg rect = Svg.of("rect")
                    .set("x", box.x())
                    .set("y", box.y())
                    .set("width", box.width())
                    .set("height", box.height());
            return painted(box.radius() > 0 ? rect.set("rx", box.radius()) : rect, box.paint());
        }
        if (shape instanceof Shape.Disc disc) {
            return painted(
                    Svg.of("circle").set("cx", disc.x()).set("cy", disc.y()).set("r", disc.radius()), disc.paint());
        }
        if (shape instanceof Shape.Path path) {
            String points = path.coordinates().stream().map(Svg::number).collect(Collectors.joining(" "));
            return painted(Svg.of(path.closed() ? "polygon" : "polyline").attr("points", points), path.paint());
        }
        if (shape instanceof Shape.Text text) {
            return lettered(Svg.of("text").set("x", text.x()).set("y", text.y()), text.lettering())
                    .withText(text.text());
        }
        Shape.Group group = (Shape.Group) shape;
        return Svg.of("g")
                .condAttr(
                        group.x() != 0 || group.y() != 0,
                        "transform",
                        "translate(" + Svg.number(group.x()) + " " + Svg.number(group.y()) + ")");
    }

    private static Svg whole(Shape shape) {
        if (!(shape instanceof Shape.Group group)) {
            return bare(shape);
        }
        Svg element = group.tip().isEmpty() ? bare(group) : bare(group).tip(group.tip());
        return element.with(group.shapes().stream().map(PictureSvg::whole));
    }

    private static Svg painted(Svg element, Paint paint) {
        element.attr(
                "fill",
                paint.fillColour().isPresent() ? colour(paint.fillColour().getAsInt()) : "none");
        if (paint.lineWidth() > 0) {
            element.attr("stroke", colour(paint.lineColour()))
                    .set("stroke-width", paint.lineWidth())
                    .condAttr(paint.isDashed(), "stroke-dasharray", Svg.number(2 + 2 * paint.lineWidth()));
        }
        return paint.opacity() < 1 ? element.set("opacity", paint.opacity()) : element;
    }

    private static Svg lettered(Svg element, Lettering lettering) {
        return element.set("font-size", lettering.size())
                .attr("fill", colour(lettering.colour()))
                .condAttr(lettering.isBold(), "font-weight", "700")
                .condAttr(
                        lettering.anchor() != Lettering.Anchor.START,
                        "text-anchor",
                        lettering.anchor().name().toLowerCase(Locale.ROOT));
    }

    private static String colour(int rgb) {
        return String.format(Locale.ROOT, "#%06x", rgb);
    }
}
