package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.DungeonCardsRules.ShieldMode;
import io.dungeonsim.effect.EffectKeys;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.RuleType;
import io.dungeonsim.rules.Rules;
import java.util.Arrays;
import java.util.List;

/** Declares every rule key and preset. */
public final class RuleKeys {
    public static final String HP = "player.hp";
    public static final String ATTACK = "player.attack";
    public static final String SHIELD_MODE = "shield.mode";
    public static final String FLOOR_STEPS = "floor.steps";
    public static final String EXIT_WINDOW = "floor.exit-window";
    public static final String GOAL_FLOOR = "goal.floor";
    public static final String GOAL_STOP = "goal.stop";
    public static final String CARDS = "cards";
    public static final String SCRIPT = "script.spawns";
    public static final String EXPANDED = "expanded";

    static final String CHARGES = "charges";
    static final String FROM_FLOOR = "from-floor";
    static final String TO_FLOOR = "to-floor";
    static final String IMMUNE = "immune";

    private static final List<String> SCRIPT_KEYS = List.of("name", "text", "values", "effect", "triggers");
    private static final int MOST = 1000;
    private static final RuleSchema SCHEMA = RuleSchema.builder(EffectKeys.addToGame(keys()))
            .revision(2)
            .content(resource("cards.yaml"))
            .preset(
                    EXPANDED,
                    "adds skeleton, ghost, mimic, dragon, fireball, teleport, poison, chest, spike trap, curse and pit",
                    () -> resource("expanded.yaml"))
            .build();

    private RuleKeys() {}

    public static RuleSchema schema() {
        return SCHEMA;
    }

    public static String card(String id, String field) {
        return CARDS + "." + id + "." + field;
    }

    /** Returns whether a card's entry has a name, text or effects to compile. */
    static boolean isWritten(Node card) {
        return SCRIPT_KEYS.stream().anyMatch(key -> !card.get(key).isEmpty());
    }

    static boolean writesEffects(Rules rules) {
        return !rules.node("counters").isEmpty()
                || !rules.ids("house-rules").isEmpty()
                || rules.ids(CARDS).stream()
                        .map(rules.node(CARDS)::get)
                        .anyMatch(card -> isWritten(card)
                                || !card.get(IMMUNE).isEmpty()
                                || card.get(CHARGES).integer(0, MOST) > 0);
    }

    private static RuleGroup keys() {
        return new RuleGroup()
                .key(HP, RuleType.integer(1, MOST), 10, "the hero's starting and greatest HP")
                .key(ATTACK, RuleType.integer(0, MOST), 1, "the hero's attack without a weapon")
                .key(
                        SHIELD_MODE,
                        RuleType.choice(ShieldMode.class),
                        ShieldMode.HEAL,
                        "whether a shield heals, or absorbs damage before HP does")
                .key(FLOOR_STEPS, RuleType.integer(1, MOST), 15, "the length of a floor, in steps")
                .key(
                        EXIT_WINDOW,
                        RuleType.integer(0, MOST),
                        5,
                        "the exit appears this many steps before the floor's end")
                .key(GOAL_FLOOR, RuleType.integer(2, MOST), 5, "reaching this floor wins the game")
                .key(GOAL_STOP, RuleType.flag(), false, "whether play ends on the goal floor")
                .table(CARDS, EffectKeys.addToCard(cardKeys()), "the cards that are dealt; a new id adds one")
                .key(
                        SCRIPT,
                        RuleType.list(RuleType.parsed("a card such as 'goblin 4'", ScriptedCard::respell), 0, 10_000),
                        List.of(),
                        "the first cards dealt, for tests: the board in reading order, then each new card");
    }

    private static RuleGroup cardKeys() {
        String[] kinds = Arrays.stream(CardKind.values())
                .filter(kind -> kind != CardKind.EXIT)
                .map(CardKind::toString)
                .toArray(String[]::new);
        return new RuleGroup()
                .required("kind", RuleType.choice(kinds), "how it behaves")
                .required("weight", RuleType.integer(0, MOST), "how often it is dealt; 0 takes it out")
                .key("min", RuleType.integer(0, MOST), 0, "its least value on floor 1")
                .key("max", RuleType.integer(0, MOST), 0, "its greatest value on floor 1")
                .key("growth", RuleType.integer(0, 100 * MOST), 0, "the value gained each floor, in hundredths")
                .key(
                        "power",
                        RuleType.integer(0, MOST),
                        0,
                        "a mimic's bite, a dragon's breath, or the turns that poison or a curse lasts")
                .key(
                        CHARGES,
                        RuleType.integer(0, MOST),
                        0,
                        "the clashes that a weapon lasts, or a number for the card's effects to count with")
                .key(FROM_FLOOR, RuleType.integer(1, MOST), 1, "the first floor on which it is dealt")
                .key(TO_FLOOR, RuleType.integer(0, MOST), 0, "the last floor on which it is dealt; 0 is no limit")
                .key(
                        IMMUNE,
                        RuleType.list(RuleType.choice(Immunity.class), 0, Immunity.values().length),
                        List.of(),
                        "what cannot harm a monster");
    }

    static Node resource(String name) {
        return Node.read(RuleKeys.class.getResourceAsStream(name), name);
    }
}
