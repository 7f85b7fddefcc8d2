package io.dungeonsim.scoundrel.internal;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.game.CardInfo;
import io.dungeonsim.game.Encoding;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.scoundrel.internal.state.Deck;
import io.dungeonsim.scoundrel.internal.state.Player;
import io.dungeonsim.scoundrel.internal.state.Room;
import io.dungeonsim.scoundrel.internal.state.ScoundrelState;
import java.util.ArrayList;
import java.util.List;

/** Scoundrel for a learner: the player, each place in the room, and counts of the cards to come. */
final class ScoundrelEncoding implements Encoding<ScoundrelMove, ScoundrelView> {
    private static final int LARGEST_WRITTEN_ROOM = 8;

    private static final int VALUES = Cards.HIGHEST - Cards.LOWEST + 1;
    private static final int QUESTIONS = 16;
    private static final List<String> ROLES = List.of("monster", "weapon", "potion");

    private final List<String> names = new ArrayList<>(
            List.of("hp", "max-hp", "weapon", "limit", "potions-left", "can-flee", "cards-to-play", "deck-size"));
    private final List<String> actions = new ArrayList<>(List.of("flee"));
    private final boolean written;
    private final int places;
    private final int maxHp;
    private final List<String> cards;
    private final List<String> counters;
    private final int roomAt;
    private final int unseenAt;
    private final int fledAt;
    private final int writtenAt;

    /** Takes whether the rules change cards, which adds numbers for what only such rules have. */
    ScoundrelEncoding(ScoundrelGame game, int roomSize, boolean written) {
        this.written = written;
        places = written ? LARGEST_WRITTEN_ROOM : roomSize;
        cards = game.allCards().stream().map(CardInfo::id).collect(toUnmodifiableList());
        ScoundrelView opening = game.start(0).view();
        maxHp = opening.maxHp();
        counters = List.copyOf(opening.counters().keySet());
        roomAt = names.size();
        for (int place = 0; place < places; place++) {
            for (String role : ROLES) {
                names.add("room." + place + "." + role);
            }
            actions.addAll(List.of("fight " + place, "take " + place));
        }
        unseenAt = addPile("unseen");
        fledAt = addPile("fled");
        writtenAt = names.size();
        if (written) {
            addWrittenNames();
        }
    }

    @Override
    public List<String> observationNames() {
        return List.copyOf(names);
    }

    @Override
    public List<String> actionNames() {
        return List.copyOf(actions);
    }

    @Override
    public boolean coversEveryMove() {
        return !written;
    }

    @Override
    public void observe(ScoundrelView view, float[] values) {
        values[0] = view.hp();
        values[1] = view.maxHp();
        values[2] = view.weaponFace().map(CardFace::value).orElse(0);
        values[3] = view.weaponLimit();
        values[4] = view.potionsLeft();
        values[5] = view.canFlee() ? 1 : 0;
        values[6] = view.cardsToPlay();
        values[7] = view.deckSize();
        count(view.unseen(), values, unseenAt);
        for (List<Card> room : view.fled()) {
            count(room, values, fledAt);
        }
        if (written) {
            observeWritten(view, values);
            return;
        }
        List<Card> room = view.room();
        for (int place = 0; place < room.size(); place++) {
            values[roomAt + place * ROLES.size() + role(room.get(place))] =
                    room.get(place).value();
        }
    }

    @Override
    public int action(ScoundrelView view, ScoundrelMove move) {
        if (move instanceof ScoundrelMove.Flee) {
            return 0;
        } else if (move instanceof ScoundrelMove.Fight fight) {
            return inRoom(view, fight.card(), 1);
        } else if (move instanceof ScoundrelMove.Barehand barehand) {
            return inRoom(view, barehand.card(), 2);
        } else if (move instanceof ScoundrelMove.Equip equip) {
            return inRoom(view, equip.card(), 2);
        } else if (move instanceof ScoundrelMove.Drink drink) {
            return inRoom(view, drink.card(), 2);
        }
        return move instanceof ScoundrelMove.Use use ? inRoom(view, use.card(), 2) : NO_ACTION;
    }

