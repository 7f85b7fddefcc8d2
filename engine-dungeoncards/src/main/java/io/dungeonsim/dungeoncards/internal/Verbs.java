package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.effect.Action;
import io.dungeonsim.effect.Arguments;
import io.dungeonsim.effect.Effect;
import io.dungeonsim.effect.Frame;
import io.dungeonsim.effect.Quantity;
import io.dungeonsim.effect.Selector;
import io.dungeonsim.effect.Vocabulary;
import io.dungeonsim.input.Node;
import java.util.List;
import java.util.function.Function;

/** The verbs that harm, heal and move. {@link CardMaking} has those that make a card. */
final class Verbs {
    private static final String WHO = "who";
    private static final String AMOUNT = "amount";
    private static final String TURNS = "turns";

    /** Changes the hero or the card at a place by an amount. */
    @FunctionalInterface
    private interface Change {
        void apply(Dungeon dungeon, Frame frame, int place, int amount);
    }

    private Verbs() {}

    static void declare(Vocabulary<Dungeon> words, CardTable table) {
        CardMaking making = new CardMaking(table);
        words.verb(
                        "heal",
                        "heals you, or with {who, amount} adds HP to monsters",
                        "{heal: 2}",
                        (arguments, node) -> byAmount(arguments, node, "heal # HP", "heal @ by #", Verbs::heal))
                .verb(
                        "damage",
                        "hurts you, or with {who, amount} the monsters and hero selected",
                        "{damage: {who: each adjacent monster, amount: 2}}",
                        (arguments, node) ->
                                byAmount(arguments, node, "take # damage", "deal # damage to @", Verbs::damage))
                .verb(
                        "slay",
                        "kills monsters or the hero, whatever their HP and armor",
                        "{slay: weakest monster}",
                        (arguments, node) -> forEach(arguments, node, who -> "slay " + who, Verbs::slay))
                .verb(
                        "poison",
                        "makes monsters lose HP at the end of each turn",
                        "{poison: {who: each monster, amount: 1, turns: 3}}",
                        Verbs::poison)
                .verb("curse", "lowers your attack for some turns", "{curse: {amount: 1, turns: 3}}", Verbs::curse)
                .verb(
                        "remove",
                        "takes cards away, without slaying or taking them",
                        "{remove: random card}",
                        (arguments, node) -> forEach(
                                arguments,
                                node,
                                who -> "remove " + who,
                                (dungeon, frame) ->
                                        Board.remove(dungeon, frame.subject(), Words.source(dungeon, frame))))
                .verb("leave", "puts a card in this card's place", "{leave: gold 5}", making::leave)
                .verb(
                        "spawn",
                        "puts a card in the cells selected, in place of what is there",
                        "{spawn: {card: rat, at: random adjacent card}}",
                        making::spawn)
                .verb(
                        "gain",
                        "takes a card at once, as if from a chest",
                        "{gain: {card: [dagger, potion], bonus: 1}}",
                        making::gain)
                .verb(
                        "move",
                        "moves this card, or who, one cell toward or away-from a selector",
                        "{move: {toward: hero}}",
                        Verbs::move)
                .verb(
                        "swap",
                        "makes this card, or who, change places with another or the hero",
                        "{swap: {who: hero, with: one card}}",
                        Verbs::swap)
                .verb("teleport", "makes your next move a swap with any card", "{teleport: hero}", Verbs::teleport)
                .verb("descend", "takes you to the next floor, and ends the turn", "{descend: hero}", Verbs::descend);
    }

    /** Compiles {@code N} or <code>{who, amount}</code>. In the texts, # stands for the amount and @ for who. */
    private static Effect<Dungeon> byAmount(
            Arguments<Dungeon> arguments, Node node, String ofHero, String ofOthers, Change change) {
        boolean keyed =
                node.isMap() && (node.find(WHO).isPresent() || node.find(AMOUNT).isPresent());
        Quantity<Dungeon> amount =
                arguments.quantity(keyed ? node.allowOnly(List.of(WHO, AMOUNT)).get(AMOUNT) : node);
        if (!keyed || !node.find(WHO).isPresent()) {
            return arguments.action(
                    ofHero.replace("#", amount.toString()),
                    (dungeon, frame) -> change.apply(dungeon, frame, dungeon.hero, clamp(amount, dungeon, frame)));
        }
        return forEach(
                arguments,
                node.get(WHO),
                who -> ofOthers.replace("#", amount.toString()).replace("@", who),
                (dungeon, frame) -> change.apply(dungeon, frame, frame.subject(), clamp(amount, dungeon, frame)));
    }

    static Effect<Dungeon> forEach(
            Arguments<Dungeon> arguments, Node written, Function<String, String> text, Action<Dungeon> action) {
        Selector<Dungeon> who = arguments.selector(written);
        String name = who.toString().equals("self") ? "this card" : who.toString();
        return arguments.forEach(who, arguments.action(text.apply(name), action));
    }

    static int clamp(Quantity<Dungeon> amount, Dungeon dungeon, Frame frame) {
        return Cards.clamp(amount.of(dungeon, frame));
    }

