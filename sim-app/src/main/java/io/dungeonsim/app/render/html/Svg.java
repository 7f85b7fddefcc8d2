package io.dungeonsim.app.render.html;

import io.dungeonsim.display.SvgElement;
import j2html.tags.ContainerTag;

/** An SVG element, which j2html escapes like any other. */
public final class Svg extends ContainerTag<Svg> {
    private Svg(String name) {
        super(name);
    }

    public static Svg of(String name) {
        return new Svg(name);
    }

    public static Svg of(String name, String classes) {
        return new Svg(name).withClass(classes);
    }

    /** Returns a drawing that a screen reader tells by its description. */
    public static Svg image(String classes, String description) {
        return of("svg", classes).attr("role", "img").attr("aria-label", description);
    }

    /** Writes a coordinate to a hundredth, in no more digits than it needs. */
    public static String number(double value) {
        return SvgElement.number(value);
    }

    public Svg set(String attribute, double value) {
        return attr(attribute, number(value));
    }

    /** Sets a length as a share of the drawing's size, so that a chart stretches while its text keeps its size. */
    public Svg share(String attribute, double share) {
        return attr(attribute, number(share * 100) + "%");
    }

    /** Adds what pointing at this element shows. */
    public Svg tip(String text) {
        return with(of("title").withText(text));
    }
}
