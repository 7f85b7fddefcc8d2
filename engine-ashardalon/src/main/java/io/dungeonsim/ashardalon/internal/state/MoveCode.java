package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.Condition;

/** Packs a move into an int. The high bits are its kind, and the low 16 are the argument that each kind describes. */
public enum MoveCode {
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
    /** An index into {@link CompiledEffects#labels}. */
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

    private static final MoveCode[] KINDS = values();

    public int of(int argument) {
        return ordinal() << Short.SIZE | argument;
    }

    public static MoveCode kind(int code) {
        return KINDS[code >> Short.SIZE];
    }

    public static int argument(int code) {
        return code & 0xffff;
    }
}
