package io.dungeonsim.ashardalon.internal.compiler;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.combat.AttackRoll;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import io.dungeonsim.ashardalon.internal.turn.Actions;
import io.dungeonsim.effect.Grammar;
import io.dungeonsim.effect.Phrase;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The words that stand for a number in this game, such as {@code kills}. A selector counts what it names. */
final class NumberWords {
    private static final List<String> ABOUT_CARDS =
            List.of("tokens", "found", "in-play", "defeated", "drawn", "attack-by", "speed", "no");
    private static final List<String> OF_FIGURES = List.of("hp", "max-hp");
    private static final Map<String, Quantity> FACTS = new LinkedHashMap<>();

    static {
        FACTS.put("players", (position, frame) -> position.seats());
        FACTS.put("turn", (position, frame) -> position.counted(GameMetric.TURNS));
        FACTS.put("kills", (position, frame) -> position.party.kills());
        FACTS.put("surges", (position, frame) -> position.party.surges());
        FACTS.put("experience", (position, frame) -> position.party.experience());
        FACTS.put("dungeons-won", (position, frame) -> position.counted(GameMetric.DUNGEONS_WON));
        FACTS.put("moved", (position, frame) -> flag(position.turn.moved()));
        FACTS.put("may-attack", (position, frame) -> flag(!position.turn.attacked() && Actions.left(position) > 0));
        FACTS.put("exploring", (position, frame) -> flag(position.turn.phase() == Phase.EXPLORATION));
        FACTS.put("die", NumberWords::die);
        FACTS.put("die-even", (position, frame) -> flag(die(position, frame) % 2 == 0));
        FACTS.put(
                "hit",
                (position, frame) ->
                        flag(frame.rollSlot >= 0 && AttackRoll.hits(position.stack.frame(frame.rollSlot))));
        FACTS.put("cancel-cost", NumberWords::cancelCost);
    }

    private NumberWords() {}

    static List<String> words() {
        return Stream.of(FACTS.keySet(), ABOUT_CARDS, OF_FIGURES)
                .flatMap(Collection::stream)
                .collect(toUnmodifiableList());
    }

    private static int flag(boolean holds) {
        return holds ? 1 : 0;
    }

    private static int die(Position position, Frame frame) {
        return frame.rollSlot < 0
                ? 0
                : position.stack.frame(frame.rollSlot).roll.die();
    }

    private static int cancelCost(Position position, Frame frame) {
        boolean cancellable = frame.originSlot >= 0
                && frame.drawn >= 0
                && !position.pieces.card(frame.drawn).setAside();
        return cancellable ? position.stack.frame(frame.originSlot).cancelCost : Grammar.MOST;
    }

    static Quantity read(CardScope scope, Phrase words) {
        String word = words.peek();
        Quantity fact = FACTS.get(word);
        if (fact != null) {
            words.accept(word);
            return fact;
        }
        if (!word.equals("no") && ABOUT_CARDS.contains(word)) {
            return aboutCards(scope, words.take("a word"), words);
        }
        // A designer's card may have the same name, which was not always a number.
        if (OF_FIGURES.contains(word) && SelectorNouns.find(scope, word) == null) {
            return hitPoints(scope, words.take("a word").equals("max-hp"), words);
        }
        return new Selector.Count(new SelectorParser(scope, words).read());
    }

    private static Quantity hitPoints(CardScope scope, boolean most, Phrase words) {
        Selector figures =
                words.accept("of") ? new SelectorParser(scope, words).read() : scope.figures(Node.of("self"));
        if (figures.isTiles()) {
            throw new BadInputException("hit points go with figures, not tiles");
        }
        if (figures.pick == Selector.Pick.ONE || figures.pick == Selector.Pick.MAYBE) {
            throw new BadInputException(
                    "a number cannot ask the player; pick with 'with' on an effect around this one, and write 'target' here");
        }
        return (position, frame) -> {
            long found = figures.best(position, frame);
            int total = 0;
            for (long rest = figures.picksOne() ? Long.lowestOneBit(found) : found; rest != 0; rest = Bits.rest(rest)) {
                total += most ? position.maxHp(Bits.first(rest)) : position.figures.hp(Bits.first(rest));
            }
            return total;
        };
    }

    private static Quantity aboutCards(CardScope scope, String word, Phrase words) {
        if (word.equals("speed")) {
            if (scope.section() == CardScope.Section.MODIFIER) {
                throw new BadInputException("a modifier cannot depend on speed");
            }
            return (position, frame) -> Stat.speed(position, frame, position.player(frame));
        }
        String name = words.take("a name");
        if (word.equals("attack-by")) {
            return attackBy(name);
        }
        if (word.equals("drawn") && scope.catalog().tags.contains(name)) {
            long tag = scope.catalog().tag(name);
            return (position, frame) ->
                    flag(frame.drawn >= 0 && (position.pieces.card(frame.drawn).tags() & tag) != 0);
        }
        if (word.equals("tokens")) {
            Card token = name.equals("this")
                    ? null
                    : scope.catalog().card(name, "token", card -> card.kind() == CardKind.TOKEN);
            return (position, frame) -> position.tokens.countOf(token == null ? frame.piece : token.first());
        }
        Card card = scope.catalog().card(name, "card", any -> true);
        return switch (word) {
            case "found" -> (position, frame) -> flag(position.pieces.anyIs(card, Pieces.FOUND));
            case "defeated" -> (position, frame) -> flag(position.pieces.anyIs(card, Pieces.DEFEATED));
            case "in-play" -> (position, frame) -> flag(position.pieces.find(card, Pieces.PLAY) >= 0);
            default ->
                (position, frame) -> flag(
                        frame.drawn >= 0 && position.pieces.card(frame.drawn).index() == card.index());
        };
    }

    private static Quantity attackBy(String name) {
        CardKind kind = Node.of(name).choice(CardKind.class);
        return (position, frame) -> flag(frame.rollSlot >= 0
                && position.stack.frame(frame.rollSlot).effect instanceof AttackRoll attackRoll
                && (kind == CardKind.MONSTER
                        ? attackRoll.card().isMonster()
                        : attackRoll.card().kind() == kind));
    }
}
