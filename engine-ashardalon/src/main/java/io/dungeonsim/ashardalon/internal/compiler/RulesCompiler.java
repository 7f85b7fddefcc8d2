package io.dungeonsim.ashardalon.internal.compiler;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.cards.Adventure;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.PartyMember;
import io.dungeonsim.ashardalon.internal.cards.Revision;
import io.dungeonsim.ashardalon.internal.cards.Settings;
import io.dungeonsim.ashardalon.internal.content.Schema;
import io.dungeonsim.ashardalon.internal.state.Abilities;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Checks a set of rules and compiles it to a {@link CompiledRules}. */
public final class RulesCompiler {
    private static final int MOST_PIECES = 5000;

    private final Rules rules;
    private final CardCatalog catalog = new CardCatalog();
    private final List<Node> entries = new ArrayList<>();

    private RulesCompiler(Rules rules) {
        this.rules = rules;
    }

    /** The compiled rules, and a warning for each field in them that has no effect. */
    public record Result(CompiledRules compiled, List<String> warnings) {}

    public static Result compile(Rules rules) {
        return new RulesCompiler(rules).compile();
    }

    private Result compile() {
        // An entrance may name a family of tiles before the first tile of that family is read.
        Node tiles = rules.node("tiles");
        new TreeSet<>(tiles.keys()).forEach(id -> CardReader.deckOfTile(catalog, tiles.get(id)));
        Schema.TABLES.forEach(this::readTable);
        catalog.cards.values().forEach(this::checkLinks);
        // The adventure and the party decide which cards get pieces. They are read again to hold the numbered cards.
        Card chosen = adventure().card();
        numberPieces(chosen, seats(chosen));
        Adventure adventure = adventure();
        List<PartyMember> seats = seats(adventure.card());
        Node reserved = entry(chosen).get("reserved");
        reserved.items().forEach(name -> catalog.reserved.add(catalog.card(name, CardKind.VILLAIN)));
        List<Card> cards = List.copyOf(catalog.cards.values());
        AbilityCompiler abilities = new AbilityCompiler(catalog);
        List<String> warnings = new ArrayList<>();
        for (Card card : cards) {
            Optional<Node> builtIn = builtIn(card);
            Abilities own = abilities.compile(card, entry(card), builtIn);
            warnings.addAll(IgnoredFields.of(card, own.attacks(), entry(card), builtIn));
        }
        catalog.playedChambers.warning(adventure, entry(chosen)).ifPresent(warnings::add);
        List<Integer> dice = rules.node("script.dice").items().stream()
                .map(die -> die.integer(1, Dice.FACES))
                .collect(toUnmodifiableList());
        CompiledRules.Opening opening = new CompiledRules.Opening(firstSeat(seats), dice, stacked());
        CompiledRules compiled =
                new CompiledRules(settings(), adventure, seats, opening, cards, catalog.decks, abilities.finish());
        if (compiled.tileCapacity > Board.MAX_TILES) {
            throw rules.node("tiles")
                    .error("the box has " + (compiled.tileCapacity - 1) + " tiles; the limit is "
                            + (Board.MAX_TILES - 1));
        }
        return new Result(compiled, List.copyOf(warnings));
    }

    // Cards are numbered by id, so that the order in which files add them changes no game.
    private void readTable(String table) {
        Node node = rules.node(table);
        for (String id : new TreeSet<>(rules.ids(table))) {
            Card taken = catalog.cards.get(id);
            if (taken != null) {
                throw node.get(id).error("this id is also that of " + taken.key() + "; each card needs its own");
            }
            catalog.cards.put(id, CardReader.read(catalog, table, id, node.get(id)));
            entries.add(node.get(id));
        }
    }

    private void checkLinks(Card card) {
        Node entry = entry(card);
        if (card.isPower()) {
            catalog.card(entry.get("hero"), CardKind.HERO);
        }
        if (card.hasSecondSide()) {
            catalog.card(
                    entry.get("second-side"),
                    "other villain",
                    other -> other.kind() == card.kind() && other.index() != card.index());
        }
        if (card.kind() == CardKind.ADVENTURE) {
            // Every adventure is checked, not only the one chosen.
            readAdventure(card);
        }
    }

    private Node entry(Card card) {
        return entries.get(card.index());
    }

    /** Returns the entry that a card has in the built-in rules of this revision, if it has one. */
    private Optional<Node> builtIn(Card card) {
        return rules.schema()
                .defaults(rules.revision())
                .node(card.key().substring(0, card.key().indexOf('.')))
                .find(card.id());
    }

    private Adventure adventure() {
        Node chosen = rules.node("adventure");
        List<Card> adventures = catalog.where(card -> card.kind() == CardKind.ADVENTURE);
        List<Card> matches = adventures.stream()
                .filter(card -> chosen.word().equals(card.id())
                        || letters(chosen.word()).equals(letters(card.name()))
                        || (!chosen.word().equals("0")
                                && chosen.word()
                                        .equals(entry(card).get("number").text())))
                .collect(toUnmodifiableList());
        if (matches.size() > 1) {
            throw chosen.error(
                    "both " + matches.get(0).id() + " and " + matches.get(1).id() + " go by this; give an id");
        }
        if (matches.isEmpty() && chosen.word().matches("-?[0-9]+")) {
            throw chosen.error("no adventure has the number " + chosen.word() + "; the box has 1 to 13");
        }
        Card card = matches.isEmpty() ? catalog.card(chosen, CardKind.ADVENTURE) : matches.get(0);
        Adventure adventure = readAdventure(card);
        if (adventure.start().copies() == 0) {
            throw entry(adventure.start()).get("copies").error("the adventure starts on this tile");
        }
        return adventure;
    }

