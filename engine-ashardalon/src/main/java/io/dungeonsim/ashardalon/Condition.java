package io.dungeonsim.ashardalon;

import java.util.Locale;

/** An ailment of a hero. */
public enum Condition {
    /** One action in place of two, until the hero's own Hero Phase ends. */
    DAZED,
    /** Damage as the hero's own Hero Phase begins, until a roll at its end cures it. */
    POISONED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
