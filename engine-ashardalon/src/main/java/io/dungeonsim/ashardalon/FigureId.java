package io.dungeonsim.ashardalon;

/**
 * Names a figure on the map. The number of a defeated figure may be given to a later one.
 *
 * @param number the seat of a hero (0 to 4), or a number from 5 up for any other figure
 * @param card the id of its card, such as {@code quinn} or {@code cave-bear}
 */
public record FigureId(int number, String card) {
    private static final int SEATS = 5;

    /** Returns whether this is a hero. */
    public boolean isHero() {
        return number < SEATS;
    }

    @Override
    public String toString() {
        return isHero() ? card : card + " " + number;
    }
}
