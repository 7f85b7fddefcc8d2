package io.dungeonsim.app.replaypage;

import static j2html.TagCreator.button;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.input;
import static j2html.TagCreator.noscript;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.output;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.select;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.ul;

import io.dungeonsim.app.catalog.ReproducingCommand;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.catalog.TypedLine;
import io.dungeonsim.app.record.Analysis;
import io.dungeonsim.app.record.AnalysisReport;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.render.html.Blocks;
import io.dungeonsim.app.render.html.Page;
import io.dungeonsim.app.render.html.Svg;
import io.dungeonsim.app.report.Fact;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.display.Illustrator;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The page that steps through one game, with the event log beside a picture of each position. */
public final class ReplayPage {
    private static final String KEYS = "Keys: ← and → step, N and P go to the next and the previous turn, and Space "
            + "plays. Shift and an arrow pan a zoomed map. A line of the log goes to its move.";

    private final Playthrough<?, ?, ?> played;
    private final Optional<Analysis> analysis;

    ReplayPage(Playthrough<?, ?, ?> played, Optional<Analysis> analysis) {
        this.played = played;
        this.analysis = analysis;
    }

    /** Writes the page of a game of any length, drawn by its illustrator or else with its text board. */
    public static void write(
            Appendable out, TypedLine command, Playthrough<?, ?, ?> played, Optional<Analysis> analysis)
            throws IOException {
        Optional<Illustrator<?>> illustrator =
                Illustrator.find(played.game().type().id(), command.catalog().loader());
        TypedLine versioned = analysis.map(found -> command.withJudge(found.judge()))
                .orElse(command)
                .withVersions(played.game().type());
        String line = played.strategy()
                .map(strategy -> ReproducingCommand.of(versioned, played.game().rules(), strategy))
                .orElseGet(() -> ReproducingCommand.of(versioned, played.game().rules()));
        new ReplayPage(played, analysis).write(out, illustrator, line);
    }

    void write(Appendable out, Optional<Illustrator<?>> illustrator, String command) throws IOException {
        ReplayParts<?, ?, ?> parts = new ReplayParts<>(played, illustrator, analysis);
        List<String> warnings = new ArrayList<>();
        played.divergence().ifPresent(warnings::add);
        played.crash().ifPresent(crash -> warnings.add("The game crashed with " + crash));
        analysis.ifPresent(found -> found.notices().forEach(notice -> warnings.add("Analysis: " + notice.text())));
        String subject = played.game().type().title() + ", seed " + played.seed();
        String player = played.strategy()
                .map(strategy -> " · played by " + Setup.describe(strategy))
                .orElse("");
        List<Fact> metrics = played.metrics().entrySet().stream()
                .map(metric -> new Fact(metric.getKey(), Figures.count(metric.getValue()), ""))
                .toList();
        Page.write(
                out,
                subject + ": " + headline(),
                "replay",
                (analysis.isPresent() ? Page.resource(Page.class, "report.css") : "")
                        + Page.resource(ReplayPage.class, "replay.css"),
                Page.resource(ReplayPage.class, "board.js") + Page.resource(ReplayPage.class, "replay.js"),
                List.of(
                        Blocks.header(
                                "Replay · " + subject + player,
                                headline(),
                                analysis.stream()
                                        .map(found -> "Analysis: " + found.verdict())
                                        .toList()),
                        Blocks.warnings(warnings),
                        noscript(Blocks.warnings(
                                List.of("Stepping through the game needs a viewer that runs scripts."))),
                        viewer(parts),
                        Blocks.warnings(played.notes()),
                        analysis.<DomContent>map(found -> div(Blocks.draw(new AnalysisReport(found).section()))
                                        .withClass("report"))
                                .orElse(Blocks.NOTHING),
                        metrics.isEmpty()
                                ? Blocks.NOTHING
                                : Blocks.section("After the last move", "", Blocks.facts(metrics)),
                        Blocks.draw(Sections.rules("Rules", played.game().rules())),
                        Blocks.draw(Sections.reproduce(command)),
                        parts));
    }

    private String headline() {
        String moves = Figures.count(played.steps().size(), "move");
        if (played.divergence().isPresent()) {
            return "Diverged from its record after " + moves;
        }
        if (played.winners().isPresent()) {
            return played.winners().get().after(moves);
        }
        return switch (played.outcome()) {
            case WON -> "Won in " + moves;
            case LOST ->
                "Lost after " + moves
                        + played.cause().map(cause -> " (" + cause + ")").orElse("");
            case UNFINISHED -> "Cut off at the limit of " + moves;
            case CRASHED -> "Crashed after " + moves;
            case IN_PROGRESS -> "In progress after " + moves;
        };
    }

    private DomContent viewer(ReplayParts<?, ?, ?> parts) {
        List<DomContent> opening = parts.opening();
        boolean panels = opening.size() > 1;
        return section(
                        controls(),
                        div(
                                        div(opening.get(0))
                                                .withId("board")
                                                .attr("role", "group")
                                                .attr("aria-label", "Board"),
                                        ruler("columns"),
                                        ruler("rows"),
                                        panels ? button("Zoom").withId("zoom").withType("button") : Blocks.NOTHING)
                                .withId("board-frame"),
                        div().withId("panels").with(opening.subList(1, opening.size())),
                        div(
                                        p().withId("log-range"),
                                        ol(parts.firstLog())
                                                .withId("log")
                                                .attr("start", "0")
                                                .attr("aria-label", "Event log"))
                                .withId("log-frame"),
                        details(summary("Card text"), ul()).withId("cards").isHidden(),
                        p(KEYS).withId("keys"),
                        p().withId("tip").attr("role", "status"))
                .withClasses("viewer", panels ? "with-panels" : "board-only")
                .attr("aria-label", "The game, move by move");
    }

    private static DomContent ruler(String id) {
        return div().withId(id).withClass("ruler").attr("aria-hidden", "true").isHidden();
    }

    private DomContent controls() {
        return div(
                        div(
                                        control("first", "First position", "M3 3h2v10H3zM13 3v10L6 8z"),
                                        control("back", "Previous move", "M10.5 2l1.5 1.5L7.5 8l4.5 4.5L10.5 14l-6-6z"),
                                        control("play", "Play or pause", "M4 2v12l10-6z"),
                                        control("next", "Next move", "M5.5 2L4 3.5 8.5 8 4 12.5 5.5 14l6-6z"),
                                        control("last", "Last position", "M11 3h2v10h-2zM3 3v10l7-5z"))
                                .withClass("buttons"),
                        input().withId("slider")
                                .withType("range")
                                .withMin("0")
                                .withMax(String.valueOf(played.steps().size()))
                                .withValue("0")
                                .attr("aria-label", "Move"),
                        select().withId("turn").attr("aria-label", "Turn").isHidden(),
                        output("Move 0 of " + Figures.count(played.steps().size()))
                                .withId("counter"))
                .withId("controls");
    }

    private static DomContent control(String id, String name, String icon) {
        return button(Svg.of("svg")
                        .attr("viewBox", "0 0 16 16")
                        .attr("aria-hidden", "true")
                        .with(Svg.of("path").attr("d", icon)))
                .withId(id)
                .withType("button")
                .withTitle(name)
                .attr("aria-label", name);
    }
}
