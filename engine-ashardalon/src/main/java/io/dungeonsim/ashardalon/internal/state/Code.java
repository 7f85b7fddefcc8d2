package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.Condition;

/** The kinds of move. A move's code is its kind above a 16-bit argument. */
public enum Code {
    /** The ordinal of an {@link AshardalonMove.Basic}. */
    BASIC,
    /** A card's index. */
    USE,
    /** A card's index. */
    DISABLE,
    /** A tile. */
    OPEN,
    /** A tile. */
    UNLOCK,
    /** A square. */
    PICK_UP,
    SQUARE,
    TILE,
    /** {@code tile * 4 + side}. */
    EDGE,
    FIGURE,
    /** A card's index. */
    CARD,
    /** The ordinal of a {@link Condition}. */
    CURE,
    /** An index into the box's labels. */
    OPTION;

    /** The answer where there was nothing to choose from. */
    public static final int NONE = -1;

    public static final int MOVE = AshardalonMove.Basic.MOVE.ordinal();
    public static final int END = AshardalonMove.Basic.END.ordinal();
    public static final int ESCAPE = AshardalonMove.Basic.ESCAPE.ordinal();
    public static final int CANCEL = AshardalonMove.Basic.CANCEL.ordinal();
    public static final int LEVEL_UP = AshardalonMove.Basic.LEVEL_UP.ordinal();
    public static final int ACCEPT = AshardalonMove.Basic.ACCEPT.ordinal();
    public static final int SKIP = AshardalonMove.Basic.SKIP.ordinal();

    private static final Code[] KINDS = values();

    public int of(int argument) {
        return ordinal() << Short.SIZE | argument;
    }

    public static Code kind(int code) {
        return KINDS[code >> Short.SIZE];
    }

    public static int argument(int code) {
        return code & 0xffff;
    }
}
