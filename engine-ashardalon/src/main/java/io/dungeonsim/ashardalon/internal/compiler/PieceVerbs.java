package io.dungeonsim.ashardalon.internal.compiler;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.combat.Treasure;
import io.dungeonsim.ashardalon.internal.effects.CardEffects;
import io.dungeonsim.ashardalon.internal.effects.ControlFlow;
import io.dungeonsim.ashardalon.internal.effects.DeckEffects;
import io.dungeonsim.ashardalon.internal.effects.Doors;
import io.dungeonsim.ashardalon.internal.effects.Landing;
import io.dungeonsim.ashardalon.internal.effects.Place;
import io.dungeonsim.ashardalon.internal.effects.TokenEffects;
import io.dungeonsim.ashardalon.internal.monsters.Spawn;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import io.dungeonsim.ashardalon.internal.state.Tokens;
import io.dungeonsim.ashardalon.internal.turn.Chambers;
import io.dungeonsim.ashardalon.internal.turn.Encounter;
import io.dungeonsim.ashardalon.internal.turn.Exploration;
import io.dungeonsim.input.Node;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compiles the verbs that act on tokens, tiles, decks and cards. */
final class PieceVerbs {
    private static final List<String> SIDES = List.of("north", "east", "south", "west");

    private final CardScope scope;
    private final CardCatalog catalog;

    PieceVerbs(CardScope scope) {
        this.scope = scope;
        catalog = scope.catalog();
    }

    void addTo(Map<String, Function<Node, Effect>> verbs) {
        verbs.put("token", this::token);
        verbs.put("spawn", node -> spawn(FigureVerbs.withKey(node, "at"), false));
        verbs.put("fill", this::fill);
        verbs.put("add-tile", node -> addTile(FigureVerbs.withKey(node, "at")));
        verbs.put("door", node -> new ControlFlow.With(scope.tiles(node), Doors.BAR, true));
        verbs.put("chamber", this::chamber);
        verbs.put("draw", PieceVerbs::draw);
        verbs.put("filter", this::filter);
        verbs.put("insert", node -> insert(FigureVerbs.withKey(node, "card")));
        verbs.put("cycle", node -> new DeckEffects.Cycle(catalog.decks.indexOf(node.choice(catalog.decks))));
        verbs.put("card", node -> node.choice(CardEffects.OwnCard.class));
        verbs.put("restore", this::restore);
        verbs.put(
                "gain",
                node -> new CardEffects.Gain(catalog.card(
                        node,
                        "boon, power or treasure",
                        card -> card.isPower() || card.kind() == CardKind.BOON || card.kind() == CardKind.TREASURE)));
    }

    private Effect chamber(Node node) {
        Card named = node.word().equals("top") ? null : catalog.card(node, CardKind.CHAMBER);
        catalog.playedChambers.add(scope.card(), named);
        return new Chambers.Play(named);
    }

    private static Effect draw(Node node) {
        return switch (node.choice(List.of("encounter", "treasure", "treasure-token"))) {
            case "encounter" -> Encounter.DRAW;
            case "treasure" -> Treasure.CARD;
            default -> Treasure.TOKEN;
        };
    }

    private Effect token(Node node) {
        if (node.find("remove").isPresent()) {
            node.allowOnly(List.of("remove", "count", "from"));
            Effect remove = new TokenEffects.Remove(
                    tokenKind(node.get("remove")), scope.number(node, "count", Tokens.MAX, 0, Tokens.MAX));
            return !node.find("from").isPresent()
                    ? remove
                    : new ControlFlow.With(scope.figures(node.get("from")), remove, false);
        }
        if (node.find("move").isPresent()) {
            boolean toward = node.find("toward").isPresent();
            node.allowOnly(List.of("move", toward ? "toward" : "to"));
            Place place = toward
                    ? new Place(Landing.SCORCH, scope.selector(node.get("toward")))
                    : scope.place(node.get("to"));
            return new TokenEffects.Shift(tokenKind(node.get("move")), place, toward);
        }
        boolean borne = node.find("on").isPresent();
        node.allowOnly(List.of("add", "remove", "move", "count", borne ? "on" : "at"));
        Card token = tokenKind(node.get("add"));
        Quantity count = scope.quantity(node, "count", 1);
        return borne
                ? new ControlFlow.With(scope.figures(node.get("on")), new TokenEffects.Give(token, count), false)
                : new TokenEffects.Add(token, count, scope.place(node.get("at")));
    }

    private @Nullable Card tokenKind(Node name) {
        if (!name.word().equals("this")) {
            return catalog.card(name, CardKind.TOKEN);
        }
        if (scope.card().kind() != CardKind.TOKEN && !scope.card().marksTile()) {
            throw name.error("only a token, a trap or a hazard has markers of its own");
        }
        return null;
    }

