package io.dungeonsim.app.render.html;

import static j2html.TagCreator.b;
import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.input;
import static j2html.TagCreator.li;
import static j2html.TagCreator.noscript;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.output;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;

import io.dungeonsim.app.catalog.ReproducingCommand;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.catalog.TypedLine;
import io.dungeonsim.app.record.Analysis;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.report.Fact;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.display.Illustrator;
import io.dungeonsim.game.Game;
import j2html.tags.DomContent;
import j2html.tags.specialized.LiTag;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The page that steps through one game, with the event log beside a picture of each position. */
public final class ReplayPage<M, V, E> {
    private final Playthrough<M, V, E> played;
    private final Game<M, V, E> game;
    private final Optional<Analysis> analysis;
    private final List<String> warnings = new ArrayList<>();

    ReplayPage(Playthrough<M, V, E> played, Optional<Analysis> analysis) {
        this.played = played;
        this.analysis = analysis;
        game = played.game();
    }

    /** Returns the page of a game, drawn by its illustrator or else with its text board. */
    public static String render(TypedLine command, Playthrough<?, ?, ?> played, Optional<Analysis> analysis) {
        Optional<Illustrator<?>> illustrator =
                Illustrator.find(played.game().type().id(), command.catalog().loader());
        String line = played.strategy()
                .map(strategy -> ReproducingCommand.of(command, played.game().rules(), strategy))
                .orElseGet(() -> ReproducingCommand.of(command));
        return new ReplayPage<>(played, analysis).render(illustrator, line);
    }

    String render(Optional<Illustrator<?>> illustrator, String command) {
        played.divergence().ifPresent(warnings::add);
        played.crash().ifPresent(crash -> warnings.add("The game crashed with " + crash));
        Film film = illustrator.flatMap(found -> pictures(found)).orElseGet(this::textBoards);

        String subject = game.type().title() + ", seed " + played.seed();
        String player = played.strategy()
                .map(strategy -> " · played by " + Setup.describe(strategy))
                .orElse("");
        List<Fact> metrics = played.metrics().entrySet().stream()
                .map(metric -> new Fact(metric.getKey(), Figures.count(metric.getValue()), ""))
                .toList();
        return page(
                subject + ": " + headline(),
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
                        viewer(film),
                        Blocks.warnings(game.notes()),
                        metrics.isEmpty()
                                ? Blocks.NOTHING
                                : Blocks.section("After the last move", "", Blocks.facts(metrics)),
                        Blocks.draw(Sections.rules("Rules", game.rules())),
                        Blocks.draw(Sections.reproduce(command)),
                        film.store()));
    }

    private static String page(String title, List<DomContent> content) {
        StringBuilder page = new StringBuilder();
        try {
            Page.write(
                    page,
                    title,
                    "replay",
                    Page.resource(Page.class, "replay.css"),
                    Page.resource(Page.class, "replay.js"),
                    content);
        } catch (IOException impossible) {
            throw new java.io.UncheckedIOException(impossible);
        }
        return page.toString();
    }

    private String headline() {
        String moves = Figures.count(played.steps().size(), "move");
        if (played.divergence().isPresent()) {
            return "Diverged from its record after " + moves;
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

    // A plug-in's faulty drawing should not cost a tester the replay.
    private <T> Optional<Film> pictures(Illustrator<T> illustrator) {
        Film film = Film.ofPictures();
        try {
            views().forEach(view ->
                    film.add(illustrator.draw(illustrator.viewType().cast(view))));
        } catch (RuntimeException | LinkageError problem) {
            warnings.add(
                    "The text board is shown, because " + illustrator.getClass().getName() + " failed: " + problem);
            return Optional.empty();
        }
        return played.opening().map(opening -> film);
    }

    private Film textBoards() {
        Film film = Film.ofText();
        if (played.opening().isEmpty()) {
            film.add("There is no position to show.");
        }
        views().forEach(view -> film.add(game.board(view)));
        return film;
    }

    private Stream<V> views() {
        return Stream.concat(played.opening().stream(), played.steps().stream().map(Playthrough.Step::view));
    }

    private DomContent viewer(Film film) {
        List<DomContent> opening = film.opening();
        return section(
                        controls(),
                        div(opening.get(0)).withId("board"),
                        film.hasPanels()
                                ? button("Zoom")
                                        .withId("zoom")
                                        .withType("button")
                                        .attr("aria-pressed", "false")
                                : Blocks.NOTHING,
                        div().withId("panels").with(opening.subList(1, opening.size())),
                        div(log()).withId("log-frame"),
                        p("Keys: ← and → step, Page Up and Page Down jump ten moves, Home and End go to the ends, "
                                        + "and Space plays. A line of the log goes to its move.")
                                .withId("keys"))
                .withClasses("viewer", film.hasPanels() ? "with-panels" : "board-only")
                .attr("aria-label", "The game, move by move");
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
                        output("Move 0 of " + played.steps().size()).withId("counter"))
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

    private DomContent log() {
        List<LiTag> entries = new ArrayList<>(List.of(entry("Set-up", played.openingEvents())));
        played.steps().forEach(step -> entries.add(entry(String.valueOf(step.move()), step.events())));
        analysis.map(Analysis::losingMove)
                .orElse(OptionalInt.empty())
                .ifPresent(move -> entries.get(move)
                        .with(p("After this move the game could no longer be won.")
                                .withClass("warning")));
        return ol().withId("log")
                .attr("start", "0")
                .attr("aria-label", "Event log")
                .with(entries);
    }

    private LiTag entry(String move, List<E> events) {
        return li(b(move)).with(events.stream().map(event -> p(game.describe(event))));
    }
}
