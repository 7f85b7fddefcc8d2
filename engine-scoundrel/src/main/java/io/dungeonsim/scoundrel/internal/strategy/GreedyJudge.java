package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.scoundrel.CardFace.Role;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedState;
import io.dungeonsim.scoundrel.internal.scripted.Table;
import io.dungeonsim.scoundrel.internal.state.Cards;

/**
 * Values a position under rules that change cards as {@link Greedy} does, in HP. It also counts what only effects can
 * change: the maximum HP, the deck's cards and the {@link WrittenInputs}.
 */
final class GreedyJudge implements Judge {
    // About what one HP adds to the network's log-odds.
    private static final double LOG_ODDS_PER_HP = 0.25;
    private static final double HP_RANGE = 200;

    private final ScriptedRules rules;
    private final WrittenInputs written;
    private final float[] weights;
    private double rootWorth;
    private long deckKey;
    private boolean hasDeck;
    private double deckWorth;

    GreedyJudge(ScriptedRules rules, float[] weights) {
        this.rules = rules;
        this.weights = weights;
        written = new WrittenInputs(rules);
    }

    @Override
    public void begin(ScriptedState root) {
        hasDeck = false;
        rootWorth = worth(root);
    }

    @Override
    public double value(ScriptedState state) {
        double gain = worth(state) - rootWorth;
        return (WON - 1) * gain / (Math.abs(gain) + HP_RANGE);
    }

    @Override
    public double mean(double[] values, int count) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += values[i];
        }
        return sum / count;
    }

    @Override
    public boolean weighsFleeing() {
        return false;
    }

    private double worth(ScriptedState state) {
        if (!hasDeck || state.deck().history() != deckKey) {
            setDeck(state);
        }
        Table table = state.table();
        double worth = state.hp() + 0.6 * state.maxHp() + deckWorth;
        worth += 2.0 * table.value(Table.WEAPON) * Math.min(state.limit(), Cards.HIGHEST) / Cards.HIGHEST;
        for (int place = 0; place < table.roomSize(); place++) {
            worth += signed(table.card(place), table.value(place)) / 2.0;
        }
        SparseInputs inputs = written.of(state);
        for (int i = 0; i < inputs.size(); i++) {
            if (inputs.feature(i) >= WrittenInputs.FIRST_OF_PLAN) {
                worth += weights[inputs.feature(i)] * inputs.value(i) / LOG_ODDS_PER_HP;
            }
        }
        return worth;
    }

    // Harm counts for more than help, so that a doubtful bargain is left alone.
    private void setDeck(ScriptedState state) {
        hasDeck = true;
        deckKey = state.deck().history();
        written.setDeck(state);
        deckWorth = -0.75 * (rules.dungeons - state.dungeon()) * rules.deckThreat;
        for (int depth = 0; depth < state.deck().size(); depth++) {
            int card = state.deck().card(depth);
            int value = signed(card, rules.value(card));
            deckWorth += value * (value < 0 ? 0.75 : 0.25);
        }
    }

    private int signed(int card, int value) {
        Role role = rules.role(card);
        return role == Role.MONSTER ? -value : role == Role.SPECIAL ? Cards.LOWEST : value;
    }
}
