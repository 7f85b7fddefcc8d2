package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.DungeonCardsEvent;
import io.dungeonsim.dungeoncards.DungeonCardsMove;
import io.dungeonsim.dungeoncards.DungeonCardsView;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A position in Dungeon Cards: a {@link Dungeon} and the {@link Dealer} that fills it. */
public final class DungeonState implements State<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> {
    static final Metric SCORE = new Metric("score", "gold collected");
    static final Metric FLOOR = new Metric("floor", "the deepest floor reached");
    static final List<Metric> METRICS = List.of(
            SCORE,
            FLOOR,
            new Metric("kills", "monsters slain"),
            new Metric("damage", "damage dealt to the hero, before armor"));

    // What steps and health add to progress, in floors. Their sum is below 1, so taking the exit always gains.
    private static final double STEPS_WORTH = 0.5;
    private static final double HEALTH_WORTH = 0.3;

    private final CompiledRules compiled;
    private final Dungeon dungeon;
    private final Dealer dealer;

    DungeonState(CompiledRules compiled) {
        this.compiled = compiled;
        dungeon = new Dungeon(compiled);
        dealer = new Dealer(compiled);
    }

    public Dungeon dungeon() {
        return dungeon;
    }

    @Override
    public void reset(long seed, @Nullable Consumer<? super DungeonCardsEvent> events) {
        dealer.start(seed);
        dungeon.start(seed, 1, EventEmitter.of(dungeon, events));
        dealer.settle(dungeon);
    }

    @Override
    public void legalMoves(MoveList moves) {
        if (dungeon.isAsking()) {
            addAll(moves, Grid.FIRST_ANSWER, dungeon.answers());
        } else if (dungeon.teleporting) {
            addAll(moves, 0, dungeon.moves());
        } else {
            moves.addPacked(Grid.packedWays(dungeon.hero), Integer.bitCount(Grid.ways(dungeon.hero)));
        }
    }

    private static void addAll(MoveList moves, int first, long set) {
        for (long rest = set; rest != 0; rest &= rest - 1) {
            moves.add(first + Long.numberOfTrailingZeros(rest));
        }
    }

    @Override
    public void apply(int move, @Nullable Consumer<? super DungeonCardsEvent> events) {
        dungeon.play(move, EventEmitter.of(dungeon, events));
        dealer.settle(dungeon);
    }

    @Override
    public boolean isOver() {
        return dungeon.isOver();
    }

    @Override
    public boolean isWon() {
        return dungeon.floor >= compiled.goalFloor;
    }

    @Override
    public String cause() {
        return compiled.scripts.id(dungeon.killer);
    }

    @Override
    public void metrics(int[] values) {
        values[0] = dungeon.gold;
        values[1] = dungeon.floor;
        values[2] = dungeon.kills;
        values[3] = dungeon.damageTaken;
    }

    @Override
    public double progress() {
        if (isWon()) {
            return 1;
        }
        double walked = Math.min(1, (double) dungeon.steps / compiled.exitStep);
        double health = Math.min(1, (double) (dungeon.hp + dungeon.armor) / dungeon.maxHp);
        return (dungeon.floor - 1 + STEPS_WORTH * walked + HEALTH_WORTH * health) / (compiled.goalFloor - 1);
    }

    @Override
    public void copyFrom(State<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> other) {
        DungeonState source = (DungeonState) other;
        dungeon.copyFrom(source.dungeon);
        dealer.copyFrom(source.dealer);
    }

    @Override
    public void resample(long seed) {
        dealer.reseed(seed);
        dealer.resampleHiddenCards(dungeon);
        dungeon.reseedEffects(seed);
    }

    @Override
    public DungeonCardsView view() {
        return Snapshot.of(dungeon);
    }

    @Override
    public DungeonCardsMove move(int code) {
        return code < Grid.FIRST_ANSWER
                ? Grid.move(code)
                : new DungeonCardsMove.Answer(dungeon.effects().runner.answerText(code - Grid.FIRST_ANSWER));
    }

    // Only what the player sees is added, so a saved game's checksums give no mimic away.
    @Override
    public void checksum(Checksum sum) {
        sum.add(dungeon.floor).add(dungeon.steps).add(dungeon.hero).add(dungeon.teleporting);
        sum.add(dungeon.hp).add(dungeon.armor).add(dungeon.weaponBonus()).add(dungeon.gold);
        sum.add(dungeon.curse).add(dungeon.curseTurns);
        for (int cells = dungeon.occupied(); cells != 0; cells = Grid.rest(cells)) {
            long card = dungeon.cells[Grid.first(cells)];
            sum.add(compiled.table.id(Cards.row(card))).add(Cards.value(card));
            if (Cards.kind(card).isMonster()) {
                sum.add(Cards.poisonTurns(card)).add(Cards.poisonDamage(card));
            }
        }
        if (compiled.written) {
            dungeon.effects().checksum(sum);
        }
    }

    @Override
    public void census(Consumer<String> pieces) {
        view().cards().forEach((cell, card) -> pieces.accept(card + " at " + cell));
    }
}