    @Override
    public boolean encodeState(
            State<ScoundrelMove, ScoundrelView, ?> state, MoveList legal, float[] values, MoveList actions) {
        if (!(state instanceof ScoundrelState packed)) {
            return false;
        }
        int player = packed.player();
        Deck deck = packed.deck();
        values[0] = Player.hp(player);
        values[1] = maxHp;
        values[2] = Player.weapon(player);
        values[3] = Player.limit(player);
        values[4] = Player.potionsLeft(player);
        values[5] = packed.canFlee() ? 1 : 0;
        values[6] = packed.isOver() ? 0 : packed.cardsToPlay();
        values[7] = deck.size();
        for (int depth = 0; depth < deck.size(); depth++) {
            int card = deck.card(depth);
            values[
                    (depth < deck.unseen() ? unseenAt : fledAt)
                            + role(card) * VALUES
                            + Cards.value(card)
                            - Cards.LOWEST]++;
        }
        long room = packed.room();
        for (int place = 0; place < Room.size(room); place++) {
            int card = Room.card(room, place);
            values[roomAt + place * ROLES.size() + role(card)] = Cards.value(card);
        }
        for (int i = 0; i < legal.size(); i++) {
            int move = legal.get(i);
            int firstAction = move >= Cards.WITH_WEAPON ? 1 : 2;
            actions.add(move == Cards.FLEE ? 0 : firstAction + 2 * Room.slotOf(room, Cards.of(move)));
        }
        return true;
    }

    private int inRoom(ScoundrelView view, Card card, int firstAction) {
        int place = view.room().indexOf(card);
        return place < 0 || place >= places ? NO_ACTION : firstAction + 2 * place;
    }

    private int addPile(String pile) {
        int start = names.size();
        for (String role : ROLES) {
            for (int value = Cards.LOWEST; value <= Cards.HIGHEST; value++) {
                names.add(pile + "." + role + "." + value);
            }
        }
        return start;
    }

    private void addWrittenNames() {
        names.add("dungeon");
        names.add("in-play.card");
        for (int place = 0; place < places; place++) {
            names.add("room." + place + ".card");
        }
        for (int question = 0; question < QUESTIONS; question++) {
            names.add("question." + question);
        }
        counters.forEach(counter -> names.add("counter." + counter));
        cards.forEach(card -> names.add("pack." + card));
    }

    @SuppressWarnings("EnumOrdinal")
    private void observeWritten(ScoundrelView view, float[] values) {
        int at = writtenAt;
        values[at++] = view.dungeon();
        values[at++] = view.inPlay().map(this::number).orElse(0);
        List<CardFace> room = view.roomFaces();
        for (int place = 0; place < Math.min(places, room.size()); place++) {
            CardFace face = room.get(place);
            values[at + place] = number(face);
            if (face.role() != CardFace.Role.SPECIAL) {
                values[roomAt + place * ROLES.size() + face.role().ordinal()] = face.value();
            }
        }
        at += places;
        if (view.question().isPresent()) {
            values[at + Math.floorMod(view.question().get().prompt().hashCode(), QUESTIONS)] = 1;
        }
        at += QUESTIONS;
        for (String counter : counters) {
            values[at++] = view.counters().getOrDefault(counter, 0);
        }
        for (CardFace face : view.pack()) {
            if (number(face) > 0) {
                values[at + number(face) - 1]++;
            }
        }
    }

    private int number(CardFace face) {
        return cards.indexOf(face.card().toString()) + 1;
    }

    private static void count(List<Card> pile, float[] values, int start) {
        for (int i = 0; i < pile.size(); i++) {
            Card card = pile.get(i);
            if (!card.isJoker()) {
                values[
                        start
                                + role(card) * VALUES
                                + Math.min(Math.max(card.value(), Cards.LOWEST), Cards.HIGHEST)
                                - Cards.LOWEST]++;
            }
        }
    }

    // The suits are packed in the order clubs, spades, diamonds, hearts. A branch here would be mispredicted often.
    private static int role(int packedCard) {
        int suit = packedCard / Cards.SPADES;
        return (suit >> 1) + (suit >> 1 & suit);
    }

    private static int role(Card card) {
        return card.isMonster() ? 0 : card.isWeapon() ? 1 : 2;
    }
}
