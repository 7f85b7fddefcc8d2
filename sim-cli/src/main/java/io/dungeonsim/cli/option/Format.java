package io.dungeonsim.cli.option;

/** The forms that a result can take. */
public enum Format {
    TEXT,
    JSON,
    CSV
}
