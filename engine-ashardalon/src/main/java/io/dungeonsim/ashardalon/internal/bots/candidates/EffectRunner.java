package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.state.Choice;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Plays one effect to its end on a scratch position, answering its questions by fixed rules. */
final class EffectRunner {
    // Only a designer's endless chain of choices gets this far.
    private static final int MOST_ANSWERS = 40;

    final Position position;

    /** Whether a hero who may walk goes for the nearest enemy, or stays. */
    boolean advancing;

    /** Whether the last effect offered a walk. */
    boolean offeredWalk;

    /** The answer to give where a card offers a choice, from 0. A {@code may} is accepted at 0. */
    int branch;

    /** The most answers of any such choice since this was last set. */
    int branches;

    EffectRunner(CompiledRules rules) {
        position = new Position(rules);
    }

    /** Plays the effect of a piece for a figure. Afterwards the position is good only for reading. */
    void play(Effect effect, int piece, int self, int target) {
        offeredWalk = false;
        position.start((scratch, frame) -> {
            if (frame.step > 0) {
                scratch.enter(Phase.OVER);
                return Effect.DONE;
            }
            scratch.callAs(effect, frame, piece, self).target = target;
            return 1;
        });
        for (int i = 0; i < MOST_ANSWERS && !position.isOver(); i++) {
            position.answer(defaultAnswer());
        }
    }

    private int defaultAnswer() {
        Choice choice = position.choice;
        offeredWalk |= choice.question() == Question.WALK;
        if (choice.question() == Question.OPTION || choice.question() == Question.OPTIONAL) {
            branches = Math.max(branches, choice.size());
            return choice.option(Math.min(branch, choice.size() - 1));
        }
        boolean declined = choice.question() == Question.REACTION
                || choice.question() == Question.CANCEL_ENCOUNTER
                || choice.question() == Question.LEVEL_UP
                || (choice.question() == Question.WALK && !advancing);
        int best = choice.option(0);
        int most = Integer.MIN_VALUE;
        for (int i = 0; i < choice.size(); i++) {
            int code = choice.option(i);
            int score = code == MoveCode.SKIP ? declined ? Integer.MAX_VALUE : Integer.MIN_VALUE : score(code);
            if (score > most) {
                most = score;
                best = code;
            }
        }
        return best;
    }

    private int score(int code) {
        Figures figures = position.figures;
        int argument = MoveCode.argument(code);
        long enemies = (figures.monsters() | figures.objects()) & figures.onMap();
        int moved = position.choice.figure();
        return switch (MoveCode.kind(code)) {
            case FIGURE -> Figures.isHero(argument) ? -figures.hp(argument) : 0;
            case SQUARE -> Figures.isHero(moved) && enemies != 0 ? -figures.gapTo(Bits.first(enemies), argument) : 0;
            case TILE ->
                position.choice.question() == Question.DESTINATION && !Figures.isHero(moved)
                        ? position.board.distance(1L << argument, figures.tilesUnder(figures.heroes()))
                        : Long.bitCount(figures.on(enemies, 1L << argument));
            default -> 0;
        };
    }
}
