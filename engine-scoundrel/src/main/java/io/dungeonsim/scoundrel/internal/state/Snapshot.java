package io.dungeonsim.scoundrel.internal.state;

import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.ScoundrelView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The immutable {@link ScoundrelView} of a position. */
public record Snapshot(
        int hp,
        int maxHp,
        List<Card> room,
        int roomNumber,
        int cardsToPlay,
        Optional<Card> weapon,
        int weaponLimit,
        List<Card> weaponKills,
        int potionsLeft,
        boolean canFlee,
        List<Card> defeated,
        int deckSize,
        List<Card> unseen,
        List<List<Card>> fled,
        int score)
        implements ScoundrelView {

    static Snapshot of(ScoundrelState state) {
        CompiledRules rules = state.rules();
        Deck deck = state.deck();
        int player = state.player();
        List<Card> defeated = new ArrayList<>();
        List<Card> kills = new ArrayList<>();
        int survived = state.played() - (Player.isDead(player) ? 1 : 0);
        for (int i = 0; i < survived; i++) {
            int move = state.playedMove(i);
            if (Cards.isWeapon(move)) {
                kills.clear();
            } else if (Cards.isMonster(move)) {
                defeated.add(Cards.card(Cards.of(move)));
                if (move >= Cards.WITH_WEAPON) {
                    kills.add(Cards.card(Cards.of(move)));
                }
            }
        }
        List<List<Card>> fled = new ArrayList<>();
        for (int start = deck.unseen(); start < deck.size(); start = deck.endOfFledRoom(start)) {
            fled.add(cards(deck, start, deck.endOfFledRoom(start), rules.fleeShuffled));
        }
        return new Snapshot(
                Player.hp(player),
                rules.maxHp,
                Room.cards(state.room()),
                state.rooms(),
                state.isOver() ? 0 : state.cardsToPlay(),
                weaponOf(player),
                Player.limit(player),
                List.copyOf(kills),
                Player.potionsLeft(player),
                state.canFlee(),
                List.copyOf(defeated),
                deck.size(),
                cards(deck, 0, deck.unseen(), true),
                List.copyOf(fled),
                state.score());
    }

    static Optional<Card> weaponOf(int player) {
        int value = Player.weapon(player);
        return value == 0 ? Optional.empty() : Optional.of(Cards.card(Cards.DIAMONDS | value));
    }

    private static List<Card> cards(Deck deck, int start, int end, boolean hideOrder) {
        int[] codes = new int[end - start];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = deck.card(start + i);
        }
        if (hideOrder) {
            Arrays.sort(codes);
        }
        Card[] cards = new Card[codes.length];
        for (int i = 0; i < codes.length; i++) {
            cards[i] = Cards.card(codes[i]);
        }
        return List.of(cards);
    }
}
