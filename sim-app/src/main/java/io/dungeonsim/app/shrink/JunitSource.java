package io.dungeonsim.app.shrink;

import io.dungeonsim.rules.Rules;
import io.dungeonsim.shrink.Shrunk;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes a shrunk game as a JUnit test, which fails for as long as the fault remains. */
record JunitSource<M, V, E>(Shrunk<M, V, E> shrunk, ShrinkRequest<M, V> request) {
    private static final String PLAY = """
            for (String move : MOVES) {
                match.playText(move).forEach(game::describe);
            }
            game.board(match.view());
            match.legalMoves().forEach(match::preview);
            match.metrics();
            match.cause();
            """;

    String text() {
        Rules rules = shrunk.game().rules();
        return String.format(
                Locale.ROOT,
                """
                import io.dungeonsim.game.*;
                import io.dungeonsim.rules.Rules;
                import java.util.List;
                import org.junit.jupiter.api.Test;

                class ShrunkGameTest {
                    private static final long SEED = %dL;
                    private static final List<String> MOVES = List.of(%s);

                    @Test
                    void theFaultIsGone() {
                        play(%s);
                    }

                    private static <M, V, E> void play(GameType<M, V, E> type) {
                        Rules rules = type.schema().defaults(%d)%s;
                        Game<M, V, E> game = type.compile(rules);
                %s    }
                }
                """,
                shrunk.replay().seed(),
                shrunk.replay().moves().stream()
                        .map(move -> "\n            " + literal(move))
                        .collect(Collectors.joining(",")),
                gameType(),
                rules.revision(),
                rules.changes().entrySet().stream()
                        .map(change -> "\n                .with(" + literal(change.getKey()) + ", "
                                + literal(change.getValue()) + ")")
                        .collect(Collectors.joining()),
                body().indent(8));
    }

    private String body() {
        if (request.check()) {
            return "io.dungeonsim.conformance.Conformance.of(game).verifyMoves(SEED, MOVES);";
        }
        String redraws = redraws();
        List<String> conditions = request.conditions();
        if (!conditions.isEmpty()) {
            return "var search = io.dungeonsim.shrink.Shrinker.of(game, SEED, MOVES)"
                    + (redraws.isEmpty() ? "" : ".withRedraws(" + redraws + ")")
                    + (request.seat() == 0 ? "" : ".forSeat(" + request.seat() + ")")
                    + conditions.stream()
                            .map(condition -> ".where(" + literal(condition) + ")")
                            .collect(Collectors.joining())
                    + ";\norg.junit.jupiter.api.Assertions.assertFalse(search.showsFault(), "
                    + literal(shrunk.fault()) + ");";
        }
        String start = redraws.isEmpty() ? "game.start(SEED)" : "Match.start(game, SEED, " + redraws + ")";
        return "Match<M, V, E> match = " + start + ";\n" + PLAY
                + request.strategy()
                        .map(spec -> "var strategies = io.dungeonsim.strategy.Strategies.of(type, ShrunkGameTest.class"
                                + ".getClassLoader());\nstrategies.parse(" + literal(spec.toString())
                                + ").newBot(game).choose(match);")
                        .orElse("");
    }

    /** Returns an expression for the list of redraws, or the empty text if there are none. */
    private String redraws() {
        List<String> points = shrunk.replay().redraws().stream()
                .map(point -> "new Redraw(" + point.after() + ", " + point.seat() + ", " + point.seed() + "L)")
                .toList();
        return points.isEmpty() ? "" : "List.of(" + String.join(", ", points) + ")";
    }

    // A game in one source file is not registered as a service, so it is made directly where that is possible.
    private String gameType() {
        Class<?> type = shrunk.game().type().getClass();
        boolean canBeMade = Modifier.isPublic(type.getModifiers())
                && Arrays.stream(type.getConstructors()).anyMatch(maker -> maker.getParameterCount() == 0);
        return canBeMade
                ? "new " + type.getCanonicalName() + "()"
                : "GameTypes.find(" + literal(shrunk.game().type().id()) + ", getClass().getClassLoader())";
    }

    private static String literal(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter == '"' || letter == '\\') {
                literal.append('\\').append(letter);
            } else if (letter < ' ') {
                // A Unicode escape for a line end would end the line.
                literal.append(String.format(Locale.ROOT, "\\%03o", (int) letter));
            } else if (letter > '~') {
                literal.append(String.format(Locale.ROOT, "\\u%04x", (int) letter));
            } else {
                literal.append(letter);
            }
        }
        return literal.append('"').toString();
    }
}
