package io.dungeonsim.ashardalon.internal.content;

import static io.dungeonsim.rules.RuleType.choice;
import static io.dungeonsim.rules.RuleType.flag;
import static io.dungeonsim.rules.RuleType.integer;
import static io.dungeonsim.rules.RuleType.list;
import static io.dungeonsim.rules.RuleType.text;
import static io.dungeonsim.rules.RuleType.tree;
import static io.dungeonsim.rules.RuleType.word;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Revision;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.EarlierRevision;
import io.dungeonsim.rules.RuleGroup;
import io.dungeonsim.rules.RuleSchema;
import io.dungeonsim.rules.RuleType;
import java.util.List;

/** Every rule key, with the built-in cards as defaults. Loading this class reads them. */
public final class Schema {
    /** The tables of content, in the order in which their cards answer a trigger. */
    public static final List<String> TABLES = List.of(
            "heroes",
            "tokens",
            "encounters",
            "powers",
            "treasures",
            "monsters",
            "villains",
            "villagers",
            "objects",
            "boons",
            "chambers",
            "adventures",
            "treasure-tokens",
            "doors",
            "tiles");

    public static final int MOST = 999;

    private static final List<String> FILES =
            List.of("heroes", "powers", "treasures", "encounters", "monsters", "tiles", "chambers", "adventures");
    private static final int DECISION_LIMIT = 100_000;
    private static final RuleType AMOUNT = integer(0, MOST);
    private static final RuleType BONUS = integer(-99, 99);
    private static final RuleType COPIES = integer(0, 99);
    private static final RuleType DIE = integer(1, Dice.FACES);
    private static final RuleType EFFECT = tree("an effect");
    private static final RuleType HERO = RuleType.parsed("a hero", Schema::hero);
    private static final RuleType IDS = list(word(), 0, 200);

    public static final RuleSchema SCHEMA = build();

    private Schema() {}

    private static String hero(String name) {
        return Spelling.same(name, "haskan") ? "heskan" : Spelling.fold(name);
    }

    private static RuleSchema build() {
        RuleSchema.Builder schema = RuleSchema.builder(adventureTables(cardTables(script(switches()))))
                .revision(Revision.LATEST)
                .earlier(
                        1,
                        new EarlierRevision().without("tokens.out-of-the-pit").with(() -> resource("revision-1")))
                .decisionLimit(DECISION_LIMIT)
                .preset(
                        "official",
                        "the printed game where it differs from the defaults",
                        "encounter.on-black-tile=true",
                        "villain-phase.order=encounter-first",
                        "movement.diagonal-across-tiles=true",
                        "line-of-sight=path",
                        "monsters.discard=own-first",
                        "hazards.repeat=false")
                .preset("easy", "three healing surges", "party.surges=3")
                .preset("hard", "one healing surge", "party.surges=1");
        FILES.forEach(file -> schema.content(resource(file)));
        return schema.build();
    }

    private static Node resource(String file) {
        return Node.read(Schema.class.getResourceAsStream(file + ".yaml"), "built-in " + file + ".yaml");
    }

    private static RuleGroup switches() {
        return new RuleGroup()
                .key(
                        "adventure",
                        word(),
                        "2",
                        "1 to 13, or an id under adventures; none is the printed text, and 7, 8 and 10 to 13 are reconstructed")
                .key(
                        "party.heroes",
                        list(HERO, 0, CompiledRules.SEATS),
                        List.of(),
                        "the heroes in turn order; if empty, the first two, or the first alone in a solo adventure")
                .key("party.first", HERO, "first", "who plays first: a hero, first (as listed) or random")
                .key("party.surges", AMOUNT, 2, "healing surges in each dungeon")
                .key("party.starting-items", integer(0, 10), 1, "treasure cards dealt to each hero")
                .key(
                        "encounter.on-black-tile",
                        flag(),
                        false,
                        "whether any black tile that a hero lays brings an encounter, not only one beyond a Long Hallway")
                .key(
                        "villain-phase.order",
                        choice("encounter-last", "encounter-first"),
                        "encounter-last",
                        "villains, monsters, traps, encounter; or encounter, villains, then cards in the order drawn")
                .key(
                        "movement.diagonal-across-tiles",
                        flag(),
                        false,
                        "whether a step onto another tile may be diagonal")
                .key(
                        "line-of-sight",
                        choice("traced", "path"),
                        "traced",
                        "traced: a hero's attack on one distant target needs a clear line; path: range alone counts")
                .key("monsters.discard", choice("any", "own-first"), "any", "which matching card a kill removes")
                .key("hazards.repeat", flag(), true, "whether a hazard attacks again in its controller's Villain Phase")
                .key("explore.from", choice("edge-square", "tile"), "edge-square", "where a hero must stand to explore")
                .key("experience.cancel-cost", AMOUNT, 5, "points that cancel an encounter")
                .key("experience.level-cost", AMOUNT, 5, "points that buy level 2 after a natural 20")
                .key("critical.damage", AMOUNT, 1, "extra damage of a level 2 hero's natural 20")
                .key("poison.damage", AMOUNT, 1, "damage as a Poisoned hero's phase begins")
                .key("poison.recovery", DIE, 10, "the roll that ends Poisoned")
                .key("treasure.per-turn", integer(0, 99), 1, "the most kills in a turn that earn treasure")
                .key("shop.size", integer(0, 30), 3, "treasure cards on sale between the dungeons of a campaign");
    }

