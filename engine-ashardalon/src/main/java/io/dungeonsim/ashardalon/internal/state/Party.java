package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.Condition;
import io.dungeonsim.ashardalon.internal.content.Box;
import java.util.Arrays;

/** What the heroes have besides their figures and cards. The sets are of seats. */
public final class Party {
    public long dazed;
    public long poisoned;
    /** The heroes at level 2. */
    public long veterans;

    public long escaped;
    public int surges;
    /** The points in the experience pile. */
    public int experience;
    /** The monsters defeated in this dungeon. */
    public int kills;
    /** Gold from earlier dungeons of a campaign. */
    public final int[] savings = new int[Box.SEATS];

    /** Counts the dungeons of a campaign from 1. */
    public int dungeon;

    public int dungeonsLost;
    /** Whether this dungeon's chamber has been given its monsters. */
    public boolean chamberFilled;
    /** The piece of the latest chamber card, or -1. */
    public int chamberCard;

    void clear() {
        veterans = 0;
        dungeon = 0;
        dungeonsLost = 0;
        Arrays.fill(savings, 0);
    }

    /** Forgets all that does not carry over to the next dungeon. */
    public void enterDungeon(int startingSurges) {
        dungeon++;
        dazed = 0;
        poisoned = 0;
        escaped = 0;
        surges = Math.max(0, startingSurges - dungeonsLost);
        experience = 0;
        kills = 0;
        chamberFilled = false;
        chamberCard = -1;
    }

    void copyFrom(Party other) {
        dazed = other.dazed;
        poisoned = other.poisoned;
        veterans = other.veterans;
        escaped = other.escaped;
        surges = other.surges;
        experience = other.experience;
        kills = other.kills;
        dungeon = other.dungeon;
        dungeonsLost = other.dungeonsLost;
        chamberFilled = other.chamberFilled;
        chamberCard = other.chamberCard;
        System.arraycopy(other.savings, 0, savings, 0, Box.SEATS);
    }

    public long with(Condition condition) {
        return condition == Condition.DAZED ? dazed : poisoned;
    }
}
