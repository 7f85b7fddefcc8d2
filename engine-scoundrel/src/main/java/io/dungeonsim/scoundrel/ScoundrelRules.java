package io.dungeonsim.scoundrel;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.effect.EffectKeys;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.RuleType;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.rules.TypedRules;
import java.util.ArrayList;
import java.util.List;

/**
 * The rules of Scoundrel as an immutable, typed value. Each {@code with} method returns a changed copy, and throws a
 * {@link BadInputException} for a value out of range.
 */
public final class ScoundrelRules extends TypedRules<ScoundrelRules> {
    private static final String HP = "player.hp";
    private static final String MAX_HP = "player.max-hp";
    private static final String DURABILITY = "weapon.durability";
    private static final String WEAPON_OPTIONAL = "weapon.optional";
    private static final String FLEE_ORDER = "flee.order";
    private static final String FLEE_ALLOWED = "flee.allowed";
    private static final String POTIONS_PER_ROOM = "potions.per-room";
    private static final String ROOM_SIZE = "room.size";
    private static final String CARDS = "deck.cards";
    private static final String SHUFFLE = "deck.shuffle";
    private static final String ADD = "deck.add";
    private static final String REMOVE = "deck.remove";
    private static final String COUNT_ROOM = "score.count-room";
    private static final String DUNGEONS = "run.dungeons";
    private static final int MOST_CARDS = 1000;

    static final RuleSchema SCHEMA = RuleSchema.builder(keys())
            .preset(
                    "official",
                    "the printed game: the weapon is optional and kills equal monsters, and a fled room keeps its order",
                    DURABILITY + "=weaker-or-equal",
                    WEAPON_OPTIONAL + "=true",
                    FLEE_ORDER + "=kept")
            .build();

    /** Which monsters a weapon can fight after a kill. */
    public enum Durability {
        /** Only those weaker than its last kill. */
        WEAKER,
        /** Those no stronger than its last kill. */
        WEAKER_OR_EQUAL,
        /** Any. */
        UNLIMITED
    }

    /** How a fled room goes under the deck. */
    public enum FleeOrder {
        /** In a hidden, random order. */
        SHUFFLED,
        /** In the room's order. */
        KEPT
    }

    /** When a full, untouched room may be fled. */
    public enum FleeAllowed {
        /** Unless the room before was fled. */
        NOT_TWICE,
        /** Never. */
        NEVER,
        /** Any number of times in a row. */
        ALWAYS
    }

    private ScoundrelRules(Rules rules) {
        super(rules, SCHEMA, ScoundrelRules::new);
    }

    /** Returns the rules with no preset. */
    public static ScoundrelRules defaults() {
        return new ScoundrelRules(SCHEMA.defaults());
    }

    /** Returns the rules of the printed game. */
    public static ScoundrelRules official() {
        return new ScoundrelRules(SCHEMA.defaults().withPreset("official"));
    }

    /**
     * Returns the typed form of rules, such as those read from a file.
     *
     * @throws BadInputException if they belong to another game
     */
    public static ScoundrelRules of(Rules rules) {
        return new ScoundrelRules(rules);
    }

    /** Returns {@code player.hp}: the HP at the start. */
    public int hp() {
        return toRules().integer(HP);
    }

    /** Changes {@code player.hp}. */
    public ScoundrelRules withHp(int hp) {
        return with(HP, hp);
    }

    /** Returns the most HP that healing restores: {@code player.max-hp}, or {@code player.hp} if that is more. */
    public int maxHp() {
        return Math.max(hp(), toRules().integer(MAX_HP));
    }

    /** Changes {@code player.max-hp}. */
    public ScoundrelRules withMaxHp(int maxHp) {
        return with(MAX_HP, maxHp);
    }

    /** Returns {@code weapon.durability}: which monsters a weapon can fight after a kill. */
    public Durability durability() {
        return toRules().choice(DURABILITY, Durability.class);
    }

