package io.dungeonsim.explain;

import io.dungeonsim.game.Game;
import java.util.HashMap;
import java.util.Map;

/** Names a move's kind as its game does, or else by its first word and its part's kind, as in {@code drink potion}. */
final class MoveKinds<M, V> {
    private final Game<M, V, ?> game;
    private final Map<String, String> partKinds = new HashMap<>();

    MoveKinds(Game<M, V, ?> game) {
        this.game = game;
        game.parts().forEach(part -> partKinds.put(part.id(), part.kind()));
    }

    String of(M move, V view) {
        String verb = firstWord(move);
        return game.moveKind(view, move)
                .or(() -> game.partChosen(move, () -> view).map(partKinds::get).map(kind -> verb + " " + kind))
                .orElse(verb);
    }

    static String firstWord(Object move) {
        String text = move.toString();
        int space = text.indexOf(' ');
        return space < 0 ? text : text.substring(0, space);
    }
}
