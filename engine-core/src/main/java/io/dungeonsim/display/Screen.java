package io.dungeonsim.display;

/**
 * A terminal screen on which a person makes one choice: a move, or the rules of the next game. It may keep a cursor
 * between key presses. It belongs to one thread.
 *
 * @param <T> what is chosen
 */
public interface Screen<T> {
    /** Draws on a blank canvas of at least 76 columns by 21 rows. The size may differ from call to call. */
    void draw(TextCanvas canvas);

    /**
     * Handles a key, and returns whether the screen used it. The host handles an unused key: {@code ? u h s l n q},
     * {@code backspace}, {@code escape}, and {@code enter} for a new game.
     *
     * @param key a character in lower case; one of {@code up down left right enter space tab back-tab backspace escape
     *     home end page-up page-down wheel-up wheel-down}; or a name given to {@link TextCanvas#onClick}
     */
    boolean press(String key, Host<T> host);

    /** Highlights a choice, as a hint does, without making it. */
    default void pointAt(T choice) {}

    /**
     * What a screen can ask of the program that shows it.
     *
     * @param <T> what is chosen
     */
    interface Host<T> {
        /** Makes the choice, which ends this screen. */
        void choose(T choice);

        /** Takes back the last move, which ends this screen. */
        void undo();

        /** Shows a short message until the next key. */
        void say(String message);

        /** Opens a page of text that scrolls, over the screen. */
        void show(String title, String text);
    }
}
