package io.dungeonsim.ashardalon;

/** What a pending decision asks. */
public enum Question {
    /** What the active hero does next. */
    ACTION,
    /** The square that a hero walks to or, in a walk that a card gives, something to pick up on the way. */
    WALK,
    /** The target of an attack. */
    TARGET,
    /** The figure that an effect applies to. */
    FIGURE,
    /** Which of equally near figures or tiles is meant. */
    TIE,
    /** The tile that an effect applies to. */
    TILE,
    /** The tile that a figure goes to. */
    DESTINATION,
    /** The square that a figure is set on. */
    PLACE_FIGURE,
    /** The square that a token is set on. */
    PLACE_TOKEN,
    /** The edge at which a tile is laid. */
    EDGE,
    /** Whether to use a card in answer to what is happening. */
    REACTION,
    /** Whether to take up an optional effect. */
    OPTIONAL,
    /** Which branch of a card to follow. */
    OPTION,
    /** The at-will power to use for a granted attack. */
    EXTRA_ATTACK,
    /** Whether to pay experience to cancel an encounter. */
    CANCEL_ENCOUNTER,
    /** Whether to pay experience to reach level 2. */
    LEVEL_UP,
    /** The daily power gained with level 2. */
    NEW_POWER,
    /** The hero who keeps a new item. */
    GIVE_TREASURE,
    /** The hero whose matching monster card a kill removes. */
    MATCHING_CARD,
    /** The condition to be rid of. */
    CURE,
    /** The flipped card to turn face up. */
    RESTORE,
    /** The item or treasure token to lose. */
    DISCARD,
    /** The monster card to hand on. */
    PASS,
    /** The item that a hero buys, if any. */
    BUY
}
