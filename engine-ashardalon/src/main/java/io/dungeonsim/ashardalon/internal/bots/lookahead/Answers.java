package io.dungeonsim.ashardalon.internal.bots.lookahead;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.bots.candidates.CandidateGenerator;
import io.dungeonsim.ashardalon.internal.bots.candidates.Candidates;
import io.dungeonsim.ashardalon.internal.bots.candidates.TurnMemory;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;

/** The answers that a search gives to the questions that come up while it plays a move. */
public final class Answers {
    private final CandidateGenerator generator;
    private final TurnMemory memory = new TurnMemory();

    public Answers(CandidateGenerator generator) {
        this.generator = generator;
    }

    /** Returns whether a search always answers {@code skip}, which keeps the card or the experience for later. */
    public static boolean isDeclined(Question question) {
        return question == Question.REACTION || question == Question.LEVEL_UP;
    }

    /** Returns whether a search tries every answer, since the points cannot tell them apart. */
    static boolean isBranch(Question question) {
        return question == Question.OPTION || question == Question.OPTIONAL;
    }

    /** Returns whether the answer matters enough for a search to try the few with the most points. */
    public static boolean isWeighty(Question question) {
        return switch (question) {
            case TARGET, WALK, FIGURE, TILE, DESTINATION, EXTRA_ATTACK, CANCEL_ENCOUNTER -> true;
            default -> false;
        };
    }

    /** Lists the candidates of the pending decision. The generator's next call overwrites them. */
    Candidates candidates(Position position) {
        memory.forget();
        return generator.of(position, memory);
    }

    /** Returns the one answer that is tried. The pending decision must not be the choice of an action. */
    public int usual(Position position) {
        Question question = position.choice.question();
        if (isDeclined(question)) {
            return MoveCode.SKIP;
        }
        if (question == Question.GIVE_TREASURE || question == Question.MATCHING_CARD) {
            return position.choice.option(0);
        }
        Candidates candidates = candidates(position);
        return candidates.code(candidates.best());
    }
}