    private static String letters(String name) {
        return Spelling.fold(name).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private Adventure readAdventure(Card card) {
        Node entry = entry(card);
        List<Card> listed = entry.get("chambers").items().stream()
                .map(name -> catalog.card(name, CardKind.CHAMBER))
                .collect(toUnmodifiableList());
        List<Card> chambers = catalog.where(chamber -> chamber.kind() == CardKind.CHAMBER
                && chamber.copies() > 0
                && (listed.isEmpty() || listed.contains(chamber)));
        Node campaign = entry.get("campaign");
        return new Adventure(
                card,
                catalog.card(entry.get("start"), "start tile", Card::isStartTile),
                entry.get("doors").flag(),
                chambers,
                campaign.get("enabled").flag(),
                campaign.get("losses").integer(0, Schema.MOST),
                campaign.get("final").isEmpty() ? null : catalog.card(campaign.get("final"), CardKind.CHAMBER));
    }

    private List<PartyMember> seats(Card adventure) {
        Node party = rules.node("party.heroes");
        List<Node> names = party.isEmpty()
                ? rules.ids("heroes").stream()
                        .limit(entry(adventure).get("solo").flag() ? 1 : 2)
                        .map(party::holding)
                        .collect(toUnmodifiableList())
                : party.items();
        if (names.isEmpty()) {
            throw party.error("there are no heroes");
        }
        List<PartyMember> seats = new ArrayList<>();
        Set<Card> taken = new HashSet<>();
        for (Node name : names) {
            Card hero = catalog.card(name, CardKind.HERO);
            if (!taken.add(hero)) {
                throw party.error(hero.id() + " is listed twice");
            }
            seats.add(seat(hero, taken));
        }
        Card start = readAdventure(adventure).start();
        int room = start.tile().layouts().stream()
                .limit(start.isDoubleTile() ? 2 : 1)
                .mapToInt(layout -> Integer.bitCount(layout.floor()))
                .sum();
        if (room < seats.size()) {
            throw party.error("the start tile has room for only " + room);
        }
        return seats;
    }

    private PartyMember seat(Card hero, Set<Card> taken) {
        Node hand = entry(hero).get("powers");
        boolean random = hand.items().size() == 1 && hand.items().get(0).word().equals("random");
        Set<Card> powers = new LinkedHashSet<>(catalog.where(card -> card.use().fixed() && card.belongsTo(hero)));
        if (!random) {
            hand.items().forEach(name -> powers.add(catalog.card(name, "power", Card::isPower)));
        }
        for (Card power : powers) {
            if (!taken.add(power)) {
                throw hand.error("another hero already has " + power.id());
            }
        }
        return new PartyMember(
                hero, powers.stream().filter(power -> power.copies() > 0).collect(toUnmodifiableList()), random);
    }

    /** Gives pieces only to the cards that can be in this game, which keeps a state small. */
    private void numberPieces(Card adventure, List<PartyMember> seats) {
        int next = 0;
        for (Card card : List.copyOf(catalog.cards.values())) {
            boolean absent = (card.kind() == CardKind.ADVENTURE && !card.equals(adventure))
                    || ((card.kind() == CardKind.HERO || card.isPower())
                            && seats.stream()
                                    .noneMatch(seat -> seat.hero().equals(card)
                                            || card.belongsTo(seat.hero())
                                            || seat.powers().contains(card)));
            int copies = absent ? 0 : card.copies();
            catalog.cards.put(card.id(), card.withPieces(next, copies));
            next += copies;
            if (next > MOST_PIECES) {
                throw entry(card).error("the box is limited to " + MOST_PIECES + " cards, tiles and tokens");
            }
        }
    }

    private int firstSeat(List<PartyMember> seats) {
        List<String> choices = new ArrayList<>(List.of("random", "first"));
        seats.forEach(seat -> choices.add(seat.hero().id()));
        int index = choices.indexOf(rules.node("party.first").choice(choices));
        return index == 0 ? -1 : Math.max(0, index - 2);
    }

    private List<Card> stacked() {
        List<Card> stacked = new ArrayList<>();
        for (Node name : rules.node("script.cards").items()) {
            Card card = catalog.card(name, "card or tile of a deck", PieceVerbs::canBeDrawn);
            stacked.add(card);
            if (Collections.frequency(stacked, card) > card.copies()) {
                throw name.error("the box has only " + card.copies() + " of " + card.id());
            }
        }
        return List.copyOf(stacked);
    }

    private Settings settings() {
        return new Settings(
                new Revision(rules.revision()),
                rules.flag("encounter.on-black-tile"),
                rules.text("villain-phase.order").equals("encounter-first"),
                rules.flag("movement.diagonal-across-tiles"),
                rules.text("line-of-sight").equals("traced"),
                rules.text("monsters.discard").equals("any"),
                rules.flag("hazards.repeat"),
                rules.text("explore.from").equals("tile"),
                rules.integer("party.surges"),
                rules.integer("experience.cancel-cost"),
                rules.integer("experience.level-cost"),
                rules.integer("critical.damage"),
                rules.integer("poison.damage"),
                rules.integer("poison.recovery"),
                rules.integer("party.starting-items"),
                rules.integer("treasure.per-turn"),
                rules.integer("shop.size"));
    }
}
