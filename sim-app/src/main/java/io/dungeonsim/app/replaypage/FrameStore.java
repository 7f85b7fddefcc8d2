package io.dungeonsim.app.replaypage;

import static j2html.TagCreator.pre;
import static j2html.TagCreator.span;

import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.html.Svg;
import io.dungeonsim.display.MapFocus;
import io.dungeonsim.display.Picture;
import io.dungeonsim.display.Shape;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The frames of consecutive positions, with each distinct element and each distinct group stored once. A move changes
 * little, so it adds little. The page's script puts a frame together again.
 *
 * <p>A reference from 0 up names an element, and one below 0 names the group {@code -1 - reference}. A group is a list
 * of references: a parent, then its children. A frame is a list of references, one for each picture.
 */
final class FrameStore {
    private final Map<String, Integer> elements = new LinkedHashMap<>();
    private final Map<List<Integer>, Integer> groups = new LinkedHashMap<>();
    private final Map<Shape, List<Integer>> referencesByShape = new HashMap<>();
    private final List<List<Integer>> frames = new ArrayList<>();
    private final List<List<Double>> focuses = new ArrayList<>();
    private long size;

    void add(List<Picture> pictures, Optional<MapFocus> focus) {
        frames.add(pictures.stream()
                .map(picture -> group(List.of(element(PictureSvg.frame(picture))), picture.shapes()))
                .toList());
        focuses.add(focus.map(at -> List.of(at.x(), at.y(), at.originX(), at.originY(), at.squareSize()))
                .orElse(List.of()));
    }

    void add(String board) {
        List<Integer> lines = new ArrayList<>(List.of(element(pre())));
        board.lines().forEach(line -> lines.add(element(span(line + "\n"))));
        frames.add(List.of(group(lines, List.of())));
        focuses.add(List.of());
    }

    /** Returns roughly how many characters {@link #json} will take. */
    long size() {
        return size;
    }

    Json json() {
        return Json.object()
                .put("elements", List.copyOf(elements.keySet()))
                .put("groups", List.copyOf(groups.keySet()))
                .put("frames", frames)
                .put("focuses", focuses);
    }

    private int shape(Shape shape) {
        if (shape instanceof Shape.Group group) {
            // The key leaves out the group's shapes, which would keep every frame's whole picture in memory.
            Shape empty = new Shape.Group(group.x(), group.y(), group.tip(), List.of());
            return group(referencesByShape.computeIfAbsent(empty, this::ownElements), group.shapes());
        }
        return referencesByShape.computeIfAbsent(shape, this::ownElements).get(0);
    }

    /** Stores a shape's element, followed by its tip if it has one. */
    private List<Integer> ownElements(Shape shape) {
        int own = element(PictureSvg.bare(shape));
        return shape instanceof Shape.Group group && !group.tip().isEmpty()
                ? List.of(own, element(Svg.of("title").withText(group.tip())))
                : List.of(own);
    }

    private int group(List<Integer> head, List<Shape> shapes) {
        List<Integer> references = new ArrayList<>(head.size() + shapes.size());
        references.addAll(head);
        shapes.forEach(shape -> references.add(shape(shape)));
        return groups.computeIfAbsent(references, added -> {
            size += 4L * added.size();
            return -1 - groups.size();
        });
    }

    private int element(DomContent element) {
        return elements.computeIfAbsent(element.render(), added -> {
            size += added.length();
            return elements.size();
        });
    }
}
