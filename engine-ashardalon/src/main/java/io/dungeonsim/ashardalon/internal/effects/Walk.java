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
import io.dungeonsim.ashardalon.internal.turn.Actions;
import org.jspecify.annotations.Nullable;

/**
 * Lets the frame's subject, a hero, walk to any square within so many steps.
 *
 * @param steps empty for the hero's speed
 * @param action whether it is the move action, which cannot be declined and may be broken off beside a door or an object
 */
public record Walk(@Nullable Quantity steps, boolean action) implements Op {
    public static final Walk ACTION = new Walk(null, true);
    public static final Walk ONWARD = new Walk((table, frame) -> table.turn.stepsLeft, true);

    @Override
    public int run(Table table, Frame frame) {
        int hero = frame.subject;
        if (frame.step == 0) {
            if (!Figures.isHero(hero) || !table.figures.stands(hero)) {
                return DONE;
            }
            frame.amount = steps == null
                    ? Stat.speed(table, frame, hero)
                    : Math.min(steps.value(table, frame), Stat.SPEED_LIMIT.of(table, frame, hero));
            Reach reach = reach(table, hero, frame.amount);
            for (long rest = reach.tiles(); rest != 0; rest = Bits.rest(rest)) {
                int tile = Bits.first(rest);
                table.choice.offerSquares(tile, reach.cells(tile) & ~table.figures.occupied[tile]);
            }
            if (action) {
                table.turn.stepsLeft = 0;
            } else {
                table.choice.offer(Code.SKIP);
            }
            table.ask(frame, Question.WALK, hero);
            table.choice.seat = hero;
            return 1;
        }
        if (frame.chosen() >= 0) {
            walk(table, frame, hero, frame.chosen());
        }
        return DONE;
    }

    private void walk(Table table, Frame frame, int hero, int to) {
        int from = table.figures.square(hero);
        Moves.setDown(table, hero, to);
        if (action && Actions.hasSomethingInReach(table, frame, hero)) {
            Reach reach = table.reach.clear().from(Squares.tile(from), Squares.mask(from));
            int left = frame.amount;
            while (!reach.has(to) && reach.step(table.settings.diagonalAcrossTiles(), table.figures.blocked)) {
                left--;
            }
            table.turn.stepsLeft = left;
        }
        if (Trigger.TILE_ENTERED.isHeard(table)) {
            for (int tile : Route.tilesEntered(
                    table.board,
                    from,
                    to,
                    frame.amount,
                    table.settings.diagonalAcrossTiles(),
                    table.figures.blocked,
                    table.tokens.marked())) {
                Moves.enter(table, frame, hero, tile);
            }
        }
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