    private static RuleGroup script(RuleGroup keys) {
        return keys.key("script.dice", list(DIE, 0, 1000), List.of(), "the first rolls of the die")
                .key(
                        "script.cards",
                        IDS,
                        List.of(),
                        "cards, tiles and tokens stacked on top of their decks, first on top; starting items are dealt from them");
    }

    private static RuleGroup card() {
        return new RuleGroup()
                .key("name", text(), "", "its name; if empty, made from its id")
                .key("text", text(), "", "what it does, for players; $attack and $NAME stand for its numbers")
                .key("unconfirmed", text(), "", "which of its values are not confirmed from the printed game");
    }

    private static RuleGroup abilities(RuleGroup keys, String effect) {
        return lasting(keys.key("effect", EFFECT, "", effect));
    }

    private static RuleGroup lasting(RuleGroup keys) {
        return keys.key("triggers", tree("a list of triggers"), "", "what it answers while in play")
                .key("modifiers", tree("a list of modifiers"), "", "the numbers that it changes while in play")
                .key("values", tree("names with whole numbers"), "", "numbers that its effects call $NAME");
    }

    private static RuleGroup attack(RuleGroup keys) {
        return keys.key("bonus", BONUS, 0, "attack bonus")
                .key("damage", AMOUNT, 0, "damage on a hit")
                .key("miss", AMOUNT, 0, "damage on a miss");
    }

    private static RuleGroup usable(RuleGroup keys) {
        return keys.key("use", choice(Card.Cost.class), "none", "what using it in the Hero Phase costs")
                .key("by", text(), "", "the heroes who may use it, if not only its holder")
                .key("if", tree("a condition"), "", "when it may be used; if empty, when its first effect can happen")
                .key("after", choice(Card.After.class), "stays", "what using it does to it")
                .key("action", EFFECT, "", "what using it does");
    }

    private static RuleGroup figure(RuleGroup keys) {
        RuleGroup attack = attack(new RuleGroup())
                .key("on-hit", EFFECT, "", "what else a hit does")
                .key("on-miss", EFFECT, "", "what else a miss does");
        return abilities(
                keys.required("ac", integer(0, 99), "armor class")
                        .required("hp", integer(1, MOST), "hit points")
                        .key("size", integer(1, 3), 1, "the side of its base in squares")
                        .key("tags", list(word(), 0, 16), List.of(), "the groups that it belongs to")
                        .table("attacks", attack, "its attacks, by name")
                        .key("tactics", tree("a list of effects"), "", "the first whose if holds is carried out"),
                "what happens as it arrives");
    }

