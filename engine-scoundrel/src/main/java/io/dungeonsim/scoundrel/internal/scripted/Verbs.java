package io.dungeonsim.scoundrel.internal.scripted;

import io.dungeonsim.effect.Arguments;
import io.dungeonsim.effect.Effect;
import io.dungeonsim.effect.Frame;
import io.dungeonsim.effect.Quantity;
import io.dungeonsim.effect.Selector;
import io.dungeonsim.effect.Vocabulary;
import io.dungeonsim.input.Node;
import io.dungeonsim.scoundrel.Card;
import io.dungeonsim.scoundrel.Suit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntBiFunction;

/** Reads what is written after each of Scoundrel's verbs. */
final class Verbs {
    private static final Map<String, Suit> SUITS =
            Map.of("monster", Suit.CLUBS, "weapon", Suit.DIAMONDS, "potion", Suit.HEARTS);
    private static final List<String> ROLES = List.of("monster", "weapon", "potion");

    private final Consumer<Card> made;

    /** Each card that a verb can bring in is given to {@code made}. */
    Verbs(Consumer<Card> made) {
        this.made = made;
    }

    /** A card that a verb makes, whose value may be computed. */
    private record NewCard(String text, ToIntBiFunction<ScriptedState, Frame> code) {}

    void addTo(Vocabulary<ScriptedState> words) {
        words.verb("heal", "heals you; with 'who' and 'amount', raises cards' values", "{heal: 3}", Verbs::heal)
                .verb(
                        "damage",
                        "hurts you; with 'who' and 'amount', lowers cards' values, and slays a monster at 0",
                        "{damage: 2}",
                        Verbs::damage)
                .verb("block", "takes damage off the fight, in a trigger on 'attacked'", "{block: 3}", Verbs::block)
                .verb("discard", "takes cards out of the game", "{discard: one monster}", Verbs::discard)
                .verb("bury", "puts cards under the deck", "{bury: strongest monster}", Verbs::bury)
                .verb("keep", "puts cards in your pack of four, to be played later", "{keep: self}", Verbs::keep)
                .verb(
                        "spawn",
                        "adds a card such as 3C, or a monster, weapon or potion of some value, to a room of under eight",
                        "{spawn: {monster: 3}}",
                        this::spawn)
                .verb("shuffle-in", "adds a card to those never dealt", "{shuffle-in: 15S}", this::shuffleIn)
                .verb("draw", "deals more cards into the room", "{draw: 1}", Verbs::draw)
                .verb("win", "clears this 'dungeon' at once, or wins the whole 'game'", "{win: dungeon}", Verbs::win)
                .verb("lose", "loses the game", "{lose: game}", Verbs::lose);
    }

    private static Effect<ScriptedState> heal(Arguments<ScriptedState> arguments, Node node) {
        Quantity<ScriptedState> amount = amount(arguments, node);
        Optional<Selector<ScriptedState>> who = who(arguments, node);
        if (!who.isPresent()) {
            return arguments.action(
                    "heal " + hitPoints(amount), (state, frame) -> state.actions.heal(frame, amount.of(state, frame)));
        }
        return arguments.forEach(
                who.get(),
                arguments.action(
                        "raise the value of " + who.get() + " by " + amount,
                        (state, frame) -> state.actions.setValue(
                                frame,
                                frame.subject(),
                                state.table.value(frame.subject()) + Math.max(0, amount.of(state, frame)))));
    }

    private static Effect<ScriptedState> damage(Arguments<ScriptedState> arguments, Node node) {
        Quantity<ScriptedState> amount = amount(arguments, node);
        Optional<Selector<ScriptedState>> who = who(arguments, node);
        if (!who.isPresent()) {
            return arguments.action(
                    "lose " + hitPoints(amount),
                    (state, frame) -> state.actions.damage(frame, amount.of(state, frame)));
        }
        return arguments.forEach(
                who.get(),
                arguments.action(
                        "damage " + who.get() + " by " + amount,
                        (state, frame) -> state.actions.damageCard(frame, frame.subject(), amount.of(state, frame))));
    }

    private static String hitPoints(Quantity<ScriptedState> amount) {
        return amount.constant().isPresent() ? amount + " HP" : "HP equal to " + amount;
    }

    private static Quantity<ScriptedState> amount(Arguments<ScriptedState> arguments, Node node) {
        return arguments.quantity(
                isLongForm(node) ? node.allowOnly(List.of("who", "amount")).get("amount") : node);
    }

    // Empty means the player.
    private static Optional<Selector<ScriptedState>> who(Arguments<ScriptedState> arguments, Node node) {
        return isLongForm(node)
                ? node.find("who")
                        .filter(who -> !(who.isValue() && who.word().equals("hero")))
                        .map(arguments::selector)
                : Optional.empty();
    }

    private static boolean isLongForm(Node node) {
        return node.isMap()
                && (node.find("who").isPresent() || node.find("amount").isPresent());
    }

