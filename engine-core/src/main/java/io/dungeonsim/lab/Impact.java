package io.dungeonsim.lab;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Part;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Pairing;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Difference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Asks which parts matter most, by taking each out in turn on the same seeds. By default each arm plays a fifth of the
 * strategy's usual number of games, since there are many. This is a builder.
 */
public final class Impact {
    private static final int SHARE_OF_USUAL_GAMES = 5;

    private final Lab lab;
    private final List<String> chosen = new ArrayList<>();

    private record Ranked(
            Experiment.Common common,
            Trial baseline,
            List<Removal> removals,
            List<Part> unused,
            Map<Part, String> skipped)
            implements Ranking, Experiment.BaseAnswer {}

    private record Removed(
            Part part,
            OptionalLong uses,
            OptionalLong draws,
            Variant variant,
            Summary summary,
            Difference difference,
            Pairing pairing,
            Verdict verdict,
            String sentence)
            implements Ranking.Removal {
        Removed(Part part, OptionalLong uses, OptionalLong draws, Contrast c) {
            this(part, uses, draws, c.variant(), c.summary(), c.difference(), c.pairing(), c.verdict(), c.sentence());
        }
    }

    /** The numbers of games by part. An empty map means that the game does not report that, not that all are 0. */
    private record PartCounts(Map<String, Long> uses, Map<String, Long> draws) {
        OptionalLong used(Part part) {
            boolean reported = !uses.isEmpty() || !draws.isEmpty();
            return reported ? OptionalLong.of(uses.getOrDefault(part.id(), 0L)) : OptionalLong.empty();
        }

        OptionalLong drawn(Part part) {
            return draws.isEmpty() ? OptionalLong.empty() : OptionalLong.of(draws.getOrDefault(part.id(), 0L));
        }
    }

    Impact(Lab lab) {
        this.lab = lab;
    }

    /** Takes out only the parts of a kind, such as {@code monster}, or the one with an id. Calls add up. */
    public Impact only(String kindOrId) {
        List<Part> parts = allParts();
        if (parts.stream().noneMatch(part -> isNamed(part, kindOrId))) {
            List<String> known = Stream.concat(
                            parts.stream().map(Part::kind), parts.stream().map(Part::id))
                    .distinct()
                    .toList();
            throw new BadInputException(Spelling.unknown("kind or part", kindOrId, known));
        }
        chosen.add(kindOrId);
        return this;
    }

    /** Plays the games. */
    public Ranking run() {
        Experiment experiment = new Experiment(lab);
        List<Part> parts = allParts().stream()
                .filter(part -> chosen.isEmpty() || chosen.stream().anyMatch(name -> isNamed(part, name)))
                .toList();
        List<TypedVariant<?, ?>> variants = new ArrayList<>(List.of(lab.baseline.unchanged()));
        List<Arm> arms = new ArrayList<>(experiment.arms(variants));
        List<Part> removable = new ArrayList<>();
        Map<Part, String> skipped = new LinkedHashMap<>();
        for (Part part : parts) {
            try {
                TypedVariant<?, ?> variant = lab.baseline.under(part.id(), part.removeFrom(lab.baseline.game.rules()));
                arms.addAll(experiment.arms(List.of(variant)));
                variants.add(variant);
                removable.add(part);
            } catch (BadInputException needed) {
                Throwable reason = needed.getCause() instanceof BadInputException own ? own : needed;
                skipped.put(part, String.valueOf(reason.getMessage()));
            }
        }
        if (removable.isEmpty()) {
            throw new BadInputException(
                    "no part can be taken out: " + parts.get(0).id() + ": " + skipped.get(parts.get(0)));
        }
        long most = lab.mostGames(Math.max(1, lab.usualGames() / SHARE_OF_USUAL_GAMES));
        PairedRun run = new PairedRun(
                experiment, variants, Batch.of(arms, lab.firstSeed, most).withPartUses());
        run.playTo(lab.margin);

        Trial baseline = run.baseline();
        PartCounts counts = new PartCounts(run.tally().partUses(), run.tally().partDraws());
        List<Ranking.Removal> removals = rank(removable, run.contrasts(id -> "Removing " + id), counts);
        List<Part> unused = parts.stream()
                .filter(part -> counts.used(part).equals(OptionalLong.of(0)))
                .toList();
        return new Ranked(
                experiment.finish(headline(removals)),
                baseline,
                removals,
                unused,
                Collections.unmodifiableMap(skipped));
    }

    private static List<Ranking.Removal> rank(List<Part> parts, List<Contrast> contrasts, PartCounts counts) {
        List<Ranking.Removal> removals = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            removals.add(new Removed(part, counts.used(part), counts.drawn(part), contrasts.get(i)));
        }
        removals.sort(Comparator.comparingDouble(
                removal -> -Math.abs(removal.difference().estimate())));
        return List.copyOf(removals);
    }

    private static String headline(List<Ranking.Removal> removals) {
        List<Ranking.Removal> clear = removals.stream()
                .filter(removal -> removal.difference().isSignificant())
                .toList();
        if (clear.isEmpty()) {
            return "No removal makes a clear difference to the win rate in "
                    + NumberText.count(removals.get(0).summary().games(), "game") + ".";
        }
        return clear.get(0).sentence() + " " + clear.size() + " of " + NumberText.count(removals.size(), "part")
                + (clear.size() == 1 ? " makes" : " make") + " a clear difference.";
    }

    private List<Part> allParts() {
        Game<?, ?, ?> game = lab.baseline.game;
        List<Part> parts = game.parts();
        if (parts.isEmpty()) {
            throw new BadInputException(game.type().id() + " declares no removable parts under these rules");
        }
        return parts;
    }

    private static boolean isNamed(Part part, String name) {
        return Spelling.same(part.kind(), name) || Spelling.same(part.id(), name);
    }
}
