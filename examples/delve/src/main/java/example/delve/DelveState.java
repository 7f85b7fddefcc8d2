package example.delve;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.rules.Rules;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

public final class DelveState implements State<String, DelveState.View, String> {
    public record View(int gems, int traps, int camps, int carried, int banked) {}

    static final List<Metric> METRICS = List.of(new Metric("banked", "gems banked"));
    private static final long DECK = Chance.stream("deck");
    private static final int DRAW = 0;
    private static final int CAMP = 1;

    private final View start;
    private final int goal;
    private View now;
    private long deckKey;

    DelveState(Rules rules) {
        start = new View(rules.integer("deck.gems"), rules.integer("deck.traps"), rules.integer("player.camps"), 0, 0);
        goal = rules.integer("goal.gems");
        now = start;
    }

    @Override
    public void reset(long seed, @Nullable Consumer<? super String> events) {
        now = start;
        resample(seed);
    }

    @Override
    public void legalMoves(MoveList moves) {
        moves.addIf(now.gems > 0, DRAW);
        moves.addIf(now.carried > 0, CAMP);
    }

    @Override
    public void apply(int move, @Nullable Consumer<? super String> events) {
        int cards = now.gems + now.traps;
        if (move == CAMP) {
            now = new View(now.gems, now.traps, now.camps - 1, 0, now.banked + now.carried);
        } else if (Chance.below(deckKey, cards, cards) < now.gems) {
            now = new View(now.gems - 1, now.traps, now.camps, now.carried + 1, now.banked);
        } else {
            if (events != null) {
                events.accept("A trap! Gems lost: " + now.carried);
            }
            now = new View(now.gems, now.traps - 1, now.camps, 0, now.banked);
        }
    }

    @Override
    public boolean isOver() {
        return isWon() || now.camps == 0 || now.gems + now.carried == 0;
    }

    @Override
    public boolean isWon() {
        return now.banked >= goal;
    }

    @Override
    public String cause() {
        return now.camps == 0 ? "no-camps" : "no-gems";
    }

    @Override
    public void metrics(int[] values) {
        values[0] = now.banked;
    }

    @Override
    public double progress() {
        return Math.min(1, (double) now.banked / goal);
    }

    @Override
    public void copyFrom(State<String, View, String> other) {
        now = ((DelveState) other).now;
        deckKey = ((DelveState) other).deckKey;
    }

    @Override
    public void resample(long seed) {
        deckKey = Chance.key(seed, DECK);
    }

    @Override
    public View view() {
        return now;
    }

    @Override
    public String move(int code) {
        return code == DRAW ? "draw" : "camp";
    }

    @Override
    public void checksum(Checksum sum) {
        sum.add(now.gems).add(now.traps).add(now.camps).add(now.carried).add(now.banked);
    }
}
