package io.dungeonsim.cli.option;

import java.util.Locale;

/** The forms that a result can take. */
public enum Format {
    TEXT,
    JSON,
    CSV;

    /** Returns the name as it is typed. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
