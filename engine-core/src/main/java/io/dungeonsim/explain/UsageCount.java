package io.dungeonsim.explain;

import io.dungeonsim.explain.Usage.Verdict;
import java.util.OptionalLong;

/** The counts of one kind of move or one part, in one game or over many. */
final class UsageCount {
    private static final int LEAST_CHANCES = 20;
    private static final double DEAD_BELOW = 0.02;
    private static final double ALWAYS_FROM = 0.95;

    long offered;
    long taken;
    long offeredBesideOthers;
    long takenBesideOthers;
    long uses;
    long damageToEnemies;
    long damageToPlayer;
    long healing;

    // In one game: the last move at which it was counted, so that no move counts it twice.
    int lastOffered = -1;
    int lastUsed = -1;

    private long gamesSeen;
    private long gamesActive;
    private long seed;

    /** Adds the counts of a game that offered, drew or used it. */
    void addGame(long gameSeed, UsageCount game) {
        boolean active = game.taken + game.uses + game.damageToEnemies + game.damageToPlayer + game.healing > 0;
        if (gamesSeen == 0 || (active && gamesActive == 0)) {
            seed = gameSeed;
        }
        gamesSeen++;
        gamesActive += active ? 1 : 0;
        offered += game.offered;
        taken += game.taken;
        offeredBesideOthers += game.offeredBesideOthers;
        takenBesideOthers += game.takenBesideOthers;
        uses += game.uses;
        damageToEnemies += game.damageToEnemies;
        damageToPlayer += game.damageToPlayer;
        healing += game.healing;
    }

    OptionalLong seed() {
        return gamesSeen == 0 ? OptionalLong.empty() : OptionalLong.of(seed);
    }

    // Dead is judged by games, since a card that is kept for the right moment is on offer at very many decisions.
    Verdict verdict() {
        if (gamesSeen == 0) {
            return Verdict.NEVER_SEEN;
        }
        if (gamesSeen >= LEAST_CHANCES && gamesActive < DEAD_BELOW * gamesSeen) {
            return Verdict.DEAD;
        }
        return offeredBesideOthers >= LEAST_CHANCES && takenBesideOthers >= ALWAYS_FROM * offeredBesideOthers
                ? Verdict.ALWAYS_TAKEN
                : Verdict.ORDINARY;
    }
}
