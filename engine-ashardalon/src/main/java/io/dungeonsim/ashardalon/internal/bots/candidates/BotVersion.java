package io.dungeonsim.ashardalon.internal.bots.candidates;

/** Every way in which the code that both versions of the strategies share differs between them. */
public enum BotVersion {
    ONE,
    TWO;

    /** Returns whether a card's profile is that of its best branch, less its drawbacks. Version 1 takes the first. */
    boolean weighsDrawbacks() {
        return this != ONE;
    }

    /** Returns whether the party destroys what makes monsters before it explores on. */
    boolean attacksMonsterMakers() {
        return this != ONE;
    }
}