    private static void heal(Dungeon dungeon, Frame frame, int place, int amount) {
        if (place == dungeon.hero) {
            int healed = Math.min(amount, dungeon.maxHp - dungeon.hp);
            dungeon.hp += healed;
            if (dungeon.emit != null) {
                dungeon.emit.heroHealed(healed);
            }
        } else if (dungeon.holdsMonster(place)) {
            Board.setValue(dungeon, place, Cards.value(dungeon.cells[place]) + amount, Words.source(dungeon, frame));
        }
    }

    private static void damage(Dungeon dungeon, Frame frame, int place, int amount) {
        if (place == dungeon.hero && dungeon.hp > 0) {
            Combat.hurt(dungeon, Words.source(dungeon, frame), frame.self(), amount);
        } else if (isVulnerable(dungeon, place)) {
            Combat.strike(dungeon, place, amount);
        }
    }

    private static void slay(Dungeon dungeon, Frame frame) {
        if (frame.subject() == dungeon.hero && dungeon.hp > 0) {
            // A death tells of the HP lost. A hero who may yet be saved needs an event of its own.
            if (dungeon.compiled.scripts.listens(Moment.WOULD_DIE)) {
                Words.setHp(dungeon, frame, 0);
            } else {
                dungeon.hp = 0;
                Combat.dieUnlessSaved(dungeon, Words.source(dungeon, frame));
            }
        } else if (isVulnerable(dungeon, frame.subject())) {
            Combat.slay(dungeon, frame.subject());
        }
    }

    private static boolean isVulnerable(Dungeon dungeon, int place) {
        return dungeon.holdsMonster(place) && !Combat.isImmune(dungeon, place, Immunity.EFFECTS);
    }

    private static Effect<Dungeon> poison(Arguments<Dungeon> arguments, Node node) {
        Quantity<Dungeon> amount =
                arguments.quantity(node.allowOnly(List.of(WHO, AMOUNT, TURNS)).get(AMOUNT));
        Quantity<Dungeon> turns = arguments.quantity(node.get(TURNS));
        return forEach(
                arguments,
                node.get(WHO),
                who -> "poison " + who + " for " + amount + " HP a turn, " + turns + " times",
                (dungeon, frame) -> Combat.poison(
                        dungeon, frame.subject(), clamp(amount, dungeon, frame), clamp(turns, dungeon, frame)));
    }

    private static Effect<Dungeon> curse(Arguments<Dungeon> arguments, Node node) {
        Quantity<Dungeon> amount =
                arguments.quantity(node.allowOnly(List.of(AMOUNT, TURNS)).get(AMOUNT));
        Quantity<Dungeon> turns = arguments.quantity(node.get(TURNS));
        return arguments.action(
                "lose " + amount + " attack for " + turns + " turns",
                (dungeon, frame) -> Combat.curse(dungeon, clamp(amount, dungeon, frame), clamp(turns, dungeon, frame)));
    }

    private static Effect<Dungeon> move(Arguments<Dungeon> arguments, Node node) {
        boolean away = node.allowOnly(List.of(WHO, "toward", "away-from"))
                .find("away-from")
                .isPresent();
        if (away == node.find("toward").isPresent()) {
            throw node.error("give either toward or away-from, as in {toward: hero}");
        }
        Selector<Dungeon> goal = arguments.places(node.get(away ? "away-from" : "toward"));
        return forEach(
                arguments,
                node.find(WHO).orElse(node.holding("self")),
                who -> "move " + who + (away ? " away from " : " toward ") + goal,
                (dungeon, frame) -> {
                    if (frame.subject() == dungeon.hero || dungeon.holds(frame.subject())) {
                        Board.move(dungeon, frame.subject(), (int) goal.places(dungeon, frame) & Grid.ALL, away);
                    }
                });
    }

    private static Effect<Dungeon> swap(Arguments<Dungeon> arguments, Node node) {
        Node with = node.isMap() ? node.allowOnly(List.of(WHO, "with")).get("with") : node;
        Node mover = node.isMap() ? node.find(WHO).orElse(node.holding("self")) : node.holding("self");
        Selector<Dungeon> who = arguments.places(mover);
        return forEach(
                arguments,
                with,
                other -> "swap " + (mover.text().equals("self") ? "this card" : who) + " with " + other,
                (dungeon, frame) -> Board.swap(dungeon, Grid.first((int) who.places(dungeon, frame)), frame.subject()));
    }

    private static Effect<Dungeon> teleport(Arguments<Dungeon> arguments, Node node) {
        node.choice(List.of("hero"));
        return arguments.action("teleport", (dungeon, frame) -> {
            dungeon.teleporting = true;
            if (dungeon.emit != null) {
                dungeon.emit.teleportOpened(Words.source(dungeon, frame));
            }
        });
    }

    private static Effect<Dungeon> descend(Arguments<Dungeon> arguments, Node node) {
        node.choice(List.of("hero"));
        return arguments.action(
                "go down to the next floor",
                (dungeon, frame) -> dungeon.hp > 0,
                (dungeon, frame) -> Turn.descend(dungeon));
    }
}