    /** Changes {@code weapon.durability}. */
    public ScoundrelRules withDurability(Durability durability) {
        return with(DURABILITY, durability);
    }

    /** Returns {@code weapon.optional}: whether bare hands are allowed while the weapon could be used. */
    public boolean weaponOptional() {
        return toRules().flag(WEAPON_OPTIONAL);
    }

    /** Changes {@code weapon.optional}. */
    public ScoundrelRules withWeaponOptional(boolean weaponOptional) {
        return with(WEAPON_OPTIONAL, weaponOptional);
    }

    /** Returns {@code flee.order}: how a fled room goes under the deck. */
    public FleeOrder fleeOrder() {
        return toRules().choice(FLEE_ORDER, FleeOrder.class);
    }

    /** Changes {@code flee.order}. */
    public ScoundrelRules withFleeOrder(FleeOrder fleeOrder) {
        return with(FLEE_ORDER, fleeOrder);
    }

    /** Returns {@code flee.allowed}: when a room may be fled. */
    public FleeAllowed fleeAllowed() {
        return toRules().choice(FLEE_ALLOWED, FleeAllowed.class);
    }

    /** Changes {@code flee.allowed}. */
    public ScoundrelRules withFleeAllowed(FleeAllowed fleeAllowed) {
        return with(FLEE_ALLOWED, fleeAllowed);
    }

    /** Returns {@code potions.per-room}: how many potions heal in one room. */
    public int potionsPerRoom() {
        return toRules().integer(POTIONS_PER_ROOM);
    }

    /** Changes {@code potions.per-room}. */
    public ScoundrelRules withPotionsPerRoom(int potionsPerRoom) {
        return with(POTIONS_PER_ROOM, potionsPerRoom);
    }

    /** Returns {@code room.size}: the cards in a room, of which all but one are played. */
    public int roomSize() {
        return toRules().integer(ROOM_SIZE);
    }

    /** Changes {@code room.size}. */
    public ScoundrelRules withRoomSize(int roomSize) {
        return with(ROOM_SIZE, roomSize);
    }

    /** Returns {@code deck.cards}: the deck before any shuffle, top first. */
    public List<Card> cards() {
        return toRules().texts(CARDS).stream().map(Card::parse).collect(toUnmodifiableList());
    }

    /** Changes {@code deck.cards}. */
    public ScoundrelRules withCards(List<Card> cards) {
        return with(CARDS, cards);
    }

    /**
     * Returns the deck that is played: {@code deck.cards}, less {@code deck.remove}, and then {@code deck.add}.
     *
     * @throws BadInputException if a card to remove is not there, or the deck is left empty or too large
     */
    public List<Card> deck() {
        List<Card> deck = new ArrayList<>(cards());
        for (Node removed : toRules().node(REMOVE).items()) {
            if (!deck.remove(Card.parse(removed.text()))) {
                throw removed.error("deck.cards has no " + removed.text() + " left to remove");
            }
        }
        toRules().texts(ADD).forEach(card -> deck.add(Card.parse(card)));
        if (deck.isEmpty() || deck.size() > MOST_CARDS) {
            throw toRules()
                    .node(deck.isEmpty() ? REMOVE : ADD)
                    .error("this leaves " + deck.size() + " cards; a deck has 1 to " + MOST_CARDS);
        }
        return List.copyOf(deck);
    }

    /** Returns {@code run.dungeons}: how many times the deck must be cleared. */
    public int dungeons() {
        return toRules().integer(DUNGEONS);
    }

    /** Changes {@code run.dungeons}. */
    public ScoundrelRules withDungeons(int dungeons) {
        return with(DUNGEONS, dungeons);
    }

    /** Returns {@code deck.shuffle}: whether the deck is shuffled. */
    public boolean shuffle() {
        return toRules().flag(SHUFFLE);
    }

