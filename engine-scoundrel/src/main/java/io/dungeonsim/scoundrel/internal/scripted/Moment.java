package io.dungeonsim.scoundrel.internal.scripted;

/** The numbers of the moments at which triggers fire. {@link ScoundrelWords} names them. */
final class Moment {
    static final int DUNGEON_STARTED = 0;
    static final int CARD_DEALT = 1;
    static final int ROOM_DEALT = 2;
    static final int FLED = 3;
    static final int ATTACKED = 4;
    static final int HURT_HERO = 5;
    static final int WOULD_DIE = 6;
    static final int MONSTER_SLAIN = 7;
    static final int EQUIPPED = 8;
    static final int POTION_DRUNK = 9;
    static final int POTION_WASTED = 10;
    static final int CARD_PLAYED = 11;
    static final int COUNT = 12;

    private Moment() {}
}
