package example.delve;

import static io.dungeonsim.effect.Frame.NOWHERE;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.effect.Program;
import io.dungeonsim.effect.Quantity;
import io.dungeonsim.effect.Question;
import io.dungeonsim.effect.Runner;
import io.dungeonsim.effect.Script;
import io.dungeonsim.effect.Vocabulary;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A position in {@link Road}. A move is {@code walk}, or the answer to a card's question. */
public final class RoadState implements State<String, RoadState.View, String> {
    /** What the walker knows. */
    public record View(int hp, int mile, Map<String, Integer> counters, Optional<Question> question) {}

    static final List<Metric> METRICS = List.of(new Metric("miles", "miles walked"));

    private static final long CARDS = Chance.stream("cards");
    private static final int MILES = 12;
    // The answers to a question take the codes below this.
    private static final int WALK = Long.SIZE;
    private static final int HURT = 0;
    private static final int END_TURN = 0;

    static final Vocabulary<RoadState> WORDS = new Vocabulary<RoadState>()
            .number("hp", "your HP", (road, frame) -> road.hp, (road, frame, value) -> road.hp = value)
            .number("mile", "the miles behind you", (road, frame) -> road.mile)
            .verb("damage", "hurts you", "{damage: 2}", (arguments, node) -> {
                Quantity<RoadState> amount = arguments.quantity(node);
                return arguments.action(
                        "take " + amount + " damage", (road, frame) -> road.hurt(amount.of(road, frame)));
            })
            .moment(HURT, "hurt", "you are hurt")
            .steps((road, step, frame) -> road.endTurn());

    private final Runner<RoadState> runner;
    private final List<Script> cards;
    private long cardsKey;
    private int hp;
    private int mile;
    private boolean dead;

    RoadState(Program<RoadState> program, List<Script> cards) {
        runner = new Runner<>(program, this);
        this.cards = cards;
    }

    @Override
    public void reset(long seed, @Nullable Consumer<? super String> events) {
        hp = 10;
        mile = 0;
        dead = false;
        runner.reset(seed);
        resample(seed);
    }

    @Override
    public void legalMoves(MoveList moves) {
        moves.addIf(!runner.isAsking(), WALK);
        for (long rest = runner.answers(); rest != 0; rest &= rest - 1) {
            moves.add(Long.numberOfTrailingZeros(rest));
        }
    }

    @Override
    public void apply(int move, @Nullable Consumer<? super String> events) {
        if (move != WALK) {
            runner.answer(move);
            return;
        }
        Script card = cards.get(Chance.below(cardsKey, mile, cards.size()));
        if (events != null) {
            events.accept(card.name() + ": " + card.text());
        }
        runner.play(card, NOWHERE);
        runner.then(END_TURN, NOWHERE, NOWHERE, 0);
        runner.run();
    }

    private void hurt(int damage) {
        hp -= damage;
        runner.fireHouseRules(HURT, NOWHERE, NOWHERE, damage);
    }

    private void endTurn() {
        dead = hp <= 0;
        mile += dead ? 0 : 1;
    }

    @Override
    public boolean isOver() {
        return dead || isWon();
    }

    @Override
    public boolean isWon() {
        return mile == MILES;
    }

    @Override
    public String cause() {
        return "wounds";
    }

    @Override
    public void metrics(int[] values) {
        values[0] = mile;
    }

    @Override
    public double progress() {
        return (double) mile / MILES;
    }

    @Override
    public void copyFrom(State<String, View, String> other) {
        RoadState source = (RoadState) other;
        runner.copyFrom(source.runner);
        cardsKey = source.cardsKey;
        hp = source.hp;
        mile = source.mile;
        dead = source.dead;
    }

    @Override
    public void resample(long seed) {
        cardsKey = Chance.key(seed, CARDS);
        runner.resample(seed);
    }

    @Override
    public View view() {
        return new View(hp, mile, runner.counters(), runner.question());
    }

    @Override
    public String move(int code) {
        return code == WALK ? "walk" : runner.answerText(code);
    }

    @Override
    public void checksum(Checksum sum) {
        runner.checksum(sum.add(hp).add(mile));
    }
}