    private Effect fill(Node written) {
        Node node = written.isValue() ? standardFill(written) : written;
        return new Spawn.Fill(spawn(
                node.find("at").isPresent() ? node : node.with("at", node.holding("emptiest chamber tile")), true));
    }

    private static Node standardFill(Node node) {
        node.choice(List.of("standard"));
        return node.holding(Map.of());
    }

    private Spawn spawn(Node node, boolean ofChamber) {
        node.allowOnly(List.of("at", "figure", "prefer", "prefer-xp", "until", "of-chamber"));
        boolean insist = node.find("until").isPresent();
        long tags = node.find(insist ? "until" : "prefer").map(catalog::tags).orElse(0L);
        int xp = scope.number(node, "prefer-xp", 0, 0, 99);
        return new Spawn(
                scope.place(node.get("at")),
                node.find("figure").map(this::named).orElse(List.of()),
                card -> (tags == 0 || (card.tags() & tags) != 0) && card.stats().xp() >= xp,
                insist,
                node.find("of-chamber").map(Node::flag).orElse(ofChamber));
    }

    private List<Card> named(Node names) {
        if (names.isValue() && List.of("villain", "villager").contains(names.word())) {
            CardKind kind = names.choice(CardKind.class);
            List<Card> all = catalog.where(card -> card.kind() == kind && !catalog.reserved.contains(card));
            if (all.isEmpty()) {
                throw names.error("there is no " + names.word() + " to choose from");
            }
            return all;
        }
        return names.items().stream()
                .map(name -> catalog.card(name, "figure", card -> card.isFigure() && card.kind() != CardKind.HERO))
                .collect(toUnmodifiableList());
    }

    private Effect addTile(Node node) {
        node.allowOnly(List.of("at", "tile", "from", "side", "monster", "then"));
        List<String> sources = new ArrayList<>(List.of("bottom", "top"));
        sources.addAll(catalog.families());
        String from = node.find("from").map(source -> source.choice(sources)).orElse("bottom");
        return new Exploration.AddTile(
                scope.tiles(node.get("at")).and((position, frame, tiles) -> tiles & position.board.open()),
                node.find("tile")
                        .map(name -> catalog.card(name, "tile with a triangle", PieceVerbs::canBeLaid))
                        .orElse(null),
                sources.indexOf(from) < 2 ? Decks.TILES : catalog.decks.indexOf(from),
                from.equals("bottom"),
                node.find("side").map(side -> SIDES.indexOf(side.choice(SIDES))).orElse(-1),
                node.find("monster").map(Node::flag).orElse(true),
                scope.effect(node, "then"));
    }

    private static boolean canBeLaid(Card card) {
        return card.kind() == CardKind.TILE && !card.isStartTile();
    }

    static boolean canBeDrawn(Card card) {
        return card.deck() >= 0 && (card.kind() != CardKind.TILE || canBeLaid(card));
    }

    private Effect filter(Node written) {
        Node node = FigureVerbs.withKey(written, "keep").allowOnly(List.of("keep", "look"));
        return new DeckEffects.Filter(catalog.tags(node.get("keep")), scope.number(node, "look", 5, 0, 30));
    }

    private Effect insert(Node node) {
        Node name = node.allowOnly(List.of("card", "under", "among")).get("card");
        if (name.word().equals("this") && !scope.card().isEncounter()) {
            throw name.error("only an encounter can put itself back");
        }
        return new DeckEffects.Insert(
                name.word().equals("this")
                        ? null
                        : catalog.card(name, "card or tile of a deck", PieceVerbs::canBeDrawn),
                scope.quantity(node, "under", 0),
                scope.quantity(node, "among", 1));
    }

    private List<Card> ofKind(CardKind kind) {
        return catalog.where(card -> card.kind() == kind);
    }

    private Effect restore(Node written) {
        Node node = FigureVerbs.withKey(written, "cards").allowOnly(List.of("cards", "of"));
        Set<Card> cards = new LinkedHashSet<>();
        for (Node name : node.get("cards").items()) {
            cards.addAll(
                    switch (name.word()) {
                        case "power" -> catalog.where(Card::isPower);
                        case "daily", "utility", "treasure" -> ofKind(name.choice(CardKind.class));
                        default ->
                            List.of(catalog.card(
                                    name, "card", card -> card.isPower() || card.kind() == CardKind.TREASURE));
                    });
        }
        return new CardEffects.Restore(
                cards.stream().filter(card -> card.copies() > 0).collect(toUnmodifiableList()),
                scope.figures(node.find("of").orElse(node.holding("self"))));
    }
}
