package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Reach;
import io.dungeonsim.ashardalon.internal.board.Route;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.turn.Doors;
import org.jspecify.annotations.Nullable;

/**
 * Lets the frame's subject, a hero, walk to any square within so many steps. A walk that stops beside
 * something to pick up can go on with its remaining steps.
 *
 * @param steps empty for the hero's speed
 * @param action whether it is the move action, which cannot be declined and can also go on after opening a door
 */
public record Walk(@Nullable Quantity steps, boolean action) implements Op {
    public static final Walk ACTION = new Walk(null, true);
    public static final Walk ONWARD = new Walk((table, frame) -> table.turn.stepsLeft, true);

    @Override
    public int run(Table table, Frame frame) {
        int hero = frame.subject;
        if (!Figures.isHero(hero) || !table.figures.stands(hero)) {
            return DONE;
        }
        int allowed = steps == null
                ? Stat.speed(table, frame, hero)
                : Math.min(steps.value(table, frame), Stat.SPEED_LIMIT.of(table, frame, hero));
        frame.op = new Leg(allowed, action);
        return frame.op.run(table, frame);
    }

    /** The part of a walk up to its next stop, once the number of steps is known. */
    public record Leg(int steps, boolean action) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            int hero = frame.subject;
            if (frame.step == 0) {
                ask(table, frame, hero);
                return 1;
            }
            if (frame.chosen() >= 0 && Code.kind(frame.answer) == Code.PICK_UP) {
                PickUp.take(table, frame, hero, frame.chosen());
                walkOn(table, frame, steps);
            } else if (frame.chosen() >= 0) {
                walk(table, frame, hero, frame.chosen());
            }
            return DONE;
        }

        // After a move action the hero is back among the actions, which include picking up.
        private boolean offersPickUp(Table table) {
            return !action && table.settings.revision().picksUpInAnyWalk();
        }

        private void ask(Table table, Frame frame, int hero) {
            Reach reach = reach(table, hero, steps);
            for (long rest = reach.tiles(); rest != 0; rest = Bits.rest(rest)) {
                int tile = Bits.first(rest);
                table.choice.offerSquares(tile, reach.cells(tile) & ~table.figures.occupied[tile]);
            }
            if (offersPickUp(table)) {
                PickUp.offer(table, hero);
            }
            if (action) {
                table.turn.stepsLeft = 0;
            } else {
                table.choice.offer(Code.SKIP);
            }
            table.ask(frame, Question.WALK, hero);
            table.choice.seat = hero;
        }

        private void walk(Table table, Frame frame, int hero, int to) {
            int from = table.figures.square(hero);
            Moves.setDown(table, hero, to);
            if (Trigger.TILE_ENTERED.isHeard(table)) {
                for (int tile : Route.tilesEntered(
                        table.board,
                        from,
                        to,
                        steps,
                        table.settings.diagonalAcrossTiles(),
                        table.figures.blocked,
                        table.tokens.marked())) {
                    Moves.enter(table, frame, hero, tile);
                }
            }
            if (action && (PickUp.isAnyInReach(table, hero) || Doors.closedInReach(table, frame, hero) != 0)) {
                table.turn.stepsLeft = steps - distance(table, from, to);
            } else if (offersPickUp(table) && PickUp.isAnyInReach(table, hero)) {
                walkOn(table, frame, steps - distance(table, from, to));
            }
        }

        private static void walkOn(Table table, Frame frame, int steps) {
            table.call(new Walk((later, context) -> steps, false), frame).subject = frame.subject;
        }
    }

    private static int distance(Table table, int from, int to) {
        Reach reach = table.reach.clear().from(Squares.tile(from), Squares.mask(from));
        int steps = 0;
        while (!reach.has(to) && reach.step(table.settings.diagonalAcrossTiles(), table.figures.blocked)) {
            steps++;
        }
        return steps;
    }

    /** Returns the squares that a hero could pass through, other heroes' included, in the table's scratch space. */
    public static Reach reach(Table table, int hero, int steps) {
        int from = table.figures.square(hero);
        Reach reach = table.reach.clear().from(Squares.tile(from), Squares.mask(from));
        int left = steps;
        while (left > 0 && reach.step(table.settings.diagonalAcrossTiles(), table.figures.blocked)) {
            left--;
        }
        return reach;
    }
}
