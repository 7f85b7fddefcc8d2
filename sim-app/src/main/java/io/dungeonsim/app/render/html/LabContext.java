package io.dungeonsim.app.render.html;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.catalog.TypedLine;
import io.dungeonsim.lab.Answer;
import io.dungeonsim.lab.Comparison;
import io.dungeonsim.lab.Contrast;
import io.dungeonsim.lab.Grid;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.lab.Tuning;
import io.dungeonsim.lab.Variant;
import io.dungeonsim.strategy.StrategySpec;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the report of a lab command needs beside its answer, and the parts that all such reports share.
 *
 * @param baseline the game and the strategy that the command started from
 * @param setups gives the commands of an arm
 */
public record LabContext(TypedLine command, Setup<?, ?, ?> baseline, Function<Variant, Setup<?, ?, ?>> setups) {
    private static final int MOST_CRASHES = 3;
    private static final int MOST_STRATEGIES = 3;

    /** Returns a page that leads with the first sentence of an answer's headline. */
    String page(String kind, Answer answer, String basis, List<DomContent> sections, List<DomContent> replays) {
        String headline = answer.headline();
        int end = headline.indexOf(". ") + 1;
        List<String> sentences = end == 0
                ? List.of(headline, basis)
                : List.of(headline.substring(0, end), headline.substring(end + 1), basis);
        return page(kind, answer, sentences, sections, replays);
    }

    /** Returns a page that leads with the first of some sentences. */
    String page(
            String kind, Answer answer, List<String> sentences, List<DomContent> sections, List<DomContent> replays) {
        List<String> warnings = new ArrayList<>();
        if (answer.isPartial()) {
            warnings.add("This result is partial: the work was interrupted.");
        }
        if (!answer.crashes().isEmpty()) {
            warnings.add("Some games crashed, and count as no win. Replay commands for the first are below.");
        }
        List<StrategySpec<?, ?>> strategies = strategies(answer);
        strategies.stream()
                .filter(strategy -> strategy.type().isClairvoyant())
                .map(strategy -> strategy + " is clairvoyant: it sees what is hidden from a player.")
                .distinct()
                .limit(MOST_STRATEGIES)
                .forEach(warnings::add);
        warnings.addAll(answer.warnings());
        warnings.addAll(answer.notes());
        List<DomContent> games = new ArrayList<>();
        answer.crashes().stream()
                .limit(MOST_CRASHES)
                .forEach(crash -> games.add(replay("Crashed", crash.variant(), crash.seed())));
        games.addAll(replays);

        String title = baseline.type().title();
        String lead = sentences.get(0).replaceFirst("\\.$", "");
        List<String> players =
                strategies.stream().map(Setup::describe).distinct().toList();
        String playedBy =
                players.size() > MOST_STRATEGIES ? players.size() + " strategies" : String.join(", ", players);
        List<DomContent> content = new ArrayList<>();
        content.add(Blocks.header(
                kind + " · " + title + (playedBy.isEmpty() ? "" : " · " + playedBy),
                lead,
                sentences.subList(1, sentences.size())));
        content.add(Blocks.warnings(warnings));
        content.addAll(sections);
        content.add(Blocks.rules("Baseline rules", baseline.rules()));
        content.add(BatchSections.replays(games));
        content.add(Blocks.reproduce(TypedCommand.of(command, baseline.strategy())));
        return Page.report(title + ": " + lead, content);
    }

    DomContent replay(String name, Variant variant, long seed) {
        return BatchSections.replay(name, name(variant), setups.apply(variant), seed);
    }

    /** Returns the commands of a seed that an arm turned into a win, or into a loss, if there is one. */
    Stream<DomContent> flip(String name, Contrast arm, boolean intoAWin) {
        List<Long> seeds =
                intoAWin ? arm.pairing().gainedSeeds() : arm.pairing().lostSeeds();
        return seeds.stream()
                .limit(1)
                .map(seed -> Blocks.commands(
                        name,
                        "seed " + seed + (intoAWin ? " is now won" : " is no longer won")
                                + "; the baseline's game is second",
                        setups.apply(arm.variant()).replayCommand(seed),
                        baseline.replayCommand(seed)));
    }

    /** Returns an arm's label, marked if its strategy peeks. */
    static String name(Variant variant) {
        return variant.label() + (variant.strategy().type().isClairvoyant() ? " (clairvoyant)" : "");
    }

    private List<StrategySpec<?, ?>> strategies(Answer answer) {
        List<Trial> trials = new ArrayList<>();
        if (answer instanceof Comparison comparison) {
            trials.add(comparison.baseline());
            trials.addAll(comparison.contrasts());
        } else if (answer instanceof Grid grid) {
            trials.addAll(grid.cells());
        } else if (answer instanceof Tuning tuning) {
            trials.add(tuning.confirmation());
        } else {
            return List.of(baseline.strategy());
        }
        return trials.stream()
                .<StrategySpec<?, ?>>map(trial -> trial.variant().strategy())
                .toList();
    }
}
