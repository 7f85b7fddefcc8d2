package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.effect.Script;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace.Role;
import io.dungeonsim.scoundrel.internal.scripted.Codes;
import io.dungeonsim.scoundrel.internal.scripted.DrawPile;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedState;
import io.dungeonsim.scoundrel.internal.scripted.Table;
import io.dungeonsim.scoundrel.internal.state.Cards;
import java.util.stream.IntStream;

/**
 * The inputs for what a packed position cannot show: counters, the pack, which written cards lie where, and values above
 * 14. A counter's or card's inputs are placed by a hash of its id, so they are the same under any rules that have it.
 * Nothing here knows what a card does. Their worth comes from experience, starting at a {@link #prior}.
 */
final class WrittenInputs {
    static final int COUNT = 2048;

    // These three differ little or not at all between the plans for a room. They absorb the network's own errors.
    static final int BIAS = 0;
    static final int SHARE_LEFT = 1;
    static final int HIDDEN_HP = 2;
    /** The first input whose worth tells plans apart. */
    static final int FIRST_OF_PLAN = 3;

    private static final int MAX_HP = 3;
    private static final int EXCESS_IN_DECK = 4;
    private static final int EXCESS_CARRIED = EXCESS_IN_DECK + 3;
    private static final int EXCESS_WEAPON = EXCESS_CARRIED + 3;
    private static final int PACK_VALUE = EXCESS_WEAPON + 1;
    private static final int PACK_CARDS = PACK_VALUE + 4;
    private static final int HASHED = PACK_CARDS + 4;
    private static final int[] THRESHOLDS = {1, 2, 3, 4, 6, 9, 14, 21, 32, 64};
    private static final int PER_COUNTER = 2 * (1 + THRESHOLDS.length);
    // A written card's inputs.
    private static final int IN_DECK = 0;
    private static final int CARRIED = 1;
    private static final int HELD = 2;
    private static final int HELD_VALUE = 3;
    private static final int PER_CARD = 4;

    private final ScriptedRules rules;
    private final int[][] counterInputs;
    private final int[][] cardInputs = new int[Codes.CARDS][0];
    private final SparseInputs ofDeck = new SparseInputs();
    private final SparseInputs inputs = new SparseInputs();
    private float shareLeft;

    WrittenInputs(ScriptedRules rules) {
        this.rules = rules;
        counterInputs = rules.program.counters().stream()
                .map(name -> hashed("counters." + name, PER_COUNTER))
                .toArray(int[][]::new);
        for (Card card : rules.writtenCards()) {
            Script script = rules.script(Codes.of(card));
            if (script != null && (script.hasEffect() || script.hasTriggers())) {
                cardInputs[Codes.of(card)] = hashed(script.id(), PER_CARD);
            }
        }
    }

    /** Returns whether some rules have anything for these inputs to tell. */
    static boolean matter(ScriptedRules rules) {
        return !rules.program.counters().isEmpty()
                || rules.usage.verbs().contains("keep")
                || rules.usage.writes().contains("max-hp")
                || rules.program.scripts().stream()
                        .skip(rules.program.houseRules().size())
                        .anyMatch(card -> card.hasEffect() || card.hasTriggers());
    }

    /** Returns the log-odds that each input is taken to be worth before any experience. */
    static float[] prior() {
        float[] weights = new float[COUNT];
        weights[MAX_HP] = 0.1f;
        for (int first : new int[] {EXCESS_IN_DECK, EXCESS_CARRIED}) {
            weights[first + Role.MONSTER.ordinal()] = -1;
            weights[first + Role.WEAPON.ordinal()] = 0.1f;
            weights[first + Role.POTION.ordinal()] = 0.1f;
        }
        weights[EXCESS_WEAPON] = 0.1f;
        weights[PACK_VALUE + Role.WEAPON.ordinal()] = 0.4f;
        weights[PACK_VALUE + Role.POTION.ordinal()] = 0.6f;
        weights[PACK_CARDS + Role.SPECIAL.ordinal()] = 0.4f;
        return weights;
    }

