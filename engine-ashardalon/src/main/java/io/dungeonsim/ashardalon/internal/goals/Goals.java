package io.dungeonsim.ashardalon.internal.goals;

import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Goal;
import io.dungeonsim.ashardalon.internal.state.Objective;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks the goals of the adventure. Once a chamber card is played, its goals replace {@link GoalKinds.Chamber}. */
public final class Goals {
    /** The share of {@link #progress} that is earned by exploring, if the goals need it. */
    private static final double SEARCH_SHARE = 0.4;

    private static final int USUAL_DEPTH = 12;

    private Goals() {}

    public static List<Goal> all(Position position) {
        List<Goal> own = position.abilities(position.rules.adventure.card()).goals();
        if (position.party.chamberCard() < 0) {
            return own;
        }
        Card chamber = position.pieces.card(position.party.chamberCard());
        List<Goal> goals = new ArrayList<>();
        for (Goal goal : own) {
            goals.addAll(
                    goal instanceof GoalKinds.Chamber
                            ? position.abilities(chamber).goals()
                            : List.of(goal));
        }
        return goals;
    }

    /** Returns the first goal that is not met, or null if there is none. */
    public static @Nullable Goal current(Position position, Frame frame) {
        List<Goal> goals = all(position);
        for (int i = 0; i < goals.size(); i++) {
            if (!goals.get(i).met(position, frame)) {
                return goals.get(i);
            }
        }
        return null;
    }

    /** Returns what the first goal that is not met needs. */
    public static Optional<Objective> objective(Position position) {
        return Optional.ofNullable(current(position, position.probe(position.turn.active())))
                .map(goal -> goal.objective(position));
    }

    /** Wins the dungeon if it has goals and all are met, and returns whether it did. */
    public static boolean check(Position position, Frame frame) {
        boolean won = position.turn.phase() != Phase.SETUP
                && position.turn.phase() != Phase.SHOP
                && current(position, frame) == null
                && !position.abilities(position.rules.adventure.card()).goals().isEmpty();
        if (won) {
            position.win();
        }
        return won;
    }

    /** Loses the dungeon if there is no way left to win it, and returns whether it did. */
    public static boolean checkDeadEnd(Position position, Frame frame) {
        boolean deserted = position.party.escaped() == position.figures.party();
        if (!deserted
                && position.board.canGrow()
                && position.pieces.deck(Decks.TILES).size() > 0) {
            return false;
        }
        Goal goal = current(position, frame);
        boolean lost = deserted || (goal != null && goal.isBlocked(position));
        if (lost) {
            position.lose("dead-end");
        }
        return lost;
    }

    /** Returns the living monsters that a chamber was filled with. */
    public static long chamberMonsters(Position position) {
        long found = 0;
        for (long rest = position.figures.monsters(); rest != 0; rest = Bits.rest(rest)) {
            boolean marked = position.pieces.is(position.figures.piece(Bits.first(rest)), Pieces.OF_CHAMBER);
            found |= marked ? Long.lowestOneBit(rest) : 0;
        }
        return found;
    }

    public static boolean mayEscape(Position position, Frame frame, int hero) {
        int square = position.figures.square(hero);
        if ((position.board.layout(Squares.tile(square)).exit() & Squares.mask(square)) == 0
                || !(current(position, frame) instanceof GoalKinds.Escape escape)) {
            return false;
        }
        Objective objective = escape.objective(position);
        return Bits.has(objective.reach(), Squares.tile(square)) && Bits.has(objective.leavers(), hero);
    }

    /** Returns how near this dungeon is to being won, from 0 to 1. */
    public static double progress(Position position) {
        Frame frame = position.probe(position.turn.active());
        List<Goal> goals = all(position);
        double done = 0;
        for (Goal goal : goals) {
            done += goal.share(position, frame) / goals.size();
        }
        if (goals.isEmpty() || goals.get(0) instanceof GoalKinds.Kills) {
            return Math.min(1, done);
        }
        Goal goal = current(position, frame);
        boolean searching = goal != null && goal.objective(position).explore();
        double searched = searching ? Math.min(position.board.count() - 1, USUAL_DEPTH) / (USUAL_DEPTH + 1.0) : 1;
        return Math.min(1, SEARCH_SHARE * searched + (1 - SEARCH_SHARE) * done);
    }
}
