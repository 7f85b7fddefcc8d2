package io.dungeonsim.ashardalon.internal.content;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.combat.Strike;
import io.dungeonsim.ashardalon.internal.effects.Quantity;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;
import io.dungeonsim.ashardalon.internal.turn.Actions;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Reads numbers and conditions. A selector counts what it names, terms add up, and a comparison is 1 or 0. A list holds
 * if all its items do.
 */
final class Quantities {
    private static final List<String> COMPARISONS = List.of("<", "<=", "=", ">=", ">");
    private static final List<String> ABOUT_CARDS =
            List.of("tokens", "found", "in-play", "defeated", "drawn", "attack-by", "speed", "no");
    private static final Map<String, Quantity> FACTS = new LinkedHashMap<>();
    private static final int MOST = 100_000;

    static {
        FACTS.put("players", (table, frame) -> table.seats());
        FACTS.put("turn", (table, frame) -> table.counted(Tally.TURNS));
        FACTS.put("kills", (table, frame) -> table.party.kills);
        FACTS.put("surges", (table, frame) -> table.party.surges);
        FACTS.put("experience", (table, frame) -> table.party.experience);
        FACTS.put("dungeons-won", (table, frame) -> table.counted(Tally.DUNGEONS_WON));
        FACTS.put("moved", (table, frame) -> flag(table.turn.moved));
        FACTS.put("may-attack", (table, frame) -> flag(!table.turn.attacked && Actions.left(table) > 0));
        FACTS.put("exploring", (table, frame) -> flag(table.turn.phase == Phase.EXPLORATION));
        FACTS.put("die", Quantities::die);
        FACTS.put("die-even", (table, frame) -> flag(die(table, frame) % 2 == 0));
        FACTS.put("hit", (table, frame) -> flag(frame.roll >= 0 && Strike.hits(table.agenda.frame(frame.roll))));
        FACTS.put("cancel-cost", Quantities::cancelCost);
    }

    private Quantities() {}

    static List<String> words() {
        return Stream.concat(FACTS.keySet().stream(), ABOUT_CARDS.stream()).toList();
    }

    static boolean isOperator(String word) {
        return word.equals("+") || word.equals("-") || COMPARISONS.contains(word);
    }

    private static int flag(boolean holds) {
        return holds ? 1 : 0;
    }

    private static int die(Table table, Frame frame) {
        return frame.roll < 0 ? 0 : table.agenda.frame(frame.roll).die;
    }

    private static int cancelCost(Table table, Frame frame) {
        boolean cancellable = frame.origin >= 0 && frame.drawn >= 0 && !table.pieces.card(frame.drawn).setAside;
        return cancellable ? table.agenda.frame(frame.origin).amount : MOST;
    }

    static Quantity of(Scope scope, Node node) {
        if (node.isValue()) {
            return node.as(phrase -> new Words(phrase).whole(words -> comparison(scope, words)));
        }
        boolean any = node.isMap();
        Quantity[] parts = (any ? node.allowOnly(List.of("any")).get("any") : node)
                .items().stream().map(item -> of(scope, item)).toArray(Quantity[]::new);
        return (table, frame) -> {
            for (Quantity part : parts) {
                if (part.holds(table, frame) == any) {
                    return flag(any);
                }
            }
            return flag(!any);
        };
    }

    private static Quantity comparison(Scope scope, Words words) {
        if (words.accept("no")) {
            Quantity positive = comparison(scope, words);
            return (table, frame) -> flag(!positive.holds(table, frame));
        }
        Quantity left = sum(scope, words);
        if (!COMPARISONS.contains(words.peek())) {
            return left;
        }
        String sign = words.take("a comparison");
        Quantity right = sum(scope, words);
        boolean less = sign.contains("<");
        boolean equal = sign.contains("=");
        boolean more = sign.contains(">");
        return (table, frame) -> {
            int order = Integer.compare(left.value(table, frame), right.value(table, frame));
            return flag(order < 0 ? less : order == 0 ? equal : more);
        };
    }

    private static Quantity sum(Scope scope, Words words) {
        words.accept("+");
        Quantity total = term(scope, words);
        while (words.peek().equals("+") || words.peek().equals("-")) {
            int sign = words.take("a sign").equals("+") ? 1 : -1;
            Quantity before = total;
            Quantity term = term(scope, words);
            total = (table, frame) -> before.value(table, frame) + sign * term.value(table, frame);
        }
        return total;
    }

    private static Quantity term(Scope scope, Words words) {
        String word = words.peek();
        if (word.matches("\\$.*|-?[0-9].*") && !scope.catalog().cards.containsKey(word)) {
            int number = scope.number(words.take("a number"), -MOST, MOST);
            return (table, frame) -> number;
        }
        Quantity fact = FACTS.get(word);
        if (fact != null) {
            words.accept(word);
            return fact;
        }
        if (!word.equals("no") && ABOUT_CARDS.contains(word)) {
            return aboutCards(scope, words.take("a word"), words);
        }
        Selector selector = new Selectors(scope, words).read();
        return (table, frame) -> Long.bitCount(selector.all(table, frame));
    }

    private static Quantity aboutCards(Scope scope, String word, Words words) {
        if (word.equals("speed")) {
            if (scope.section() == Scope.Section.MODIFIER) {
                throw new BadInputException("a modifier cannot depend on speed");
            }
            return (table, frame) -> Stat.speed(table, frame, table.player(frame));
        }
        String name = words.take("a name");
        if (word.equals("attack-by")) {
            return attackBy(name);
        }
        if (word.equals("drawn") && scope.catalog().tags.contains(name)) {
            long tag = scope.catalog().tag(name);
            return (table, frame) -> flag(frame.drawn >= 0 && (table.pieces.card(frame.drawn).tags & tag) != 0);
        }
        if (word.equals("tokens")) {
            Card token = name.equals("this")
                    ? null
                    : scope.catalog().card(name, "token", card -> card.kind == CardKind.TOKEN);
            return (table, frame) -> table.tokens.countOf(token == null ? frame.piece : token.first);
        }
        Card card = scope.catalog().card(name, "card", any -> true);
        return switch (word) {
            case "found" -> (table, frame) -> flag(table.pieces.anyIs(card, Pieces.FOUND));
            case "defeated" -> (table, frame) -> flag(table.pieces.anyIs(card, Pieces.DEFEATED));
            case "in-play" -> (table, frame) -> flag(table.pieces.find(card, Pieces.PLAY) >= 0);
            default -> (table, frame) -> flag(frame.drawn >= 0 && table.pieces.card(frame.drawn).index == card.index);
        };
    }

    private static Quantity attackBy(String name) {
        CardKind kind = Node.of(name).choice(CardKind.class);
        return (table, frame) -> flag(frame.roll >= 0
                && table.agenda.frame(frame.roll).op instanceof Strike strike
                && (kind == CardKind.MONSTER ? strike.card().isMonster() : strike.card().kind == kind));
    }
}
