package io.dungeonsim.app.render.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.span;
import static j2html.TagCreator.template;

import io.dungeonsim.display.Picture;
import io.dungeonsim.display.Shape;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Every position of a replay, with each distinct element and each distinct group stored once. A step changes little, so
 * it adds little to the page. The page's script puts a frame together again by cloning elements.
 *
 * <p>A reference from 0 up names an element, and one below 0 names the group {@code -1 - reference}. A group is a list
 * of references: a parent, then its children. A frame is a list of references, one for each picture.
 */
final class Film {
    private final boolean drawn;
    private final List<DomContent> elements = new ArrayList<>();
    private final Map<String, Integer> elementsByMarkup = new HashMap<>();
    private final Map<List<Integer>, Integer> groups = new LinkedHashMap<>();
    private final Map<Shape, Integer> known = new HashMap<>();
    private final List<List<Integer>> frames = new ArrayList<>();
    private List<DomContent> opening = List.of();

    private Film(boolean drawn) {
        this.drawn = drawn;
    }

    static Film ofPictures() {
        return new Film(true);
    }

    static Film ofText() {
        return new Film(false);
    }

    void add(List<Picture> pictures) {
        if (pictures.isEmpty()) {
            throw new IllegalArgumentException("it drew no picture");
        }
        if (frames.isEmpty()) {
            opening = pictures.stream().<DomContent>map(PictureSvg::whole).toList();
        }
        frames.add(pictures.stream()
                .map(picture -> group(List.of(element(PictureSvg.frame(picture))), picture.shapes()))
                .toList());
    }

    void add(String board) {
        if (frames.isEmpty()) {
            opening = List.of(pre().with(span(board)));
        }
        List<Integer> lines = new ArrayList<>(List.of(element(pre())));
        board.lines().forEach(line -> lines.add(element(span(line + "\n"))));
        frames.add(List.of(group(lines, List.of())));
    }

    /** Returns the first frame in full, for readers whose viewer runs no script. */
    List<DomContent> opening() {
        return opening;
    }

    boolean hasPanels() {
        return frames.stream().anyMatch(frame -> frame.size() > 1);
    }

    /** Returns the store that the script reads. */
    DomContent store() {
        return template()
                .withId("film")
                .withData("groups", json(groups.keySet()))
                .withData("frames", json(frames))
                .with(drawn ? Svg.of("svg").with(elements) : div().with(elements));
    }

    private int shape(Shape shape) {
        Integer reference = known.get(shape);
        if (reference == null) {
            reference = element(PictureSvg.bare(shape));
            if (shape instanceof Shape.Group group) {
                List<Integer> head = group.tip().isEmpty()
                        ? List.of(reference)
                        : List.of(reference, element(Svg.of("title").withText(group.tip())));
                reference = group(head, group.shapes());
            }
            known.put(shape, reference);
        }
        return reference;
    }

    private int group(List<Integer> head, List<Shape> shapes) {
        List<Integer> references = new ArrayList<>(head);
        shapes.forEach(shape -> references.add(shape(shape)));
        return groups.computeIfAbsent(references, added -> -1 - groups.size());
    }

    private int element(DomContent element) {
        return elementsByMarkup.computeIfAbsent(element.render(), added -> {
            elements.add(element);
            return elements.size() - 1;
        });
    }

    private static String json(Collection<List<Integer>> lists) {
        return lists.stream()
                .map(list -> list.stream().map(String::valueOf).collect(Collectors.joining(",", "[", "]")))
                .collect(Collectors.joining(",", "[", "]"));
    }
}
