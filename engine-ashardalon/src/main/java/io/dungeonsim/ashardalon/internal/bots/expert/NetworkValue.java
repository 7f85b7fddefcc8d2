package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.bots.candidates.CandidateGenerator;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardProfiles;
import io.dungeonsim.ashardalon.internal.bots.lookahead.Answers;
import io.dungeonsim.ashardalon.internal.bots.lookahead.Evaluator;
import io.dungeonsim.ashardalon.internal.bots.lookahead.MoveSearch;
import io.dungeonsim.ashardalon.internal.bots.lookahead.UnseenItems;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.learning.Inputs;
import io.dungeonsim.learning.Network;
import java.util.Arrays;

/**
 * Values positions with the network, from 0 to 1. A value is the expected reward of the dungeon: 1 for a win, and a
 * little for the progress of a loss. In a campaign, part of a win's reward is the value of the next dungeon's start, so
 * that gold, items and levels count for what they will do there.
 */
final class NetworkValue implements Evaluator {
    /** The most that a loss earns. It keeps the expert trying in a hopeless game. */
    private static final float LOSS_REWARD = 0.1f;

    /** The share of a win's reward that depends on the next dungeon. */
    private static final float NEXT_DUNGEON_SHARE = 0.4f;

    private static final int MOST_ANSWERS = 200;

    private final Network network;
    private final PositionInputs inputs;
    private final Answers answers;
    private final float[] sums;
    private final float[] summed = new float[InputValues.COUNT];
    private final Inputs changes = new Inputs();

    NetworkValue(CompiledRules rules, CardProfiles profiles, Network network) {
        this.network = network;
        inputs = new PositionInputs(rules, profiles);
        answers = new Answers(new CandidateGenerator(rules, profiles));
        sums = network.newSums();
    }

    /** Forgets the last position. Each value after this adds only the inputs that changed, and so their rounding. */
    void reset() {
        network.reset(sums);
        Arrays.fill(summed, 0);
    }

    @Override
    public float value(Position position, boolean finished, int unseenItems) {
        if (!inputs.encode(position, finished, unseenItems)) {
            return 1;
        }
        inputs.values.changesFrom(summed, changes);
        network.add(changes, sums);
        return Network.chance(network.output(sums, 0));
    }

    /** Encodes a position for training and returns its value, or returns NaN if every goal is met. */
    float describe(Position position, boolean finished, int unseenItems, Inputs target) {
        if (!inputs.encode(position, finished, unseenItems)) {
            return Float.NaN;
        }
        inputs.values.copyTo(target);
        // The sums are made afresh below, so this position becomes the one that the next is compared with.
        inputs.values.changesFrom(summed, changes);
        return Network.chance(network.evaluate(target, 0, sums));
    }

    @Override
    public float ending(Position position, boolean won) {
        if (!won) {
            return position.isOver() ? LOSS_REWARD * (float) Goals.progress(position) : LOSS_REWARD / 2;
        }
        return position.isOver() ? 1 : 1 - NEXT_DUNGEON_SHARE * (1 - nextDungeon(position));
    }

    /**
     * Plays on by the usual answers to the next turn's first action, and returns the value there.
     *
     * @param start a copy of the position, whose hero takes no more actions
     */
    float nextTurn(Position position, Position start) {
        if (position.choice.isPending()) {
            position.answer(MoveCode.END);
        } else {
            position.resume(0);
        }
        for (int i = 0; i < MOST_ANSWERS && !MoveSearch.hasLeftDungeon(position, start); i++) {
            if (position.choice.question() == Question.ACTION) {
                return value(position, false, UnseenItems.remove(position, start));
            }
            position.answer(answers.usual(position));
        }
        return ending(position, MoveSearch.hasWon(position, start));
    }

    /** Plays on from between two dungeons to the next one's first action, and returns the value there. */
    float nextDungeon(Position position) {
        for (int i = 0; i < MOST_ANSWERS && !position.isOver() && position.choice.question() != Question.ACTION; i++) {
            position.answer(answers.usual(position));
        }
        return position.isOver() ? position.won() ? 1 : 0 : value(position, false, 0);
    }
}
