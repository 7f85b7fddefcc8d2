package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.learning.Experience;
import io.dungeonsim.scoundrel.CardFace.Role;
import io.dungeonsim.scoundrel.internal.scripted.Codes;
import io.dungeonsim.scoundrel.internal.scripted.DrawPile;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedState;
import io.dungeonsim.scoundrel.internal.scripted.Table;
import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.scoundrel.internal.state.KnownDeck;
import io.dungeonsim.scoundrel.internal.state.Player;

/**
 * Values a position under rules that change cards. The network sees the nearest packed position, and the
 * {@link WrittenInputs} add what that leaves out.
 */
final class NetworkJudge implements Judge, KnownDeck {
    private static final double LIMIT = 20;

    private final ScriptedRules rules;
    private final PositionEvaluator evaluator;
    private final WrittenInputs written;
    private final float[] weights;
    private final int[] packedCards = new int[Codes.CARDS];
    private final int[] copiesInDungeon = new int[InputLayout.KINDS];
    private DrawPile deck;
    private int laterDungeons;
    private int rootHp;
    private long deckKey;
    private boolean hasDeck;
    private SparseInputs lastInputs = new SparseInputs();
    private float lastLogOdds;

    /** Takes the log-odds that each of the {@link WrittenInputs} adds. The caller may change them between games. */
    NetworkJudge(ScriptedRules rules, Scorer scorer, float[] weights) {
        this.rules = rules;
        this.weights = weights;
        evaluator = new PositionEvaluator(rules.switches, rules.dungeons * rules.deckSize(), scorer);
        written = new WrittenInputs(rules);
        deck = new ScriptedState(rules).deck();
        for (int card = 0; card < Codes.CARDS; card++) {
            packedCards[card] = packed(card, rules.value(card));
        }
        for (int i = 0; i < rules.deckSize(); i++) {
            copiesInDungeon[InputLayout.kind(packedCards[rules.deckCard(i)])]++;
        }
    }

    @Override
    public void begin(ScriptedState root) {
        rootHp = root.hp();
        hasDeck = false;
    }

    @Override
    public double value(ScriptedState state) {
        Table table = state.table();
        boolean carries = table.roomSize() > 0;
        boolean justFled = state.fleesInARow() > 0;
        long key = state.deck().history() + 4L * state.maxHp() + (carries ? 2 : 0) + (justFled ? 1 : 0);
        int maxHp = Math.min(state.maxHp(), Short.MAX_VALUE);
        if (!hasDeck || key != deckKey) {
            hasDeck = true;
            deckKey = key;
            deck = state.deck();
            laterDungeons = rules.dungeons - state.dungeon();
            evaluator.setDeck(this, 0, carries, justFled, Math.min(rootHp, maxHp), maxHp);
            written.setDeck(state);
        }
        int weapon = Math.min(table.value(Table.WEAPON), Cards.HIGHEST);
        int player = Player.of(
                Math.max(1, Math.min(state.hp(), maxHp)),
                weapon == 0 ? 0 : Math.max(weapon, Cards.LOWEST),
                Math.min(state.limit(), Cards.HIGHEST),
                0);
        lastInputs = written.of(state);
        lastLogOdds =
                evaluator.evaluate(player, carries ? packed(table.card(0), table.value(0)) : Cards.NONE, lastInputs);
        double value = lastLogOdds - Expert.FLEE_PENALTY * Math.max(0, state.fleesInARow() - 1);
        for (int i = 0; i < lastInputs.size(); i++) {
            value += weights[lastInputs.feature(i)] * lastInputs.value(i);
        }
        // Squeezed and not cut off, so that plans still differ where all of them are hopeless or safe.
        return LIMIT * value / Math.sqrt(LIMIT * LIMIT + value * value);
    }

    @Override
    public double mean(double[] values, int count) {
        double wins = 0;
        double losses = 0;
        for (int i = 0; i < count; i++) {
            double odds = StrictMath.exp(values[i]);
            wins += odds / (1 + odds);
            losses += 1 / (1 + odds);
        }
        return StrictMath.log(wins / losses);
    }

    @Override
    public boolean weighsFleeing() {
        return true;
    }

    /** Returns the written inputs of the position that was last valued. */
    SparseInputs lastInputs() {
        return lastInputs;
    }

    /** Returns what the network alone made of the position that was last valued. */
    float lastLogOdds() {
        return lastLogOdds;
    }

    void recordIn(Experience experience) {
        evaluator.recordIn(experience);
    }

    @Override
    public int size() {
        return deck.size();
    }

    @Override
    public int unseen() {
        return deck.unseen();
    }

    @Override
    public int card(int depth) {
        return packedCards[deck.card(depth)];
    }

    @Override
    public int endOfFledRoom(int depth) {
        return deck.endOfGroup(depth);
    }

    @Override
    public int countLaterDungeons(int[] copies) {
        for (int kind = 0; kind < copies.length; kind++) {
            copies[kind] += laterDungeons * copiesInDungeon[kind];
        }
        return laterDungeons * rules.deckSize();
    }

    // A special card is shown as the weakest potion, since that too does little but fill a place in a room.
    private int packed(int card, int value) {
        Role role = rules.role(card);
        int shown = role == Role.SPECIAL ? Cards.LOWEST : Math.max(Cards.LOWEST, Math.min(value, Cards.HIGHEST));
        return (role == Role.MONSTER ? 0 : role == Role.WEAPON ? Cards.DIAMONDS : Cards.HEARTS) | shown;
    }
}