    void setDeck(ScriptedState state) {
        DrawPile deck = state.deck();
        ofDeck.clear();
        int later = (rules.dungeons - state.dungeon()) * rules.deckSize();
        shareLeft = Math.min(1, (deck.size() + later) / (float) (rules.dungeons * rules.deckSize()));
        ofDeck.add(BIAS, 1);
        ofDeck.add(SHARE_LEFT, 2 * shareLeft - 1);
        for (int depth = 0; depth < deck.size(); depth++) {
            int card = deck.card(depth);
            addExcess(ofDeck, EXCESS_IN_DECK, card, rules.value(card));
            if (cardInputs[card].length > 0) {
                ofDeck.add(cardInputs[card][IN_DECK], 1);
            }
        }
    }

    /** Returns the inputs of a position whose deck has been set. The list is reused. */
    SparseInputs of(ScriptedState state) {
        inputs.clear();
        for (int i = 0; i < ofDeck.size(); i++) {
            inputs.add(ofDeck.feature(i), ofDeck.value(i));
        }
        inputs.add(HIDDEN_HP, Math.min(8, Math.max(0, state.hp() - InputLayout.MOST_HP) / 32f));
        inputs.add(MAX_HP, signedRoot(state.maxHp() - rules.switches.maxHp) * shareLeft);
        for (int counter = 0; counter < counterInputs.length; counter++) {
            describeCounter(counterInputs[counter], state.counter(counter));
        }
        Table table = state.table();
        for (int place = 0; place < table.roomSize(); place++) {
            int card = table.card(place);
            addExcess(inputs, EXCESS_CARRIED, card, table.value(place));
            if (cardInputs[card].length > 0) {
                inputs.add(cardInputs[card][CARRIED], 1);
            }
        }
        inputs.add(EXCESS_WEAPON, excess(table.value(Table.WEAPON)));
        describeHeld(table, Table.WEAPON);
        for (int place = Table.PACK; place < Table.PACK + table.packSize(); place++) {
            int role = rules.role(table.card(place)).ordinal();
            inputs.add(PACK_CARDS + role, 1);
            inputs.add(PACK_VALUE + role, Math.min(table.value(place), 20) / 4f);
            describeHeld(table, place);
        }
        return inputs;
    }

    // Each input comes twice, since a counter may be worth a fixed amount, or an amount for each room that is left.
    private void describeCounter(int[] places, int value) {
        float size = signedRoot(value);
        inputs.add(places[0], size);
        inputs.add(places[1], size * 2 * shareLeft);
        for (int i = 0; i < THRESHOLDS.length && value >= THRESHOLDS[i]; i++) {
            inputs.add(places[2 + 2 * i], 0.5f);
            inputs.add(places[3 + 2 * i], shareLeft);
        }
    }

    private void describeHeld(Table table, int place) {
        int[] places = cardInputs[table.card(place)];
        if (places.length > 0) {
            inputs.add(places[HELD], 1);
            inputs.add(places[HELD_VALUE], Math.min(table.value(place), 20) / 8f);
        }
    }

    private void addExcess(SparseInputs to, int first, int card, int value) {
        if (value > Cards.HIGHEST && rules.role(card) != Role.SPECIAL) {
            to.add(first + rules.role(card).ordinal(), excess(value));
        }
    }

    private static float excess(int value) {
        return Math.min(8, Math.max(0, value - Cards.HIGHEST) / 4f);
    }

    private static float signedRoot(int value) {
        return Integer.signum(value) * (float) Math.sqrt(Math.min(Math.abs(value), 100));
    }

    private static int[] hashed(String id, int count) {
        int first = Chance.below(Chance.stream(id), 0, COUNT - HASHED - count);
        return IntStream.range(HASHED + first, HASHED + first + count).toArray();
    }
}
