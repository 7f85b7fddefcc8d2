package io.dungeonsim.scoundrel.internal;

/**
 * Every sensible way to play out a room. Nothing is revealed until the next deal, so a room is a single decision.
 *
 * <p>A plan is dropped if it is fatal, or if another leaves the same card and a player who {@link Player#dominates}.
 * Orders are merged by the set of cards played, so a room of six costs 64 sets and not 720 orders.
 */
public final class RoomPlans {
    // No two undominated players share both a weapon and a limit, and a room allows at most seven of each.
    private static final int FRONT = 64;
    public static final int MOST = Room.LARGEST * FRONT;

    private final Rulebook rules;
    private final int[] frontSize = new int[1 << Room.LARGEST];
    private final int[] frontPlayers;
    private final long[] frontMoves;
    private final int[] places = new int[MOST];
    private final int[] carried = new int[MOST];
    private int count;

    public RoomPlans(Rulebook rules) {
        this.rules = rules;
        frontPlayers = new int[FRONT << rules.roomSize];
        frontMoves = new long[FRONT << rules.roomSize];
    }

    /** Lists the plans for the rest of a state's room, fleeing aside. */
    public void list(ScoundrelState state) {
        list(state.player(), state.room(), state.cardsToPlay());
    }

    /** Lists the plans that play some cards of a room, leaving at most one. */
    public void list(int player, long room, int cardsToPlay) {
        int all = (1 << Room.size(room)) - 1;
        for (int set = 1; set <= all; set++) {
            frontSize[set] = 0;
        }
        frontSize[0] = 1;
        frontPlayers[0] = player;
        count = 0;
        for (int set = 0; set <= all; set++) {
            int step = Integer.bitCount(set);
            if (step < cardsToPlay) {
                extend(set, all & ~set, room, step);
            } else if (step == cardsToPlay) {
                int left = set == all ? Cards.NONE : Room.card(room, Integer.numberOfTrailingZeros(~set));
                for (int i = 0; i < frontSize[set]; i++) {
                    places[count] = set * FRONT + i;
                    carried[count++] = left;
                }
            }
        }
    }

    public int count() {
        return count;
    }

    /** Returns the player at the end of a plan. */
    public int player(int plan) {
        return frontPlayers[places[plan]];
    }

    /** Returns the card that a plan leaves, or {@link Cards#NONE} if it wins the game. */
    public int carried(int plan) {
        return carried[plan];
    }

    /** Returns a plan's moves, a byte each, the first lowest. */
    public long moves(int plan) {
        return frontMoves[places[plan]];
    }

    private void extend(int set, int unplayed, long room, int step) {
        for (int place = set * FRONT, end = place + frontSize[set]; place < end; place++) {
            int player = frontPlayers[place];
            long moves = frontMoves[place];
            long armed = Rulebook.weaponTargets(player);
            long plain = rules.plainPlays(player);
            for (int rest = unplayed; rest != 0; rest &= rest - 1) {
                int slot = Integer.numberOfTrailingZeros(rest);
                int card = Room.card(room, slot);
                if ((armed >>> card & 1) != 0) {
                    int move = card | Cards.WITH_WEAPON;
                    offer(set | 1 << slot, rules.play(player, move), Room.with(moves, step, move));
                }
                if ((plain >>> card & 1) != 0) {
                    offer(set | 1 << slot, rules.play(player, card), Room.with(moves, step, card));
                }
            }
        }
    }

    private void offer(int set, int player, long moves) {
        if (Player.isDead(player)) {
            return;
        }
        int start = set * FRONT;
        int end = start + frontSize[set];
        for (int place = start; place < end; place++) {
            if (Player.dominates(frontPlayers[place], player)) {
                return;
            }
            if (Player.dominates(player, frontPlayers[place])) {
                end--;
                frontPlayers[place] = frontPlayers[end];
                frontMoves[place--] = frontMoves[end];
            }
        }
        frontPlayers[end] = player;
        frontMoves[end] = moves;
        frontSize[set] = end + 1 - start;
    }
}
