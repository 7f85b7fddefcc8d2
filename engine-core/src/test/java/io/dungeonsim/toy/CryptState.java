package io.dungeonsim.toy;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** The top card is face up. Fight it less a d4, trip over it at full strength, or bury it once a game. */
public class CryptState implements State<String, CryptState.View, String> {
    public record View(int hp, int top, List<Integer> below, int buried) {}

    protected static final int FIGHT = 0;
    protected static final int TRIP = 1;
    protected static final int BURY = 2;

    private final int startHp;
    private final int size;
    protected List<Integer> deck = new ArrayList<>();
    protected int hp;
    protected int buried;
    protected long dice;

    public CryptState(Rules rules) {
        startHp = rules.integer("player.hp");
        size = rules.integer("deck.size");
    }

    @Override
    public void reset(long seed, Consumer<? super String> events) {
        hp = startHp;
        buried = 0;
        deck.clear();
        for (int card = 1; card <= size; card++) {
            deck.add(card);
        }
        shuffle(deck, seed);
        dice = Chance.key(seed, Chance.stream("dice"));
    }

    @Override
    public void legalMoves(MoveList moves) {
        moves.add(FIGHT);
        moves.add(TRIP);
        moves.addIf(buried == 0, BURY);
    }

    @Override
    public void apply(int move, Consumer<? super String> events) {
        int roll = move == FIGHT ? nextRoll() : 0;
        int card = deck.remove(0);
        if (move == BURY) {
            buried = card;
            deck.add(card);
        } else {
            hp -= Math.max(0, card - roll);
        }
        if (events != null) {
            events.accept(move(move) + " " + card + " rolling " + roll);
        }
    }

    protected int nextRoll() {
        return 1 + Chance.below(dice, deck.size(), 4);
    }

    @Override
    public boolean isOver() {
        return hp <= 0 || deck.isEmpty();
    }

    @Override
    public boolean isWon() {
        return hp > 0 && deck.isEmpty();
    }

    @Override
    public String cause() {
        return "slain";
    }

    @Override
    public void metrics(int[] values) {
        values[0] = hp;
    }

    @Override
    public double progress() {
        return 1 - (double) deck.size() / size;
    }

    @Override
    public void copyFrom(State<String, View, String> other) {
        CryptState source = (CryptState) other;
        deck = new ArrayList<>(source.deck);
        hp = source.hp;
        buried = source.buried;
        dice = source.dice;
    }

    @Override
    public void resample(long seed) {
        Collections.sort(hidden());
        shuffle(hidden(), seed);
        dice = Chance.key(seed, Chance.stream("dice"));
    }

    protected List<Integer> hidden() {
        return deck.subList(1, Math.max(1, deck.size() - (buried == 0 ? 0 : 1)));
    }

    protected static void shuffle(List<Integer> cards, long seed) {
        long key = Chance.key(seed, Chance.stream("deck"));
        for (int i = 0; i < cards.size(); i++) {
            Collections.swap(cards, i, i + Chance.below(key, i, cards.size() - i));
        }
    }

    @Override
    public View view() {
        return new View(
                hp,
                deck.isEmpty() ? 0 : deck.get(0),
                deck.stream().skip(1).sorted().toList(),
                buried);
    }

    @Override
    public String move(int code) {
        return List.of("fight", "trip", "bury").get(code);
    }

    @Override
    public void checksum(Checksum sum) {
        sum.add(hp).add(buried);
        deck.forEach(sum::add);
    }

    @Override
    public void census(Consumer<String> pieces) {
        for (int i = 0; i < deck.size(); i++) {
            pieces.accept(deck.get(i) + (deck.get(i) == buried ? " at " + i : ""));
        }
    }
}
