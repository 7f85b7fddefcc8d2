package io.dungeonsim.explain;

import java.util.List;
import java.util.OptionalLong;

/**
 * Which moves and parts are offered and taken, and what the parts do.
 *
 * @param moves each kind of move, the most taken first; a kind is the first word of a move's text
 * @param parts each of the game's parts, and any other card that it credits with damage or healing
 */
public record Usage(List<MoveKind> moves, List<PartUse> parts) {
    /** What the counts say of a move or a part. */
    public enum Verdict {
        /** Nothing stands out, or there are too few games to tell. */
        ORDINARY,
        /** It was on offer or drawn in at least 20 games, and taken or used in under 2% of them. */
        DEAD,
        /** It was on offer beside something else at least 20 times, and taken at 95% of them or more. */
        ALWAYS_TAKEN,
        /** No game offered, drew or used it. */
        NEVER_SEEN
    }

    /**
     * One kind of move.
     *
     * @param kind such as {@code flee}
     * @param offered the decisions at which a move of this kind was legal
     * @param taken the decisions at which one was played
     * @param verdict what that says
     * @param seed the first seed that took it, or else the first that offered it
     */
    public record MoveKind(String kind, long offered, long taken, Verdict verdict, OptionalLong seed) {}

    /**
     * One card, power, item or monster. Each figure is a total over all games.
     *
     * @param part its id
     * @param kind such as {@code monster}
     * @param offered the decisions at which a legal move would have played it
     * @param taken the decisions at which such a move was played
     * @param uses the moves during which it was played, fought or took effect
     * @param damageToEnemies the damage that it did to the player's enemies
     * @param damageToPlayer the damage that it did to the player's side
     * @param healing the health that it gave back
     * @param verdict what that says
     * @param seed the first seed that took or used it, or else the first that offered or drew it
     */
    public record PartUse(
            String part,
            String kind,
            long offered,
            long taken,
            long uses,
            long damageToEnemies,
            long damageToPlayer,
            long healing,
            Verdict verdict,
            OptionalLong seed) {}
}
