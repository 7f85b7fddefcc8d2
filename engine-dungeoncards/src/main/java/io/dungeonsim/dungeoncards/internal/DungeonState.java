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

/** A dungeon and its dealer, as the core's state. */
public final class DungeonState implements State<DungeonCardsMove, DungeonCardsView, DungeonCardsEvent> {
    static final Metric SCORE = new Metric("score", "gold collected");
    static final Metric FLOOR = new Metric("floor", "the deepest floor reached");
    static final List<Metric> METRICS = List.of(
            SCORE,
            FLOOR,
            new Metric("kills", "monsters slain"),
            new Metric("damage", "damage dealt to the hero, before armor"));

    // Shares of one floor's worth of progress. They leave some over, so that taking the exit always gains.
    private static final double STEPS_WORTH = 0.5;
    private static final double HEALTH_WORTH = 0.3;

    private final Setup setup;
    private final Dungeon dungeon;
    private final Dealer dealer;

    DungeonState(Setup setup) {
        this.setup = setup;
        dungeon = new Dungeon(setup);
        dealer = new Dealer(setup);
    }

    public Dungeon dungeon() {
        return dungeon;
    }

    @Override
    public void reset(long seed, @Nullable Consumer<? super DungeonCardsEvent> events) {
        Narrator tell = Narrator.of(setup.table, events);
        dealer.start(seed);
        dungeon.start(1, tell);
        dealer.fill(dungeon, tell);
    }

    @Override
    public void legalMoves(MoveList moves) {
        int legal = dungeon.moves();
        if (dungeon.teleporting) {
            for (; legal != 0; legal = Grid.rest(legal)) {
                moves.add(Grid.first(legal));
            }
            return;
        }
        for (int way = 0; way < Grid.FIRST_SWAP; way++) {
            moves.addIf((legal >> way & 1) != 0, way);
        }
    }

    @Override
    public void apply(int move, @Nullable Consumer<? super DungeonCardsEvent> events) {
        Narrator tell = Narrator.of(setup.table, events);
        dungeon.play(move, tell);
        dealer.fill(dungeon, tell);
    }

    @Override
    public boolean isOver() {
        return dungeon.hp == 0 || dungeon.floor == setup.lastFloor;
    }

    @Override
    public boolean isWon() {
        return dungeon.floor >= setup.goalFloor;
    }

    @Override
    public String cause() {
        return setup.table.id(dungeon.killer);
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
        double walked = Math.min(1, (double) dungeon.steps / setup.exitStep);
        double health = Math.min(1, (double) (dungeon.hp + dungeon.armor) / setup.maxHp);
        return (dungeon.floor - 1 + STEPS_WORTH * walked + HEALTH_WORTH * health) / (setup.goalFloor - 1);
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
        dealer.redrawSecrets(dungeon);
    }

    @Override
    public DungeonCardsView view() {
        return Snapshot.of(dungeon);
    }

    @Override
    public DungeonCardsMove move(int code) {
        return Grid.move(code);
    }

    // Only what the player sees is added, so a saved game's checksums give no mimic away.
    @Override
    public void checksum(Checksum sum) {
        sum.add(dungeon.floor).add(dungeon.steps).add(dungeon.hero).add(dungeon.teleporting);
        sum.add(dungeon.hp).add(dungeon.armor).add(dungeon.weaponBonus()).add(dungeon.gold);
        sum.add(dungeon.curse).add(dungeon.curseTurns);
        for (int cells = dungeon.occupied(); cells != 0; cells = Grid.rest(cells)) {
            long card = dungeon.cells[Grid.first(cells)];
            sum.add(setup.table.id(Cards.row(card))).add(Cards.value(card));
            if (Cards.kind(card).isMonster()) {
                sum.add(Cards.poisonTurns(card)).add(Cards.poisonDamage(card));
            }
        }
    }

    @Override
    public void census(Consumer<String> pieces) {
        view().cards().forEach((cell, card) -> pieces.accept(card + " at " + cell));
    }
}
