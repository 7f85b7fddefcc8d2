package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.content.Box;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;

/** Scores the options by {@link Instinct}, and checks the close calls by {@link Foresight}. */
final class Expert implements IndexStrategy<AshardalonMove, AshardalonView> {
    private static final int IDLE_ROUNDS = 6;

    private final Instinct instinct;
    private final Foresight foresight;
    private final Intent intent = new Intent();

    // The tiles laid plus the damage dealt, and the turn in which that last grew.
    private int deeds = -1;
    private int turnOfLastDeed;

    Expert(Box box, Weights weights, int worlds) {
        Lore lore = new Lore(box);
        instinct = new Instinct(new Survey(box, lore), weights);
        foresight = new Foresight(box, new Instinct(new Survey(box, lore), weights), worlds);
    }

    @Override
    public int chooseIndex(Decision<AshardalonMove, AshardalonView> decision, Rng random) {
        int planned = decision.indexOfCode(intent.takeSquare());
        if (planned >= 0) {
            return planned;
        }
        Table sample = ((AshardalonState) decision.sample(random)).table();
        Options options = instinct.weigh(sample, intent);
        int option = isIdling(sample) ? options.favourite() : foresight.choose(sample, options, instinct, random);
        return decision.indexOfCode(intent.adopt(options, option));
    }

    // Under rules that make waiting safe, a short look ahead would put off every risk forever. A beginner gets on.
    private boolean isIdling(Table table) {
        int done = table.counted(Tally.TILES) + table.counted(Tally.DAMAGE_DEALT);
        if (done != deeds) {
            deeds = done;
            turnOfLastDeed = table.counted(Tally.TURNS);
        }
        return table.counted(Tally.TURNS) - turnOfLastDeed >= IDLE_ROUNDS * table.seats();
    }

    @Override
    public void forget() {
        intent.forget();
        deeds = -1;
    }
}
