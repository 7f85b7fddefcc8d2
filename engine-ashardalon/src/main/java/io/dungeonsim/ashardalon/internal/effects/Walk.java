package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.FloodFill;
import io.dungeonsim.ashardalon.internal.board.Route;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import org.jspecify.annotations.Nullable;

/**
 * Lets the frame's subject, a hero, walk to any square within so many steps. A walk that stops beside
 * something to pick up can go on with its remaining steps.
 *
 * @param steps empty for the hero's speed
 * @param action whether it is the move action, which cannot be declined and can also go on after opening a door
 */
public record Walk(@Nullable Quantity steps, boolean action) implements Effect {
    public static final Walk ACTION = new Walk(null, true);
    public static final Walk ONWARD = new Walk((position, frame) -> position.turn.stepsLeft(), true);

    @Override
    public int run(Position position, Frame frame) {
        int hero = frame.subject;
        if (!Figures.isHero(hero) || !position.figures.stands(hero)) {
            return DONE;
        }
        int allowed = steps == null
                ? Stat.speed(position, frame, hero)
                : Math.min(steps.value(position, frame), Stat.SPEED_LIMIT.of(position, frame, hero));
        frame.effect = new Leg(allowed, action);
        return frame.effect.run(position, frame);
    }

    /** The part of a walk up to its next stop, once the number of steps is known. */
    public record Leg(int steps, boolean action) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            int hero = frame.subject;
            if (frame.step == 0) {
                ask(position, frame, hero);
                return 1;
            }
            if (frame.chosen() >= 0 && MoveCode.kind(frame.answer) == MoveCode.PICK_UP) {
                PickUp.take(position, frame, hero, frame.chosen());
                walkOn(position, frame, steps);
            } else if (frame.chosen() >= 0) {
                walk(position, frame, hero, frame.chosen());
            }
            return DONE;
        }

        // After a move action the hero is back among the actions, which include picking up.
        private boolean offersPickUp(Position position) {
            return !action && position.settings.revision().picksUpInAnyWalk();
        }

        private void ask(Position position, Frame frame, int hero) {
            FloodFill reach = reach(position, hero, steps);
            for (long rest = reach.tiles(); rest != 0; rest = Bits.rest(rest)) {
                int tile = Bits.first(rest);
                position.choice.offerSquares(tile, reach.cells(tile) & ~position.figures.occupied(tile));
            }
            if (offersPickUp(position)) {
                PickUp.offer(position, hero);
            }
            if (action) {
                position.turn.setStepsLeft(0);
            } else {
                position.choice.offer(MoveCode.SKIP);
            }
            position.askHero(frame, Question.WALK, hero);
        }

        private void walk(Position position, Frame frame, int hero, int to) {
            int from = position.figures.square(hero);
            if (position.events.wantsDetail()) {
                Routes.walked(position, hero, to, steps);
            }
            Relocations.setDown(position, hero, to, false);
            if (Trigger.TILE_ENTERED.isHeard(position)) {
                for (int tile : Route.tilesEntered(
                        position.board,
                        from,
                        to,
                        steps,
                        position.settings.diagonalAcrossTiles(),
                        position.figures.blocked(),
                        position.tokens.marked())) {
                    Relocations.enter(position, frame, hero, tile);
                }
            }
            if (action && (PickUp.isAnyInReach(position, hero) || Doors.closedInReach(position, frame, hero) != 0)) {
                position.turn.setStepsLeft(steps - distance(position, from, to));
            } else if (offersPickUp(position) && PickUp.isAnyInReach(position, hero)) {
                walkOn(position, frame, steps - distance(position, from, to));
            }
        }

        private static void walkOn(Position position, Frame frame, int steps) {
            position.call(new Walk((later, context) -> steps, false), frame).subject = frame.subject;
        }
    }

    private static int distance(Position position, int from, int to) {
        FloodFill reach = position.reach.clear().from(Squares.tile(from), Squares.mask(from));
        int steps = 0;
        while (!reach.has(to) && reach.step(position.settings.diagonalAcrossTiles(), position.figures.blocked())) {
            steps++;
        }
        return steps;
    }

    /** Returns the squares that a hero could pass through, other heroes' included, in the position's scratch space. */
    public static FloodFill reach(Position position, int hero, int steps) {
        int from = position.figures.square(hero);
        FloodFill reach = position.reach.clear().from(Squares.tile(from), Squares.mask(from));
        int left = steps;
        while (left > 0 && reach.step(position.settings.diagonalAcrossTiles(), position.figures.blocked())) {
            left--;
        }
        return reach;
    }
}
