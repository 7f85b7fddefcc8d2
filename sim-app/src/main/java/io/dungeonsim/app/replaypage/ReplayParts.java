package io.dungeonsim.app.replaypage;

import static j2html.TagCreator.b;
import static j2html.TagCreator.each;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.script;
import static j2html.TagCreator.small;
import static j2html.TagCreator.span;

import io.dungeonsim.app.record.Analysis;
import io.dungeonsim.app.record.AnalysisReport;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.record.Playthrough.Step;
import io.dungeonsim.app.render.html.Page;
import io.dungeonsim.display.Illustrator;
import io.dungeonsim.display.MapFocus;
import io.dungeonsim.display.Picture;
import j2html.rendering.HtmlBuilder;
import j2html.tags.DomContent;
import j2html.tags.specialized.LiTag;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Draws a game's positions and log in parts of up to a thousand positions. Only one part at a time is in memory, both
 * here and in the browser. The first is drawn on construction, and the others while this is rendered, which can be done
 * once.
 */
final class ReplayParts<M, V, E> extends DomContent {
    static final int MOST_POSITIONS = 1000;

    private static final int MOST_CHARACTERS = 4_000_000;

    private final Playthrough<M, V, E> played;
    private final Optional<Illustrator<?>> illustrator;
    private final Optional<Analysis> analysis;
    private final Iterator<Step<M, V, E>> steps;
    private final List<DomContent> opening = new ArrayList<>();
    private final List<Turn> turns = new ArrayList<>();
    private final String firstLog;
    private FrameStore frames = new FrameStore();
    private StringBuilder log = new StringBuilder();
    private int first;
    private int positions;

    /** The first position of a turn. */
    private record Turn(int move, String name) {}

    ReplayParts(Playthrough<M, V, E> played, Optional<Illustrator<?>> illustrator, Optional<Analysis> analysis) {
        this.played = played;
        this.illustrator = illustrator;
        this.analysis = analysis;
        steps = played.steps().iterator();
        add("Set-up", played.openingEvents(), played.opening());
        fillPart();
        firstLog = log.toString();
        log = new StringBuilder();
    }

    /** Returns the pictures of the first position in full, for readers whose viewer runs no script. */
    List<DomContent> opening() {
        return opening;
    }

    /** Returns the first part's log entries. The page shows them from the start, so that part's data leaves them out. */
    DomContent firstLog() {
        return rawHtml(firstLog);
    }

    /** Writes the data that the script reads: each part, then the list of turns. */
    @Override
    public <T extends Appendable> T render(HtmlBuilder<T> out, Object model) throws IOException {
        writePart(out);
        while (steps.hasNext()) {
            frames = new FrameStore();
            log = new StringBuilder();
            first = positions;
            fillPart();
            writePart(out);
        }
        return Page.json(turns).withId("turns").render(out);
    }

    private void writePart(HtmlBuilder<?> out) throws IOException {
        // The strings are markup with the users' text escaped, so none of them can end the script element.
        script(rawHtml(frames.json().put("log", log.toString()).toString()))
                .withType("application/json")
                .withClass("part")
                .withData("first", Integer.toString(first))
                .render(out);
    }

    private void fillPart() {
        while (steps.hasNext()
                && positions - first < MOST_POSITIONS
                && frames.size() + log.length() < MOST_CHARACTERS) {
            Step<M, V, E> step = steps.next();
            add(String.valueOf(step.move()), step.events(), Optional.of(step.view()));
        }
    }

    private void add(String move, List<E> events, Optional<V> view) {
        LiTag entry = li(
                b(move),
                each(
                        events.stream().filter(played.game()::isLogged).toList(),
                        event -> p(played.game().describe(event))));
        analysis.ifPresent(found -> new AnalysisReport(found)
                .remarks(positions)
                .forEach(remark -> entry.with(p(remark).withClass("warning"))));
        if (analysis.isPresent() && analysis.get().losingMove().equals(OptionalInt.of(positions))) {
            entry.with(p("After this move the game could no longer be won.").withClass("warning"));
        }
        if (view.isEmpty()) {
            addText("There is no position to show.");
        } else if (illustrator.isEmpty()) {
            addText(played.game().board(view.get()));
        } else {
            draw(illustrator.get(), view.get(), entry);
        }
        log.append(entry.render());
        positions++;
    }

    // A plug-in's faulty drawing should not cost a tester the replay.
    private <T> void draw(Illustrator<T> drawer, V view, LiTag entry) {
        try {
            T typed = drawer.viewType().cast(view);
            List<Picture> pictures = drawer.draw(typed);
            Optional<MapFocus> focus = drawer.focus(typed);
            String turn = drawer.turn(typed);
            if (pictures.isEmpty()) {
                throw new IllegalStateException("it drew no picture");
            }
            if (!turn.isEmpty()
                    && (turns.isEmpty() || !turns.get(turns.size() - 1).name().equals(turn))) {
                turns.add(new Turn(positions, turn));
                entry.with(small(turn));
            }
            frames.add(pictures, focus);
            if (positions == 0) {
                pictures.forEach(picture -> opening.add(PictureSvg.whole(picture)));
            }
        } catch (RuntimeException | LinkageError problem) {
            addText("The text board is shown, because " + drawer.getClass().getName() + " failed:\n" + problem + "\n\n"
                    + played.game().board(view));
        }
    }

    private void addText(String board) {
        frames.add(board);
        if (positions == 0) {
            opening.add(pre().with(span(board)));
        }
    }
}
