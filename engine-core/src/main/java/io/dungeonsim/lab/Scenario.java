package io.dungeonsim.lab;

import com.google.common.collect.Sets;
import io.dungeonsim.explain.Playouts;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.DefinedMetrics;
import io.dungeonsim.simulation.EventArm;
import io.dungeonsim.solver.Deals;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where the games of a batch start, and which metrics of the user's own they report. It is immutable.
 *
 * <pre>{@code
 * Scenario bossFight = Scenario.USUAL.from(match).define("flights=count(fled)");
 * Summary summary = Simulation.of(bossFight.arm(match.game(), strategy)).run();
 * Comparison result = Lab.of(match.game(), strategy).scenario(bossFight).compare().vs("player.hp=25").run();
 * }</pre>
 */
public final class Scenario {
    /** Each game starts from its seed's set-up, and reports the game's own metrics. */
    public static final Scenario USUAL = new Scenario(null, null, 0, DefinedMetrics.NONE);

    private final @Nullable SavedPosition position;
    private final @Nullable Deals deals;
    private final long firstSeed;
    private final DefinedMetrics defined;

    private Scenario(@Nullable SavedPosition position, @Nullable Deals deals, long firstSeed, DefinedMetrics defined) {
        this.position = position;
        this.deals = deals;
        this.firstSeed = firstSeed;
        this.defined = defined;
    }

    /**
     * Rebuilds an arm with deals or defined metrics from its definition. It returns nothing for an arm of another kind.
     *
     * @param arms rebuilds an arm of any kind, this one included
     */
    public static Optional<Arm> parseArm(String definition, Function<String, Arm> arms) {
        return DefinedMetrics.parseArm(definition, arms).or(() -> DealsArm.parse(definition, arms));
    }

    /**
     * Returns this scenario with each game starting from a sample of a match's position, as {@link Playouts} draws it.
     * Under other rules, the position is the one that the match's seed and moves lead to. Where seats compete, the samples
     * keep what the seat that is asked about knows, which is seat 0 by default.
     *
     * @throws BadInputException if the match is over
     */
    public Scenario from(Match<?, ?, ?> match) {
        return new Scenario(SavedPosition.of(match), null, 0, defined);
    }

    /**
     * Returns this scenario with each game playing a deal of a list. Deal {@code i}, from 0, has the seed {@code first +
     * i}, which decides the strategy's choices and any chance that the deal leaves open. Other seeds have no game.
     */
    public Scenario deals(Deals list, long first) {
        return new Scenario(null, list, first, defined);
    }

    /**
     * Returns this scenario with one more metric, written as {@link DefinedMetrics} describes.
     *
     * @throws BadInputException if the text is not a definition, or its name is in use
     */
    public Scenario define(String definition) {
        return new Scenario(position, deals, firstSeed, defined.and(definition));
    }

    /** Returns the metrics that were defined. */
    public DefinedMetrics defined() {
        return defined;
    }

    /**
     * Returns the arm in which a strategy plays a game in this scenario.
     *
     * @throws BadInputException if the position, a deal or a definition does not fit the game
     */
    public <M, V> Arm arm(Game<M, V, ?> game, StrategySpec<M, V> strategy) {
        EventArm<M, V> usual = EventArm.of(game, strategy);
        if (position != null) {
            return defined.addTo(playouts(position, game, strategy));
        }
        return defined.addTo(deals == null ? usual : new DealsArm<>(usual, deals, firstSeed).checked());
    }

    /** Returns how many deals there are from a seed on, if games play a list of them. */
    public OptionalLong dealsFrom(long seed) {
        return deals == null
                ? OptionalLong.empty()
                : OptionalLong.of(deals.size() - DealsArm.index(deals, firstSeed, seed));
    }

    /** Returns the game that a seed plays: the given one, changed to that seed's deal if there is a list. */
    public <M, V, E> Game<M, V, E> gameOf(Game<M, V, E> game, long seed) {
        return deals == null ? game : deals.game(DealsArm.index(deals, firstSeed, seed), game);
    }

    /** Returns the replay that ends in the sample from which a seed's game starts, if games start from a position. */
    public <M, V> Optional<Replay> sampleOf(Game<M, V, ?> game, StrategySpec<M, V> strategy, long seed) {
        return Optional.ofNullable(position)
                .map(saved -> playouts(saved, game, strategy).sampleReplay(seed));
    }

    /** Returns a sentence on where games start, if a game's rules are not those of the saved position. */
    public Optional<String> note(Game<?, ?, ?> game) {
        return position == null ? Optional.empty() : position.noteUnder(game);
    }

    /** Returns a warning for each changed rule of a game that the first deal changes again. */
    public List<String> warnings(Game<?, ?, ?> game) {
        if (deals == null) {
            return List.of();
        }
        return Sets.intersection(
                        deals.game(0, game).rules().changesFrom(game.rules()).keySet(),
                        game.rules().changes().keySet())
                .stream()
                .map(key -> "each deal replaces the rule " + key)
                .toList();
    }

    /** Refuses a question that confirms its answer on fresh seeds, if there is only a list of deals. */
    void requireFreshSeeds(String question) {
        if (deals != null) {
            throw new BadInputException(question + " needs fresh seeds, which a list of deals does not have");
        }
    }

    private static <M, V> Playouts<M, V> playouts(
            SavedPosition position, Game<M, V, ?> game, StrategySpec<M, V> strategy) {
        // Playouts would ask about the seat to move, but every report of a batch speaks of seat 0.
        boolean unsaid = game.seatsCompete() && strategy.askedSeat().isEmpty();
        return Playouts.from(position.under(game), unsaid ? strategy.askingAbout(0) : strategy);
    }
}
