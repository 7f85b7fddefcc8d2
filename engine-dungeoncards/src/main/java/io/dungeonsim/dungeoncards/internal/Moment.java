package io.dungeonsim.dungeoncards.internal;

import io.dungeonsim.effect.Vocabulary;

/** The moments at which triggers fire. */
final class Moment {
    static final int FLOOR_STARTED = 0;
    static final int TURN_END = 1;
    static final int MONSTER_SLAIN = 2;
    static final int HURT_HERO = 3;
    static final int WOULD_DIE = 4;
    static final int DEALT = 5;
    static final int EXIT_APPEARED = 6;
    static final int REVEALED = 7;
    static final int CLASH = 8;
    static final int WIELDED = 9;
    static final int WOUNDED = 10;
    static final int SURVIVED = 11;
    static final int TAKEN = 12;
    static final int COUNT = 13;

    private Moment() {}

    static void declare(Vocabulary<Dungeon> words) {
        words.moment(FLOOR_STARTED, "floor-started", "a floor starts")
                .moment(TURN_END, "turn-end", "a turn ends")
                .moment(MONSTER_SLAIN, "monster-slain", "the monster is slain")
                .moment(HURT_HERO, "hurt-hero", "it costs you HP")
                .moment(WOULD_DIE, "would-die", "you would die", dungeon -> dungeon.hp == 0)
                .moment(DEALT, "dealt", "the card is dealt")
                .moment(EXIT_APPEARED, "exit-appeared", "the exit appears")
                .moment(REVEALED, "revealed", "the mimic is revealed")
                .moment(CLASH, "clash", "you clash with the card")
                .moment(WIELDED, "wielded", "you attack with the weapon")
                .moment(WOUNDED, "wounded", "the monster takes damage and lives")
                .moment(SURVIVED, "survived", "the monster has struck back")
                .moment(TAKEN, "taken", "you take the card");
    }
}