    private static Effect<ScriptedState> block(Arguments<ScriptedState> arguments, Node node) {
        Quantity<ScriptedState> amount = arguments.quantity(node);
        return arguments.action(
                amount.constant().isPresent() ? "block " + amount + " damage" : "block damage equal to " + amount,
                (state, frame) -> state.actions.canBlock(),
                (state, frame) -> state.actions.block(frame, amount.of(state, frame)));
    }

    private static Effect<ScriptedState> discard(Arguments<ScriptedState> arguments, Node node) {
        Selector<ScriptedState> cards = arguments.selector(node);
        return arguments.forEach(
                cards,
                arguments.action(
                        "discard " + name(cards), (state, frame) -> state.actions.discard(frame, frame.subject())));
    }

    private static Effect<ScriptedState> bury(Arguments<ScriptedState> arguments, Node node) {
        Selector<ScriptedState> cards = arguments.selector(node);
        return arguments.forEach(
                cards,
                arguments.action(
                        "put " + name(cards) + " under the deck",
                        (state, frame) -> state.actions.bury(frame, frame.subject())));
    }

    private static Effect<ScriptedState> keep(Arguments<ScriptedState> arguments, Node node) {
        Selector<ScriptedState> cards = arguments.selector(node);
        String text = "keep " + name(cards) + " for later";
        if (cards.toString().equals("self")) {
            // The player is not offered what cannot happen, such as keeping a card again as it leaves the pack.
            return arguments.action(
                    text,
                    (state, frame) -> state.actions.canKeep(frame.self()),
                    (state, frame) -> state.actions.keep(frame, frame.self()));
        }
        return arguments.forEach(
                cards, arguments.action(text, (state, frame) -> state.actions.keep(frame, frame.subject())));
    }

    private static String name(Selector<ScriptedState> cards) {
        return switch (cards.toString()) {
            case "self" -> "the card";
            case "held" -> "your weapon";
            default -> cards.toString();
        };
    }

    private Effect<ScriptedState> spawn(Arguments<ScriptedState> arguments, Node node) {
        NewCard card = newCard(arguments, node);
        return arguments.action(
                "add " + card.text + " to the room",
                (state, frame) -> state.actions.roomHasSpace() && card.code.applyAsInt(state, frame) != Codes.NONE,
                (state, frame) -> state.actions.spawn(frame, card.code.applyAsInt(state, frame)));
    }

    private Effect<ScriptedState> shuffleIn(Arguments<ScriptedState> arguments, Node node) {
        NewCard card = newCard(arguments, node);
        return arguments.action(
                "shuffle " + card.text + " into the deck",
                (state, frame) -> card.code.applyAsInt(state, frame) != Codes.NONE,
                (state, frame) -> state.actions.shuffleIn(frame, card.code.applyAsInt(state, frame)));
    }

    private NewCard newCard(Arguments<ScriptedState> arguments, Node node) {
        if (!node.isMap()) {
            Card card = node.as(Card::parse);
            int code = Codes.of(card);
            made.accept(card);
            return new NewCard(card.toString(), (state, frame) -> code);
        }
        if (node.allowOnly(ROLES).keys().size() != 1) {
            throw node.error("give one card, as in 3C or {monster: 3}");
        }
        String role = node.keys().get(0);
        Suit suit = Objects.requireNonNull(SUITS.get(role));
        Quantity<ScriptedState> value = arguments.quantity(node.get(role));
        for (int printed = 1; printed <= Card.HIGHEST_VALUE; printed++) {
            if (Math.min(value.constant().orElse(printed), Card.HIGHEST_VALUE) == printed) {
                made.accept(new Card(printed, suit));
            }
        }
        return new NewCard("a " + role + " of " + value, (state, frame) -> {
            int printed = Actions.clamp(value.of(state, frame), 0);
            return printed == 0 ? Codes.NONE : Codes.of(printed, suit);
        });
    }

    private static Effect<ScriptedState> draw(Arguments<ScriptedState> arguments, Node node) {
        Quantity<ScriptedState> count = arguments.quantity(node);
        return arguments.action(
                "deal " + count + " more into the room",
                (state, frame) -> state.actions.roomHasSpace() && state.deck.size() > 0,
                (state, frame) -> state.actions.draw(frame, count.of(state, frame)));
    }

    private static Effect<ScriptedState> win(Arguments<ScriptedState> arguments, Node node) {
        boolean wholeRun = node.choice(List.of("dungeon", "game")).equals("game");
        return arguments.action(
                wholeRun ? "win the game" : "clear the dungeon",
                (state, frame) -> state.hp > 0,
                (state, frame) -> state.dealer.clearDungeon(wholeRun));
    }

    private static Effect<ScriptedState> lose(Arguments<ScriptedState> arguments, Node node) {
        node.choice(List.of("game"));
        return arguments.action("lose the game", (state, frame) -> state.actions.lose(frame));
    }
}
