package io.dungeonsim.scoundrel.internal.scripted;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.effect.Question;
import io.dungeonsim.game.Preview;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace;
import io.dungeonsim.scoundrel.ScoundrelView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The immutable {@link ScoundrelView} of a position under rules that change cards.
 *
 * @param previews what each legal move is known to do, by its text. Only playing an effect can tell that, and a view
 *     cannot be played.
 */
public record ScriptedView(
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
        int score,
        int freshLimit,
        List<CardFace> roomFaces,
        Optional<CardFace> weaponFace,
        List<CardFace> pack,
        Optional<CardFace> inPlay,
        Map<String, Integer> counters,
        Optional<Question> question,
        int dungeon,
        int dungeons,
        Map<String, Preview> previews)
        implements ScoundrelView {

    static ScriptedView of(ScriptedState state) {
        DrawPile deck = state.deck;
        List<CardFace> room = faces(state, 0, Table.ROOM_PLACES);
        Optional<CardFace> weapon = faces(state, Table.WEAPON, 1).stream().findFirst();
        List<Card> defeated = new ArrayList<>();
        List<Card> kills = new ArrayList<>();
        for (int i = 0; i < state.defeatedCount; i++) {
            Card monster = Codes.card(state.defeated[i] & ~ScriptedState.BY_WEAPON);
            defeated.add(monster);
            if (i >= state.killsFrom && state.defeated[i] >= ScriptedState.BY_WEAPON) {
                kills.add(monster);
            }
        }
        List<List<Card>> fled = new ArrayList<>();
        for (int start = deck.unseen(); start < deck.size(); start = deck.endOfGroup(start)) {
            fled.add(cards(deck, start, deck.endOfGroup(start), state.rules.switches.fleeShuffled));
        }
        return new ScriptedView(
                state.hp,
                state.maxHp,
                room.stream().map(CardFace::card).collect(toUnmodifiableList()),
                state.rooms,
                state.over ? 0 : Math.max(0, room.size() - (deck.size() > 0 ? 1 : 0)),
                weapon.map(CardFace::card),
                state.limit,
                List.copyOf(kills),
                state.potionsLeft,
                state.mayFlee() && !state.runner.isAsking(),
                List.copyOf(defeated),
                deck.size(),
                cards(deck, 0, deck.unseen(), true),
                List.copyOf(fled),
                state.score(),
                Card.HIGHEST_VALUE,
                room,
                weapon,
                faces(state, Table.PACK, Table.PACK_PLACES),
                faces(state, Table.IN_PLAY, 1).stream().findFirst(),
                state.runner.counters(),
                state.runner.question(),
                state.dungeon,
                state.rules.dungeons,
                MoveTrials.previews(state));
    }

    private static List<CardFace> faces(ScriptedState state, int first, int places) {
        return IntStream.range(first, first + places)
                .filter(place -> state.table.card(place) != Codes.NONE)
                .mapToObj(place -> state.rules.face(state.table.card(place), state.table.value(place)))
                .collect(toUnmodifiableList());
    }

    private static List<Card> cards(DrawPile deck, int start, int end, boolean hideOrder) {
        int[] codes = IntStream.range(start, end).map(deck::card).toArray();
        if (hideOrder) {
            Arrays.sort(codes);
        }
        return Arrays.stream(codes).mapToObj(Codes::card).collect(toUnmodifiableList());
    }
}
