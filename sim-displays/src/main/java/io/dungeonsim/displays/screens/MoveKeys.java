package io.dungeonsim.displays.screens;

import io.dungeonsim.display.Screen.Host;
import java.util.List;
import java.util.Optional;

/** Turns key presses into moves. A click on a drawn move arrives as a key that is the move's text. */
final class MoveKeys {
    private MoveKeys() {}

    /** Chooses the move whose text is a key, and returns whether there is one. */
    static <M> boolean chooseNamed(List<M> legal, String key, Host<M> host) {
        Optional<M> named =
                legal.stream().filter(move -> String.valueOf(move).equals(key)).findFirst();
        named.ifPresent(host::choose);
        return named.isPresent();
    }

    /** Returns the index that a digit from 1 to 9 picks, or -1 for any other key. */
    static int digitIndex(String key) {
        return key.matches("[1-9]") ? key.charAt(0) - '1' : -1;
    }
}
