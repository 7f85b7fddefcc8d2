package io.dungeonsim.explain;

import com.google.common.base.Suppliers;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.HealthTotals;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts the moves and parts that one game offers, takes and uses. */
final class UsageWatcher<M, V, E> implements HealthTotals {
    final Map<String, UsageCount> kinds = new HashMap<>();
    final Map<String, UsageCount> parts = new HashMap<>();
    private final Game<M, V, E> game;
    private final Consumer<E> health;
    private int moves;

    UsageWatcher(Game<M, V, E> game) {
        this.game = game;
        health = game.newHealthListener(this);
    }

    void nextMove() {
        moves++;
    }

    void choosing(State<M, V, E> state, MoveList legal, int chosen) {
        Supplier<V> view = Suppliers.memoize(state::view);
        List<@Nullable UsageCount> kindOfEach = new ArrayList<>();
        List<@Nullable UsageCount> partOfEach = new ArrayList<>();
        for (int i = 0; i < legal.size(); i++) {
            M move = state.move(legal.get(i));
            kindOfEach.add(kinds.computeIfAbsent(MoveKinds.firstWord(move), key -> new UsageCount()));
            partOfEach.add(game.partChosen(move, view).map(this::part).orElse(null));
        }
        countOffers(kindOfEach, chosen);
        countOffers(partOfEach, chosen);
    }

    void hear(E event) {
        game.partsDrawn(event, this::part);
        game.partsUsed(event, id -> {
            UsageCount count = part(id);
            count.uses += count.lastUsed == moves ? 0 : 1;
            count.lastUsed = moves;
        });
        health.accept(event);
    }

    @Override
    public void damagedPlayer(String part, int amount) {
        part(part).damageToPlayer += amount;
    }

    @Override
    public void damagedEnemy(String part, int amount) {
        part(part).damageToEnemies += amount;
    }

    @Override
    public void healedPlayer(String part, int amount) {
        part(part).healing += amount;
    }

    private UsageCount part(String id) {
        return parts.computeIfAbsent(id, key -> new UsageCount());
    }

    private void countOffers(List<@Nullable UsageCount> ofEachMove, int chosen) {
        for (UsageCount count : ofEachMove) {
            if (count != null && count.lastOffered != moves) {
                count.lastOffered = moves;
                int taken = count.equals(ofEachMove.get(chosen)) ? 1 : 0;
                count.offered++;
                count.taken += taken;
                if (!ofEachMove.stream().allMatch(count::equals)) {
                    count.offeredBesideOthers++;
                    count.takenBesideOthers += taken;
                }
            }
        }
    }
}