    private static RuleGroup cardTables(RuleGroup keys) {
        RuleGroup hero = card().required("ac", integer(0, 99), "armor class")
                .required("hp", integer(1, MOST), "hit points")
                .required("speed", integer(0, 30), "squares in a move")
                .required("surge", integer(1, MOST), "hit points that a surge gives")
                .key("level-2.ac", integer(0, 99), 1, "armor class gained at level 2")
                .key("level-2.hp", AMOUNT, 2, "hit points gained at level 2")
                .key("level-2.surge", AMOUNT, 1, "surge value gained at level 2")
                .key("powers", IDS, "random", "the starting hand, to which the fixed power is added; or random");
        RuleGroup power = card().required("hero", HERO, "whose it is")
                .required("type", choice("at-will", "daily", "utility"), "its type")
                .key("fixed", flag(), false, "whether its hero always has it")
                .key("copies", integer(0, 1), 1, "0 takes it out of the game");
        RuleGroup treasure = card().key("copies", COPIES, 1, "cards in the deck")
                .required("price", integer(0, 100_000), "its price in gold");
        RuleGroup encounter = card().required(
                        "type", choice("curse", "environment", "event", "event-attack", "hazard", "trap"), "its type")
                .key("copies", COPIES, 1, "cards in the deck")
                .key(
                        "set-aside",
                        flag(),
                        false,
                        "whether it stays out until an effect adds it, and cannot be cancelled")
                .key("disable", integer(0, 99), 0, "the roll that disables it; 0 if none does");
        RuleGroup monster = card().key("copies", COPIES, 3, "cards in the deck")
                .required("xp", integer(0, 99), "experience points")
                .key("figures", integer(1, 9), 1, "figures that one card brings");
        RuleGroup villain = card().key("copies", integer(0, 1), 1, "0 for a second side, or to take it out of the game")
                .required("level", integer(0, 99), "its level, which is its worth in experience")
                .key("second-side", text(), "", "the villain that it becomes when it acts at 0 hit points");
        RuleGroup token = card().key("size", integer(1, 2), 1, "its side in squares")
                .key("portable", flag(), false, "whether a hero can pick it up")
                .key("explores", flag(), false, "whether its holder may explore from its tile");
        return keys.table("heroes", lasting(hero), "the heroes")
                .table("powers", lasting(usable(attack(power))), "the power cards")
                .table("treasures", lasting(usable(attack(treasure))), "the treasure deck")
                .table(
                        "encounters",
                        abilities(
                                usable(attack(encounter)), "what it does when drawn; a trap, each time that it fires"),
                        "the encounter deck")
                .table("monsters", figure(monster), "the monster deck")
                .table("villains", figure(villain), "the villains")
                .table(
                        "tokens",
                        abilities(usable(attack(token)), "what picking it up does"),
                        "tokens that cards set on the map or on heroes");
    }

    private static RuleGroup adventureTables(RuleGroup keys) {
        RuleGroup tile = card().key("copies", integer(0, Board.MAX_TILES), 1, "tiles in the box")
                .required(
                        "rows",
                        list(text(), 4, 4),
                        "its squares, triangle at the bottom: # wall, . floor, S scorch mark, D door, = stairs, L ladder, K desk")
                .required("triangle", choice(AshardalonView.Triangle.class), "its colour; none for a start tile")
                .key("stack", word(), "dungeon", "dungeon, none (set aside), or a family of chamber tiles")
                .key("leads-to", text(), "", "the family of chamber tiles that it is the entrance to")
                .key("hallway", flag(), false, "whether another tile is laid at its far end")
                .key("large", flag(), false, "whether more chamber tiles are laid on its edges");
        RuleGroup villager = card().required("acts-on", text(), "the faces of the die on which it acts, such as 1-5");
        RuleGroup treasureToken = card().key("copies", COPIES, 1, "tokens in the pile")
                .required("gold", integer(0, 100_000), "its worth")
                .key("effect", EFFECT, "", "what drawing it does");
        RuleGroup door = card().required("copies", COPIES, "tokens in the pile")
                .key("lock", integer(0, Dice.FACES), 0, "the roll that unlocks it; 0 if it is not locked")
                .key("effect", EFFECT, "", "what turning it over does");
        RuleGroup chamber = card().key("copies", integer(0, 1), 1, "0 takes it out of the game")
                .required("goals", tree("a list of goals"), "what wins it, in order");
        RuleGroup adventure = card().key("number", AMOUNT, 0, "a number that also selects it")
                .key(
                        "source",
                        choice("own", "reported", "reconstructed"),
                        "own",
                        "reported: pieced together from accounts of play; reconstructed: largely guessed")
                .key("solo", flag(), false, "whether the default party is one hero")
                .key("start", word(), "start-tile", "the start tile")
                .key("doors", flag(), false, "whether door symbols get door tokens")
                .key("chambers", IDS, List.of(), "the chamber deck; if empty, every chamber card")
                .key("reserved", IDS, List.of(), "villains that a random draw never brings")
                .key(
                        "campaign.enabled",
                        flag(),
                        false,
                        "whether it is one dungeon for each chamber card, with gold and a shop")
                .key("campaign.losses", integer(0, 99), 0, "dungeons that may be lost, each for one surge")
                .key("campaign.final", text(), "", "the chamber card that ends it; if empty, the last")
                .required("goals", tree("a list of goals"), "what wins a dungeon, in order");
        return keys.table("tiles", tile, "the dungeon tiles")
                .table("doors", door, "the door tokens")
                .table("treasure-tokens", treasureToken, "the treasure tokens")
                .table("villagers", figure(villager), "the villagers")
                .table("objects", figure(card()), "things that heroes can destroy")
                .table(
                        "boons",
                        lasting(card().key("copies", integer(0, 1), 1, "0 takes it out of the game")),
                        "rewards of a campaign")
                .table("chambers", abilities(attack(chamber), "how it fills the chamber"), "the chamber cards")
                .table("adventures", abilities(attack(adventure), "the set-up of each dungeon"), "the adventures");
    }
}