    /** Changes {@code deck.shuffle}. */
    public ScoundrelRules withShuffle(boolean shuffle) {
        return with(SHUFFLE, shuffle);
    }

    /** Returns {@code score.count-room}: whether a loss also subtracts the monsters left in the room. */
    public boolean scoreCountsRoom() {
        return toRules().flag(COUNT_ROOM);
    }

    /** Changes {@code score.count-room}. */
    public ScoundrelRules withScoreCountsRoom(boolean scoreCountsRoom) {
        return with(COUNT_ROOM, scoreCountsRoom);
    }

    /** Deals exactly these cards, top first, for tests and tutorials. Strategies still cannot see the order. */
    public ScoundrelRules withStackedDeck(List<Card> cards) {
        return withCards(cards).with(ADD, List.of()).with(REMOVE, List.of()).withShuffle(false);
    }

    private static RuleGroup keys() {
        RuleType card =
                RuleType.parsed("a card such as 10S", text -> Card.parse(text).toString());
        RuleGroup cardKeys = EffectKeys.addToCard(new RuleGroup())
                .key("value", RuleType.integer(0, Card.HIGHEST_VALUE), 0, "its value, or 0 for the printed one");
        return EffectKeys.addToGame(new RuleGroup()
                .key(HP, RuleType.integer(1, 1000), 20, "HP at the start, and the maximum")
                .key(MAX_HP, RuleType.integer(0, 1000), 0, "the maximum HP, if it is above player.hp")
                .key(
                        DURABILITY,
                        RuleType.choice(Durability.class),
                        Durability.WEAKER,
                        "which monsters a weapon can fight, compared with its last kill")
                .key(WEAPON_OPTIONAL, RuleType.flag(), false, "may fight bare-handed while the weapon could be used")
                .key(
                        FLEE_ORDER,
                        RuleType.choice(FleeOrder.class),
                        FleeOrder.SHUFFLED,
                        "the order in which a fled room goes under the deck")
                .key(
                        FLEE_ALLOWED,
                        RuleType.choice(FleeAllowed.class),
                        FleeAllowed.NOT_TWICE,
                        "when a full, untouched room may be fled")
                .key(POTIONS_PER_ROOM, RuleType.integer(0, 6), 1, "potions that heal in one room; any more are wasted")
                .key(ROOM_SIZE, RuleType.integer(3, 6), 4, "cards in a room, of which all but one are played")
                .key(
                        CARDS,
                        RuleType.list(card, 1, MOST_CARDS),
                        standardDeck(),
                        "the deck, top first: clubs and spades are monsters, diamonds weapons and hearts potions")
                .key(SHUFFLE, RuleType.flag(), true, "false deals deck.cards as given")
                .key(ADD, RuleType.list(card, 0, MOST_CARDS), List.of(), "cards to add to deck.cards")
                .key(
                        REMOVE,
                        RuleType.list(card, 0, MOST_CARDS),
                        List.of(),
                        "cards to take out of deck.cards, one copy each")
                .key(COUNT_ROOM, RuleType.flag(), false, "a loss also subtracts the monsters left in the room")
                .key(
                        DUNGEONS,
                        RuleType.integer(1, 20),
                        1,
                        "times that the deck must be cleared, with all else carried over")
                .table("cards", cardKeys, "what is written on a card, such as JD or joker"));
    }

    // Similar cards are adjacent, so adding or removing one card changes a seed's deal only a little.
    private static List<Card> standardDeck() {
        List<Card> cards = new ArrayList<>();
        for (int value = 2; value <= 14; value++) {
            cards.add(new Card(value, Suit.CLUBS));
            cards.add(new Card(value, Suit.SPADES));
        }
        for (Suit suit : List.of(Suit.DIAMONDS, Suit.HEARTS)) {
            for (int value = 2; value <= 10; value++) {
                cards.add(new Card(value, suit));
            }
        }
        return cards;
    }
}
