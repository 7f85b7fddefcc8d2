package io.dungeonsim.ashardalon.internal.bots.expert;

/** The inputs about one hero. Each is given for the whole party, for the active hero, and for the next one. */
enum HeroInput {
    HP,
    DOWN,
    HP_BELOW_2,
    HP_BELOW_3,
    HP_BELOW_5,
    WOUNDS,
    POISONED,
    DAZED,
    VETERAN,
    ARMOR,
    SPEED,
    HELD,
    CURSES,
    CARD_HARM,
    HARM_NOW,
    HARM_NEXT_TURN,
    HARM_A_ROUND,
    MARKER_HARM,
    MARKER_HARM_NOW,
    RISK,
    AT_WILL_STRENGTH,
    AT_WILL_HEALING,
    STORED_DAMAGE,
    STORED_HEALING,
    ENEMIES_BESIDE,
    STEPS_TO_EDGE,
    ON_EDGE,
    EDGE_IN_ONE_MOVE,
    EDGE_IN_TWO_MOVES,
    STEPS_TO_GOAL,
    GOAL_IN_ONE_MOVE;

    static final int COUNT = values().length;
}
