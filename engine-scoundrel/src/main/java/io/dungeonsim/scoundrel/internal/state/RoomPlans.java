package io.dungeonsim.scoundrel.internal.state;

import io.dungeonsim.game.MoveList;

/**
 * Lists the useful ways to play the rest of a room. Nothing is revealed until the next deal, so a whole room is one
 * decision.
 *
 * <p>A plan is dropped if it is fatal, or if another leaves the same card and a player who {@link Player#dominates}.
 * Orders are merged by the set of cards played, so a room of six costs 64 sets and not 720 orders.
 */
public final class RoomPlans {
    // The most undominated players for one set. Each has its own weapon and limit, of at most seven each.
    private static final int FRONT = 64;
    private static final int MOST = Room.LARGEST * FRONT;

    private final CompiledRules rules;
    private final int[] frontSize = new int[1 << Room.LARGEST];
    private final int[] frontPlayers;
    // Moves are packed like a room, a byte each.
    private final long[] frontMoves;
    private final int[] places = new int[MOST];
    private final int[] carried = new int[MOST];
    private int count;

    public RoomPlans(CompiledRules rules) {
        this.rules = rules;
        frontPlayers = new int[FRONT << rules.roomSize];
        frontMoves = new long[FRONT << rules.roomSize];
    }

    /** Lists the plans for the rest of a state's room, fleeing aside. */
    public void list(ScoundrelState state) {
        long room = state.room();
        int cardsToPlay = state.cardsToPlay();
        int all = (1 << Room.size(room)) - 1;
        for (int set = 1; set <= all; set++) {
            frontSize[set] = 0;
        }
        frontSize[0] = 1;
        frontPlayers[0] = state.player();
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

    public void addMoves(int plan, MoveList moves) {
        for (long rest = frontMoves[places[plan]]; rest != 0; rest >>>= 8) {
            moves.add(Room.card(rest, 0));
        }
    }

    private void extend(int set, int unplayed, long room, int step) {
        for (int place = set * FRONT, end = place + frontSize[set]; place < end; place++) {
            int player = frontPlayers[place];
            long moves = frontMoves[place];
            long armed = CompiledRules.weaponTargets(player);
            long plain = rules.plainPlays(player);
            for (int rest = unplayed; rest != 0; rest &= rest - 1) {
                int slot = Integer.numberOfTrailingZeros(rest);
                int card = Room.card(room, slot);
                if (Cards.contains(armed, card)) {
                    int move = card | Cards.WITH_WEAPON;
                    offer(set | 1 << slot, rules.play(player, move), Room.with(moves, step, move));
                }
                if (Cards.contains(plain, card)) {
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
        int kept = start;
        for (int place = start, end = start + frontSize[set]; place < end; place++) {
            int other = frontPlayers[place];
            if (Player.dominates(other, player)) {
                // Nothing has been dropped yet, since the others do not dominate each other.
                return;
            }
            frontPlayers[kept] = other;
            frontMoves[kept] = frontMoves[place];
            kept += Player.dominates(player, other) ? 0 : 1;
        }
        frontPlayers[kept] = player;
        frontMoves[kept] = moves;
        frontSize[set] = kept + 1 - start;
    }
}
