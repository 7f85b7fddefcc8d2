package io.dungeonsim.scoundrel.internal.scripted;

import io.dungeonsim.effect.Program;
import io.dungeonsim.effect.ProgramBuilder;
import io.dungeonsim.effect.Script;
import io.dungeonsim.effect.Usage;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.CardFace;
import io.dungeonsim.scoundrel.CardFace.Role;
import io.dungeonsim.scoundrel.ScoundrelRules;
import io.dungeonsim.scoundrel.Suit;
import io.dungeonsim.scoundrel.internal.state.Cards;
import io.dungeonsim.scoundrel.internal.state.CompiledRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The rules with their cards and effects compiled. All states of a game share it. */
public final class ScriptedRules {
    /** A search that deals this often with no decision has met effects that never end. */
    public static final int MOST_DEALS_IN_A_ROW = 100_000;

    /** The rules' numbers and switches, without a deck. */
    public final CompiledRules switches;

    public final int dungeons;
    public final Program<ScriptedState> program;
    /** All that the effects may do. */
    public final Usage usage;

    final int[] deck;
    /** The number of house rules, whose scripts come before the cards'. */
    final int houseRules;

    final int counters;
    /** The sum of the values of the deck's monsters. */
    public final int deckThreat;

    /** The moments that have a trigger, as a set. */
    final int moments;
    /** The moments that have a trigger on a card, as a set. */
    final int cardMoments;
    /** Whether the room can hold one card twice. */
    final boolean repeatsCards;

    /** For each card, the verb of the move that plays it without the weapon. */
    final int[] verbs = new int[Codes.CARDS];

    final int[] values = new int[Codes.CARDS];
    /** For each card, its value if it is a monster. */
    final int[] threats = new int[Codes.CARDS];

    final @Nullable Script[] scripts = new Script[Codes.CARDS];

    private final List<Card> written = new ArrayList<>();
    private final Set<Card> named = new LinkedHashSet<>();
    private final boolean changesCards;
    private float @Nullable [] learnt;

    /**
     * Compiles rules.
     *
     * @throws BadInputException at a mistake in their cards or effects
     */
    public ScriptedRules(ScoundrelRules typed) {
        Rules rules = typed.toRules();
        List<Card> cards = typed.deck();
        switches = new CompiledRules(typed, List.of());
        dungeons = typed.dungeons();
        List<Node> entries = new ArrayList<>();
        for (String id : rules.ids("cards")) {
            Node entry = rules.node("cards." + id);
            Card card = entry.holding(id).as(ScriptedRules::cardOfEntry);
            if (written.contains(card)) {
                throw entry.error("this is a second entry for " + card);
            }
            written.add(card);
            entries.add(entry);
        }
        ProgramBuilder<ScriptedState> builder =
                new ProgramBuilder<>(ScoundrelWords.of(rules.node("counters").keys(), written, named::add), rules);
        for (int i = 0; i < entries.size(); i++) {
            int code = Codes.of(written.get(i));
            scripts[code] = builder.card(written.get(i).toString(), entries.get(i));
            values[code] = entries.get(i).get("value").integer(0, Card.HIGHEST_VALUE);
        }
        program = builder.build();
        usage = program.usage();
        fillTables();
        deck = cards.stream().mapToInt(Codes::of).toArray();
        deckThreat = Arrays.stream(deck).map(card -> threats[card]).sum();
        moments = momentsOf(program.scripts());
        houseRules = program.houseRules().size();
        counters = program.counters().size();
        cardMoments = momentsOf(
                program.scripts().subList(houseRules, program.scripts().size()));
        repeatsCards = new HashSet<>(cards).size() < cards.size() || dungeons > 1 || madeCardsCanBePlayed();
        changesCards = dungeons > 1
                || !program.scripts().isEmpty()
                || !program.counters().isEmpty()
                || cards.stream().anyMatch(card -> card.value() < Cards.LOWEST || card.value() > Cards.HIGHEST);
    }

    /** Returns whether these rules need more than a packed position can hold. */
    public boolean changesCards() {
        return changesCards;
    }

    /** Returns whether effects can bring in cards that are not in the deck. */
    public boolean makesCards() {
        return usesVerb("spawn", "shuffle-in") || usage.writes().contains("weapon");
    }

    // A made weapon is already held, so it can be played only after it has been put away.
    private boolean madeCardsCanBePlayed() {
        return makesCards() && usesVerb("spawn", "shuffle-in", "keep", "bury");
    }

    private boolean usesVerb(String... anyOf) {
        return Arrays.stream(anyOf).anyMatch(usage.verbs()::contains);
    }

    /** Returns the cards that have an entry in the rules. */
    public List<Card> writtenCards() {
        return List.copyOf(written);
    }

    /** Returns every card that effects can bring in. One with a computed value can be any of its suit. */
    public Set<Card> madeCards() {
        Set<Card> made = new LinkedHashSet<>(named);
        for (int value = 1; value <= Card.HIGHEST_VALUE && usage.writes().contains("weapon"); value++) {
            made.add(new Card(value, Suit.DIAMONDS));
        }
        return made;
    }

    /** Returns what the strategies learn about these rules before they play. All threads share the first result. */
    public synchronized float[] learnt(Supplier<float[]> learning) {
        if (learnt == null) {
            learnt = learning.get();
        }
        return learnt;
    }

    public int deckSize() {
        return deck.length;
    }

    /** Returns a card's code in the deck that each dungeon starts with. */
    public int deckCard(int index) {
        return deck[index];
    }

    /** Returns what is written on the card with a code. */
    public @Nullable Script script(int card) {
        return scripts[card];
    }

    /** Returns the value that the card with a code has until an effect changes it. */
    public int value(int card) {
        return values[card];
    }

    public Role role(int card) {
        return switch (verbs[card]) {
            case Codes.BAREHAND -> Role.MONSTER;
            case Codes.EQUIP -> Role.WEAPON;
            case Codes.DRINK -> Role.POTION;
            default -> Role.SPECIAL;
        };
    }

    /** Returns a card as it is dealt. */
    public CardFace face(Card card) {
        return face(Codes.of(card), values[Codes.of(card)]);
    }

    CardFace face(int card, int value) {
        Script script = scripts[card];
        return new CardFace(
                Codes.card(card),
                role(card),
                value,
                script == null || script.name().equals(script.id()) ? "" : script.name(),
                script == null ? "" : script.text());
    }

    private static Card cardOfEntry(String id) {
        if (id.matches("[a-z-]{4,}") && !id.startsWith("jok")) {
            throw new BadInputException(Spelling.quote(id)
                    + " is not a card; write on one such as JD or joker, as in joker: {name: " + id + "}");
        }
        return Card.parse(id);
    }

    private void fillTables() {
        for (int code = 0; code < Codes.CARDS; code++) {
            if (Codes.isCard(code)) {
                Card card = Codes.card(code);
                Script script = scripts[code];
                boolean special = card.isJoker() || (script != null && script.hasEffect());
                verbs[code] = special
                        ? Codes.USE
                        : card.isMonster() ? Codes.BAREHAND : card.isWeapon() ? Codes.EQUIP : Codes.DRINK;
                values[code] = values[code] == 0 ? card.value() : values[code];
                threats[code] = verbs[code] == Codes.BAREHAND ? values[code] : 0;
            }
        }
    }

    private static int momentsOf(List<Script> scripts) {
        int heard = 0;
        for (Script script : scripts) {
            for (int moment = 0; moment < Moment.COUNT; moment++) {
                heard |= script.listens(moment) ? 1 << moment : 0;
            }
        }
        return heard;
    }
}
