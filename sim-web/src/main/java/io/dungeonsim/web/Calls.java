package io.dungeonsim.web;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.display.Illustrator;
import io.dungeonsim.displays.pictures.AshardalonIllustrator;
import io.dungeonsim.displays.pictures.DungeonCardsIllustrator;
import io.dungeonsim.displays.pictures.ScoundrelIllustrator;
import io.dungeonsim.dungeoncards.DungeonCards;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.json.JsonForm;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.scoundrel.Scoundrel;
import io.dungeonsim.web.jdk.Resources;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers a page's calls. Each names a session, so that a lobby can try rules without ending the game in play. */
final class Calls {
    private final Map<String, Session<?, ?, ?>> sessions = new HashMap<>();

    /**
     * Returns {@code {"value": ...}}, or {@code {"error": MESSAGE, "badInput": FLAG}} if the call failed and changed
     * nothing. The host first supplies each {@code resource} of its game. A session then starts with {@code open}, and
     * {@link Session} describes the other methods.
     */
    String answer(String session, String method, String first, String second) {
        try {
            return JsonForm.text(Collections.singletonMap("value", value(session, method, first, second)));
        } catch (BadInputException refused) {
            return JsonForm.text(new Failure(String.valueOf(refused.getMessage()), true));
        } catch (RuntimeException crash) {
            return JsonForm.text(new Failure(crash.toString(), false));
        }
    }

    private record Failure(String error, boolean badInput) {}

    private @Nullable Object value(String name, String method, String first, String second) {
        if (method.equals("resource")) {
            Resources.supply(first, second);
            return null;
        }
        if (method.equals("open")) {
            sessions.put(name, open(Replay.parse(first, second)));
            return null;
        }
        Session<?, ?, ?> session = sessions.get(name);
        if (session == null) {
            throw new BadInputException("no game is open");
        }
        return switch (method) {
            case "about" -> session.about();
            case "cards" -> session.cards();
            case "rule" -> session.rule(first);
            case "position" -> session.position();
            case "after" -> session.after(first);

            case "pieces" -> session.pieces();
            case "log" -> session.log();
            case "save" -> session.save();
            case "setup" -> session.setup();
            case "hint" -> session.hint(first);
            case "play" -> session.play(first);
            case "start" -> session.start(first, lines(second));
            case "load" -> session.load(Replay.parse(first, second));
            case "setMoves" -> session.setMoves(lines(first));
            default -> throw new BadInputException("unknown method " + Spelling.quote(method));
        };
    }

    private static List<String> lines(String text) {
        return text.lines().toList();
    }

    private static Session<?, ?, ?> open(Replay saved) {
        return switch (saved.gameId()) {
            case "scoundrel" -> open(Scoundrel.type(), new ScoundrelIllustrator(), saved);
            case "dungeoncards" -> open(DungeonCards.type(), new DungeonCardsIllustrator(), saved);
            case "ashardalon" -> open(Ashardalon.type(), new AshardalonIllustrator(), saved);
            default -> throw new BadInputException("this module has no game " + Spelling.quote(saved.gameId()));
        };
    }

    private static <M, V, E> Session<M, V, E> open(GameType<M, V, E> type, Illustrator<V> illustrator, Replay saved) {
        return new Session<>(type, illustrator, saved);
    }
}
