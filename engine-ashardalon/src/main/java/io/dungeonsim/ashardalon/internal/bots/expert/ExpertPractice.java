package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.adventure.Setup;
import io.dungeonsim.ashardalon.internal.bots.lookahead.Answers;
import io.dungeonsim.ashardalon.internal.bots.lookahead.MoveSearch;
import io.dungeonsim.ashardalon.internal.bots.lookahead.UnseenItems;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.turn.TurnProgress;
import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.learning.Experience;
import io.dungeonsim.learning.Network;
import io.dungeonsim.learning.Practice;
import java.util.List;

/** Plays practice games, pausing at each position of the kind that a search values, to record it. */
final class ExpertPractice implements Practice {
    private static final int MOST_DECISIONS = 1500;
    private static final long STREAM = Chance.stream("practice");

    /** The surges added to a game, so that even very hard or easy rules give games that are in doubt. */
    private static final List<Integer> EXTRA_SURGES = List.of(-1, 0, 0, 0, 0, 0, 1, 1, 2, 3);

    private static final int WORLDS = 5;
    private static final double GREEDY_SHARE = 0.03;

    /** The most log-odds by which a move that is tried for variety may trail the best. */
    private static final float VARIETY = 0.15f;

    private final Planner planner;
    private final Lessons lessons = new Lessons();
    private final Position position;
    private final Position sample;
    private final Position earlier;
    private final Position scratch;

    ExpertPractice(CompiledRules rules, Network network) {
        planner = new Planner(rules, network, 0, true);
        position = new Position(rules);
        sample = new Position(rules);
        earlier = new Position(rules);
        scratch = new Position(rules);
    }

    @Override
    public boolean play(long seed, Experience experience) {
        Rng random = new Rng(Chance.key(seed, STREAM));
        position.clear(seed);
        position.start(Setup.DUNGEON);
        planner.forget();
        lessons.clear();
        int decisions = 0;
        while (!position.isOver() && decisions < MOST_DECISIONS) {
            if (TurnProgress.phaseDepth(position) == 0) {
                position.answer(choose(random));
                decisions++;
            } else {
                position.party.setSurges(Math.max(0, position.party.surges() + random.pick(EXTRA_SURGES)));
                decisions += playDungeon(random, experience, MOST_DECISIONS - decisions);
            }
        }
        return position.isOver() && position.won();
    }

    private int playDungeon(Rng random, Experience experience, int most) {
        earlier.copyFrom(position);
        int turn = -1;
        int decisions = 0;
        for (; decisions < most && !MoveSearch.hasLeftDungeon(position, earlier); decisions++) {
            boolean action = position.choice.question() == Question.ACTION;
            boolean finished = action && MoveSearch.isFinished(position);
            if (action && position.counted(GameMetric.TURNS) != turn) {
                turn = position.counted(GameMetric.TURNS);
                lessons.startTurn();
                record(finished);
            }
            int code = choose(random);
            if (code == MoveCode.END) {
                if (!finished) {
                    record(true);
                }
                playRestOfTurn(random);
                position.answer(code);
            } else {
                if (finished) {
                    lessons.withdraw();
                }
                answer(code, random);
            }
        }
        lessons.teach(reward(), experience);
        return decisions;
    }

    /** Answers, and records the position if that resolves an action, an encounter or an activation. */
    private void answer(int code, Rng random) {
        int depth = TurnProgress.phaseDepth(position);
        position.answer(code, depth);
        if (position.choice.isPending() || position.isOver()) {
            return;
        }
        record(MoveSearch.isFinished(position));
        if (TurnProgress.isHeroPhaseOpen(position)) {
            position.resume(depth);
        }
        // With nothing left to choose, the hero's phase ends by itself.
        if (!position.choice.isPending() && !position.isOver()) {
            if (MoveSearch.isFinished(position)) {
                playRestOfTurn(random);
            }
            position.resume(0);
        }
    }

    /** Tells the last lesson how the rest of the turn goes in other worlds, and in this one. */
    private void playRestOfTurn(Rng random) {
        float sum = 0;
        for (int i = 0; i < WORLDS; i++) {
            scratch.copyFrom(position);
            scratch.resample(random.nextLong());
            sum += planner.value.nextTurn(scratch, position);
        }
        scratch.copyFrom(position);
        float real = planner.value.nextTurn(scratch, position);
        lessons.sampled((sum + real) / (WORLDS + 1), real);
    }

    private float reward() {
        if (!MoveSearch.hasLeftDungeon(position, earlier)) {
            return lessons.lastValue();
        }
        scratch.copyFrom(position);
        planner.value.reset();
        return planner.value.ending(scratch, MoveSearch.hasWon(position, earlier));
    }

    // A search sees a new item only as "an item", so the network must learn that position too.
    private void record(boolean finished) {
        scratch.copyFrom(position);
        int unseen = UnseenItems.remove(scratch, earlier);
        if (unseen > 0) {
            lessons.add(planner.value, scratch, finished, unseen);
            earlier.copyFrom(position);
        }
        lessons.add(planner.value, position, finished, 0);
    }

    private int choose(Rng random) {
        int planned = planner.memory.takeSquare(position);
        if (planned != MoveCode.NONE) {
            return planned;
        }
        sample.copyFrom(position);
        sample.resample(random.nextLong());
        int rank = planner.choose(sample, random);
        if (planner.hasValues()) {
            lessons.searched(planner.valueOf(rank), assumed(rank));
            rank = vary(rank, random);
        }
        return planner.memory.adopt(planner.ranking.code(rank), planner.ranking.square(rank));
    }

    /** Returns the value that an earlier search, which led to this decision, expected of it. */
    private float assumed(int best) {
        Question question = position.choice.question();
        if (Answers.isDeclined(question)) {
            return planner.valueOf(planner.ranking.find(MoveCode.SKIP));
        }
        if (!Answers.isWeighty(question)) {
            return planner.valueOf(best);
        }
        float most = 0;
        for (int rank = 0; rank < Math.min(MoveSearch.WIDTH, planner.ranking.size()); rank++) {
            most = Math.max(most, planner.valueOf(rank));
        }
        return most;
    }

    private int vary(int best, Rng random) {
        if (random.nextDouble() < GREEDY_SHARE) {
            return 0;
        }
        int other = random.below(planner.ranking.size());
        double luck = random.nextDouble();
        return planner.valueOf(best) - planner.valueOf(other) < VARIETY * planner.stake() * luck * luck ? other : best;
    }
}
