package io.dungeonsim.displays.screens;

import io.dungeonsim.display.Screen.Host;
import java.util.List;
import java.util.Optional;

/** Lets a click stand for a move: what is drawn for the move is given the move's text as its key. */
final class Moves {
    private Moves() {}

    /** Chooses the move whose text is a key, and returns whether there is one. */
    static <M> boolean chooseNamed(List<M> legal, String key, Host<M> host) {
        Optional<M> named =
                legal.stream().filter(move -> String.valueOf(move).equals(key)).findFirst();
        named.ifPresent(host::choose);
        return named.isPresent();
    }
}
