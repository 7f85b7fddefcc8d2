package io.dungeonsim.scoundrel.internal.state;

import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A position in Scoundrel, and the flow of play from room to room. */
public final class ScoundrelState implements State<ScoundrelMove, ScoundrelView, ScoundrelEvent> {
    private final CompiledRules rules;
    private final Deck deck;
    // The moves that played a card, in order.
    private final byte[] plays;
    private int played;
    private long room;
    private int player;
    private int threatLeft;
    private int rooms;
    private int flees;
    private boolean canFlee;

    public ScoundrelState(CompiledRules rules) {
        this.rules = rules;
        deck = new Deck(rules);
        plays = new byte[rules.deckSize()];
    }

    @Override
    public void reset(long seed, @Nullable Consumer<? super ScoundrelEvent> events) {
        deck.reset(seed);
        played = 0;
        player = Player.of(rules.startHp, 0, 0, 0);
        threatLeft = rules.totalThreat;
        rooms = 0;
        flees = 0;
        deal(Cards.NONE, false, events);
    }

    @Override
    public void legalMoves(MoveList moves) {
        moves.addIf(canFlee, Cards.FLEE);
        long armed = CompiledRules.weaponTargets(player);
        long plain = rules.plainPlays(player);
        for (long rest = room; rest != 0; rest >>>= 8) {
            int card = Room.card(rest, 0);
            moves.addIf(Cards.contains(armed, card), card | Cards.WITH_WEAPON);
            moves.addIf(Cards.contains(plain, card), card);
            // A repeated card gives no second move.
            armed &= ~(1L << card);
            plain &= ~(1L << card);
        }
    }

    @Override
    public void apply(int move, @Nullable Consumer<? super ScoundrelEvent> events) {
        if (move == Cards.FLEE) {
            flee(events);
            return;
        }
        int before = player;
        player = rules.play(before, move);
        room = Room.without(room, Cards.of(move));
        threatLeft -= Cards.threat(move);
        plays[played++] = (byte) move;
        canFlee = false;
        if (events != null) {
            EventFactory.cardPlayed(this, before, move, events);
        }
        if (room >>> 8 == 0 && deck.size() > 0 && !Player.isDead(player)) {
            deal((int) room, false, events);
        }
    }

    /** Sets the player and deals the next room. The solver uses this to jump between positions. */
    public void enterRoom(int player, int carried, int flees) {
        this.player = player;
        this.flees = flees;
        deal(carried, false, null);
    }

    private void flee(@Nullable Consumer<? super ScoundrelEvent> events) {
        if (events != null) {
            events.accept(new ScoundrelEvent.Fled(Room.cards(room)));
        }
        deck.putUnder(room, flees++);
        deal(Cards.NONE, true, events);
    }

    private void deal(int carried, boolean justFled, @Nullable Consumer<? super ScoundrelEvent> events) {
        int first = carried == Cards.NONE ? 0 : 1;
        long dealt = carried | deck.draw(rules.cardsToDeal(first, deck.size())) << (first * Byte.SIZE);
        room = dealt;
        player = rules.inNewRoom(player);
        canFlee = rules.allowsFlee(justFled) && deck.size() > 0;
        rooms++;
        if (events != null) {
            events.accept(EventFactory.roomDealt(rooms, carried, dealt));
        }
    }

    @Override
    public boolean isOver() {
        return Player.isDead(player) || room == 0;
    }

    @Override
    public boolean isWon() {
        return room == 0 && !Player.isDead(player);
    }

    @Override
    public String cause() {
        int last = plays[played - 1];
        return SharedRules.causeOfDeath(
                last >= Cards.WITH_WEAPON, Player.weapon(player) > 0, Cards.value(last), Player.limit(player));
    }

    @Override
    public void metrics(int[] values) {
        values[0] = score();
        values[1] = Player.hp(player);
        values[2] = played;
        values[3] = rooms;
        values[4] = flees;
    }

    int score() {
        int hp = Player.hp(player);
        if (isWon()) {
            int last = plays[played - 1];
            return SharedRules.winningScore(hp, rules.maxHp, Cards.isPotion(last) ? Cards.value(last) : 0);
        }
        int inRoom = Room.threat(room);
        return rules.score(hp, threatLeft - inRoom, inRoom);
    }

    @Override
    public double progress() {
        return isWon() ? 1 : rules.progress(Player.hp(player), threatLeft, rules.totalThreat);
    }

    @Override
    public void copyFrom(State<ScoundrelMove, ScoundrelView, ScoundrelEvent> other) {
        ScoundrelState source = (ScoundrelState) other;
        deck.copyFrom(source.deck);
        System.arraycopy(source.plays, 0, plays, 0, source.played);
        played = source.played;
        room = source.room;
        player = source.player;
        threatLeft = source.threatLeft;
        rooms = source.rooms;
        flees = source.flees;
        canFlee = source.canFlee;
    }

    @Override
    public void resample(long seed) {
        deck.resample(seed);
    }

    @Override
    public ScoundrelView view() {
        return Snapshot.of(this);
    }

    @Override
    public ScoundrelMove move(int code) {
        return Cards.move(code);
    }

    @Override
    public void checksum(Checksum sum) {
        sum.add(Player.hp(player)).add(Player.weapon(player)).add(Player.limit(player));
        sum.add(Player.potionsLeft(player))
                .add(room)
                .add(canFlee)
                .add(deck.size())
                .add(flees)
                .add(score());
    }

    @Override
    public void census(Consumer<String> pieces) {
        for (int i = 0; i < played; i++) {
            pieces.accept("played " + Cards.card(Cards.of(plays[i])));
        }
        Room.cards(room).forEach(card -> pieces.accept("room " + card));
        for (int depth = 0; depth < deck.size(); depth++) {
            String place = depth < deck.unseen()
                    ? "unseen"
                    : rules.fleeShuffled ? "fled above " + deck.endOfFledRoom(depth) : "fled at " + depth;
            pieces.accept(place + " " + Cards.card(deck.card(depth)));
        }
    }

    public CompiledRules rules() {
        return rules;
    }

    public Deck deck() {
        return deck;
    }

    /** Returns the face-up cards, packed as a {@link Room}. */
    public long room() {
        return room;
    }

    /** Returns the packed {@link Player}. */
    public int player() {
        return player;
    }

    public boolean canFlee() {
        return canFlee;
    }

    /** Returns how many cards must be played before the next deal, or before the end once the deck is empty. */
    public int cardsToPlay() {
        return Room.size(room) - (deck.size() > 0 ? 1 : 0);
    }

    public int flees() {
        return flees;
    }

    /** Returns the number of cards played. */
    public int played() {
        return played;
    }

    int playedMove(int index) {
        return plays[index];
    }

    int rooms() {
        return rooms;
    }
}
