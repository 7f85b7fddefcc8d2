package io.dungeonsim.display;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A picture or a shape as SVG. Nothing in it is escaped: that is for whoever writes it as markup.
 *
 * @param tag the element's name
 * @param attributes its attributes, in order
 * @param text its text, or an empty string
 * @param children the elements inside it, back to front
 */
public record SvgElement(String tag, Map<String, String> attributes, String text, List<SvgElement> children) {
    /** Copies the attributes and the children. */
    public SvgElement {
        attributes = Collections.unmodifiableMap(new LinkedHashMap<>(attributes));
        children = List.copyOf(children);
    }

    /** Returns a picture with all its shapes. */
    public static SvgElement of(Picture picture) {
        Map<String, String> attributes = new LinkedHashMap<>();
        attributes.put("class", "picture");
        attributes.put("role", "img");
        attributes.put("aria-label", picture.description());
        attributes.put("viewBox", "0 0 " + picture.width() + " " + picture.height());
        return new SvgElement(
                "svg",
                attributes,
                "",
                picture.shapes().stream().map(SvgElement::of).toList());
    }

    /** Returns a shape. A group's tip is its first child, a {@code title}. */
    public static SvgElement of(Shape shape) {
        Map<String, String> attributes = new LinkedHashMap<>();
        if (shape instanceof Shape.Box box) {
            attributes.put("x", number(box.x()));
            attributes.put("y", number(box.y()));
            attributes.put("width", number(box.width()));
            attributes.put("height", number(box.height()));
            if (box.radius() > 0) {
                attributes.put("rx", number(box.radius()));
            }
            return painted("rect", attributes, box.paint());
        }
        if (shape instanceof Shape.Disc disc) {
            attributes.put("cx", number(disc.x()));
            attributes.put("cy", number(disc.y()));
            attributes.put("r", number(disc.radius()));
            return painted("circle", attributes, disc.paint());
        }
        if (shape instanceof Shape.Path path) {
            attributes.put(
                    "points",
                    path.coordinates().stream().map(SvgElement::number).collect(Collectors.joining(" ")));
            return painted(path.closed() ? "polygon" : "polyline", attributes, path.paint());
        }
        return shape instanceof Shape.Text text ? lettered(text) : grouped((Shape.Group) shape);
    }

    /** Writes a coordinate to a hundredth, in no more digits than it needs. */
    public static String number(double value) {
        long hundredths = Math.round(value * 100);
        long fraction = Math.abs(hundredths % 100);
        String whole = (hundredths < 0 ? "-" : "") + Math.abs(hundredths / 100);
        if (fraction == 0) {
            return whole;
        }
        return whole + "." + fraction / 10 + (fraction % 10 == 0 ? "" : Long.toString(fraction % 10));
    }

    private static SvgElement painted(String tag, Map<String, String> attributes, Paint paint) {
        attributes.put(
                "fill",
                paint.fillColour().isPresent() ? colour(paint.fillColour().getAsInt()) : "none");
        if (paint.lineWidth() > 0) {
            attributes.put("stroke", colour(paint.lineColour()));
            attributes.put("stroke-width", number(paint.lineWidth()));
            if (paint.isDashed()) {
                attributes.put("stroke-dasharray", number(2 + 2 * paint.lineWidth()));
            }
        }
        if (paint.opacity() < 1) {
            attributes.put("opacity", number(paint.opacity()));
        }
        return new SvgElement(tag, attributes, "", List.of());
    }

    private static SvgElement lettered(Shape.Text text) {
        Lettering lettering = text.lettering();
        Map<String, String> attributes = new LinkedHashMap<>();
        attributes.put("x", number(text.x()));
        attributes.put("y", number(text.y()));
        attributes.put("font-size", number(lettering.size()));
        attributes.put("fill", colour(lettering.colour()));
        if (lettering.isBold()) {
            attributes.put("font-weight", "700");
        }
        if (lettering.anchor() != Lettering.Anchor.START) {
            attributes.put("text-anchor", lettering.anchor().name().toLowerCase(Locale.ROOT));
        }
        return new SvgElement("text", attributes, text.text(), List.of());
    }

    private static SvgElement grouped(Shape.Group group) {
        List<SvgElement> children = new ArrayList<>();
        if (!group.tip().isEmpty()) {
            children.add(new SvgElement("title", Map.of(), group.tip(), List.of()));
        }
        group.shapes().forEach(shape -> children.add(of(shape)));
        Map<String, String> attributes = group.x() == 0 && group.y() == 0
                ? Map.of()
                : Map.of("transform", "translate(" + number(group.x()) + " " + number(group.y()) + ")");
        return new SvgElement("g", attributes, "", children);
    }

    // The extra bit keeps the leading zeros.
    private static String colour(int rgb) {
        return "#" + Integer.toHexString(rgb | 1 << 24).substring(1);
    }
}
