package io.dungeonsim.toy;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Part;
import io.dungeonsim.game.State;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.RuleType;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game whose true rates are known. A seed draws a ticket from 0 to 9,999, which wins if it is below {@code chance} plus
 * the charms' bonuses. Rules with different {@code drum}s draw independently.
 */
public final class Lottery implements GameType<String, Integer, Lottery.Event> {
    public static final Lottery TYPE = new Lottery();
    public static final int TICKETS = 10_000;

    private static final RuleSchema SCHEMA = RuleSchema.builder(new RuleGroup()
                    .key("chance", RuleType.integer(0, TICKETS), 5000, "winning tickets")
                    .key("extra", RuleType.integer(0, TICKETS), 0, "more winning tickets")
                    .key("drum", RuleType.integer(0, 1_000_000), 0, "which drum the ticket comes from")
                    .key("unit", RuleType.integer(1, TICKETS), 1, "how many tickets a metric counts as one")
                    .key("stalls", RuleType.integer(0, TICKETS), 0, "the highest tickets, whose games never end")
                    .key("crashes", RuleType.integer(0, TICKETS), 0, "the highest tickets, whose games throw")
                    .key("friends", RuleType.list(RuleType.word(), 0, 5), List.of(), "each adds 1,000 winning tickets")
                    .table(
                            "charms",
                            new RuleGroup().required("bonus", RuleType.integer(-5000, 5000), "tickets"),
                            "charms"))
            .decisionLimit(20)
            .preset("generous", "most tickets win", "chance=9000")
            .build();

    public sealed interface Event {}

    public record TicketDrawn(int ticket, boolean even) implements Event {}

    public record CharmUsed(String charm) implements Event {}

    public record Waited() implements Event {}

    public static Game<String, Integer, Event> game(String... settings) {
        return TYPE.compile(SCHEMA.defaults().withSettings(List.of(settings)));
    }

    public static StrategySpec<String, Integer> random() {
        return Strategies.of(TYPE).parse("random");
    }

    public static Lab lab(String... settings) {
        return Lab.of(game(settings), random());
    }

    public static Simulation simulation(String... settings) {
        return Simulation.of(game(settings), random());
    }

    /** Returns the ticket that a seed draws from the first drum. */
    public static int ticket(long seed) {
        return ticket(seed, 0);
    }

    private static int ticket(long seed, int drum) {
        return Chance.below(Chance.key(seed, drum), 0, TICKETS);
    }

    @Override
    public String id() {
        return "lottery";
    }

    @Override
    public String title() {
        return "Lottery";
    }

    @Override
    public String description() {
        return "Wait for a ticket.";
    }

    @Override
    public RuleSchema schema() {
        return SCHEMA;
    }

    @Override
    public Game<String, Integer, Event> compile(Rules rules) {
        List<String> charms = rules.ids("charms");
        int winners = rules.integer("chance")
                + rules.integer("extra")
                + 1000 * rules.texts("friends").size();
        for (String charm : charms) {
            winners += rules.integer("charms." + charm + ".bonus");
        }
        if (winners < 0 || winners > TICKETS) {
            throw new BadInputException("there cannot be " + winners + " winning tickets");
        }
        return new Compiled(
                rules,
                charms,
                winners,
                rules.integer("drum"),
                rules.integer("unit"),
                rules.integer("stalls"),
                rules.integer("crashes"));
    }

    private record Compiled(Rules rules, List<String> charms, int winners, int drum, int unit, int stalls, int crashes)
            implements Game<String, Integer, Event> {
        @Override
        public GameType<String, Integer, Event> type() {
            return TYPE;
        }

        @Override
        public State<String, Integer, Event> newState() {
            return new Draw(this);
        }

        @Override
        public List<Metric> metrics() {
            return List.of(new Metric("ticket", "the ticket drawn"), new Metric("lead", "winners minus the ticket"));
        }

        @Override
        public String scoreMetric() {
            return "lead";
        }

        @Override
        public String board(Integer view) {
            return view.toString();
        }

        @Override
        public List<Part> parts() {
            return charms.stream()
                    .map(id -> new Part(
                            id, id.equals("idle") ? "trinket" : "charm", Map.of("charms." + id + ".bonus", "0")))
                    .toList();
        }

        @Override
        public void partsDrawn(Event event, Consumer<String> ids) {
            if (event instanceof TicketDrawn drawn && drawn.ticket() % 4 == 1) {
                charms.forEach(ids);
            }
        }

        @Override
        public List<String> warnings() {
            return stalls > 0 && stalls == crashes ? List.of("stalls has no effect on games that crash") : List.of();
        }

        @Override
        public void partsUsed(Event event, Consumer<String> ids) {
            if (event instanceof CharmUsed used) {
                ids.accept(used.charm());
            }
        }
    }

    private static final class Draw implements State<String, Integer, Event> {
        private final Compiled game;
        private int ticket;
        private int waits;

        Draw(Compiled game) {
            this.game = game;
        }

        @Override
        public void reset(long seed, @Nullable Consumer<? super Event> events) {
            ticket = ticket(seed, game.drum());
            waits = 0;
            if (events != null) {
                events.accept(new TicketDrawn(ticket, ticket % 2 == 0));
            }
        }

        @Override
        public void legalMoves(MoveList moves) {
            moves.add(0);
        }

        @Override
        public void apply(int move, @Nullable Consumer<? super Event> events) {
            if (ticket >= TICKETS - game.crashes()) {
                throw new IllegalStateException("the ticket tore");
            }
            waits++;
            if (events != null) {
                events.accept(new Waited());
                game.charms().stream()
                        .filter(charm -> ticket % 2 == 0 && !charm.equals("idle"))
                        .forEach(charm -> events.accept(new CharmUsed(charm)));
            }
        }

        @Override
        public boolean isOver() {
            return waits > ticket % 3 && ticket < TICKETS - game.stalls();
        }

        @Override
        public boolean isWon() {
            return isOver() && ticket < game.winners();
        }

        @Override
        public String cause() {
            return ticket % 2 == 0 ? "even" : "odd";
        }

        @Override
        public void metrics(int[] values) {
            values[0] = ticket / game.unit();
            values[1] = game.winners() / game.unit() - values[0];
        }

        @Override
        public double progress() {
            return 0;
        }

        @Override
        public void copyFrom(State<String, Integer, Event> other) {
            ticket = ((Draw) other).ticket;
            waits = ((Draw) other).waits;
        }

        @Override
        public void resample(long seed) {
            ticket = ticket(seed);
        }

        @Override
        public Integer view() {
            return waits;
        }

        @Override
        public String move(int code) {
            return "wait";
        }

        @Override
        public void checksum(Checksum sum) {
            sum.add(ticket).add(waits);
        }
    }
}
