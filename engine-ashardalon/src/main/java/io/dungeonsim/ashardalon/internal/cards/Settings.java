package io.dungeonsim.ashardalon.internal.cards;

/** The switches and numbers that are not on a card. */
public record Settings(
        Revision revision,
        boolean encounterOnBlackTile,
        boolean encounterFirst,
        boolean diagonalAcrossTiles,
        boolean tracedSight,
        boolean discardAnyMatch,
        boolean hazardsRepeat,
        boolean exploreFromTile,
        int surges,
        int cancelCost,
        int levelCost,
        int criticalDamage,
        int poisonDamage,
        int poisonRecovery,
        int startingItems,
        int treasuresPerTurn,
        int shopSize) {}
