package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.bots.candidates.BotVersion;
import io.dungeonsim.ashardalon.internal.bots.candidates.CandidateGenerator;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardProfiles;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardTraits;
import io.dungeonsim.ashardalon.internal.bots.candidates.IdleWatch;
import io.dungeonsim.ashardalon.internal.bots.candidates.TurnMemory;
import io.dungeonsim.ashardalon.internal.bots.lookahead.MoveSearch;
import io.dungeonsim.ashardalon.internal.bots.lookahead.MoveSearch.Depth;
import io.dungeonsim.ashardalon.internal.bots.lookahead.Ranking;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Objective;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.turn.Actions;
import io.dungeonsim.ashardalon.internal.turn.TurnProgress;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.learning.Network;
import java.util.Arrays;

/** Chooses the expert's move: it plays each candidate out with a {@link MoveSearch}, and takes the best value. */
final class Planner {
    /** After so many rounds with no progress, it walks and acts as {@code greedy} does. */
    private static final int IDLE_ROUNDS = 6;

    /**
     * The log-odds that one of greedy's points adds. It settles what the network sees no difference in, and grows while
     * the party is idle.
     */
    private static final float PER_POINT = 0.01f;

    /** The idle rounds that a closed door before the goal counts as from the start. */
    private static final int DOOR_HEAD_START = 2;

    private static final float MOST_POINTS = 8;

    /** The log-odds that using a card must gain, so that one which does nothing is left alone. */
    private static final float CARD_MARGIN = 0.01f;

    /**
     * The chance of winning that it must gain besides for each hit point of its drawback. The network has met few such
     * positions, and may rate one as all but won, so this does not shrink with the stake.
     */
    private static final float DRAWBACK_MARGIN = 0.02f;

    // Over how many worlds a move that draws cards is averaged, at least.
    private static final int WORLDS = 4;
    private static final int WORLDS_FOR_A_CARD = 12;
    private static final int WORLDS_TO_CONFIRM = 48;

    /** A candidate that trails by more log-odds than this is not looked into further. */
    private static final float CLOSE_CALL = 0.2f;

    /** How many of the best first actions of a turn are followed with every second action. */
    private static final int PLANS = 3;

    final Ranking ranking = new Ranking();
    final TurnMemory memory = new TurnMemory();
    final NetworkValue value;

    private final CompiledRules rules;
    private final CardTraits traits;
    private final CandidateGenerator generator;
    private final MoveSearch search;
    private final Shopper shopper;
    private final IdleWatch idle = new IdleWatch();
    private final int worlds;
    private final boolean practising;

    /** The turn since which only a door has stood before the goal, or -1. */
    private int turnAtDoor = -1;

    // The square that the hero has just walked from, and does not walk straight back to.
    private int cameFrom = MoveCode.NONE;
    private int turnOfWalk;

    // The last decision. The arrays are by rank.
    private Question question = Question.ACTION;
    private float[] values = new float[32];
    private float[] errors = new float[32];
    private boolean[] followed = new boolean[32];
    private float stake;
    private float perPoint;
    private float freeCardShift;
    private boolean exact;

    /**
     * Makes a planner.
     *
     * @param worlds over how many worlds to average a move that draws cards; 0 also looks only one action ahead
     * @param practising whether it may wait at a door or walk back, to learn what that is worth
     */
    Planner(CompiledRules rules, Network network, int worlds, boolean practising) {
        CardProfiles profiles = new CardProfiles(rules, BotVersion.TWO);
        this.rules = rules;
        this.worlds = worlds;
        this.practising = practising;
        traits = profiles.traits();
        generator = new CandidateGenerator(rules, profiles);
        value = new NetworkValue(rules, profiles, network);
        search = new MoveSearch(generator, value);
        shopper = new Shopper(rules, value);
    }

    void forget() {
        memory.forget();
        idle.forget();
        turnAtDoor = -1;
        cameFrom = MoveCode.NONE;
    }

    /** Ranks the candidates of a sample's decision, and returns the rank of the best. */
    int choose(Position sample, Rng random) {
        ranking.rank(generator.of(sample, memory));
        question = sample.choice.question();
        cameFrom = turnOfWalk == sample.counted(GameMetric.TURNS) ? cameFrom : MoveCode.NONE;
        exact = false;
        freeCardShift = 0;
        value.reset();
        if (question == Question.BUY) {
            return ranking.find(shopper.choose(sample));
        }
        int idleRounds = question == Question.ACTION || question == Question.WALK ? idleRounds(sample) : 0;
        perPoint = PER_POINT * (1 + idleRounds * idleRounds);
        if (ranking.size() == 1 || idleRounds >= IDLE_ROUNDS || !isWorthSearching(sample)) {
            return 0;
        }
        // Where a monster stands changes little about the rolls that follow, so one world shows the difference.
        exact = question != Question.PLACE_FIGURE || Figures.isHero(sample.choice.figure());
        search.open(sample, random);
        playEach();
        if (question == Question.ACTION && Actions.left(sample) > 0) {
            if (worlds > 0 && Actions.left(sample) > 1) {
                followBestActions();
            }
            correctFreeCards(sample);
        }
        int best = best();
        // The best of many noisy estimates is often just lucky.
        if (errors[best] > 0 && isOptionalCard(best) && question != Question.REACTION) {
            play(best, Depth.ANSWERS, Math.max(worlds, WORLDS_TO_CONFIRM));
            values[best] += isFreeCard(best) ? freeCardShift : 0;
            best = best();
        }
        boolean walks = !practising && question == Question.ACTION && ranking.code(best) == MoveCode.MOVE;
        cameFrom = walks ? MoveCode.SQUARE.of(sample.figures.square(sample.turn.active())) : MoveCode.NONE;
        turnOfWalk = sample.counted(GameMetric.TURNS);
        return best;
    }

    /** Returns whether the last decision was searched, in a way that the luck of one world does not sway. */
    boolean hasValues() {
        return exact;
    }

    float valueOf(int rank) {
        return values[rank];
    }

    /** Returns the value that one unit of log-odds had in the last decision. */
    float stake() {
        return stake;
    }

    // A party can be busy with monsters for ever beside the door that its goal lies behind.
    private int idleRounds(Position sample) {
        Objective objective = generator.situation().objective;
        int turn = sample.counted(GameMetric.TURNS);
        boolean atDoor = !practising && objective != null && objective.leavers() == 0 && objective.reach() != 0;
        turnAtDoor = !atDoor ? -1 : turnAtDoor < 0 ? turn : turnAtDoor;
        return Math.max(idle.idleRounds(sample), atDoor ? (turn - turnAtDoor) / sample.seats() + DOOR_HEAD_START : 0);
    }

    private boolean isWorthSearching(Position sample) {
        return question != Question.EDGE && question != Question.PLACE_TOKEN && TurnProgress.phaseDepth(sample) > 0;
    }

    // A daily power is usually kept, so a rough value mostly rules it out.
    private void playEach() {
        if (values.length < ranking.size()) {
            values = new float[2 * ranking.size()];
            errors = new float[values.length];
            followed = new boolean[values.length];
        }
        float top = 0;
        for (int rank = 0; rank < ranking.size(); rank++) {
            if (exact) {
                play(rank, isDaily(rank) ? Depth.ROLLS : Depth.ANSWERS);
            } else {
                play(rank, Depth.ONE_WORLD, 1);
            }
            top = Math.max(top, values[rank]);
        }
        stake = Math.max(1e-4f, top * (1 - top));
        for (int rank = 0; rank < ranking.size(); rank++) {
            if (isDaily(rank) && top - values[rank] < CLOSE_CALL * stake) {
                play(rank, Depth.ANSWERS);
            }
        }
    }

    /** Follows the best few first actions with every second action, since the network only estimates what is left. */
    private void followBestActions() {
        Arrays.fill(followed, false);
        float leader = Float.NEGATIVE_INFINITY;
        for (int plans = 0; plans < 2 * PLANS; plans++) {
            int next = -1;
            for (int rank = 0; rank < ranking.size(); rank++) {
                next = !followed[rank] && !isFreeCard(rank) && (next < 0 || score(rank) > score(next)) ? rank : next;
            }
            // Once the plans are used up, only a candidate that would be chosen unchecked is followed.
            if (next < 0 || leader - score(next) > (plans < PLANS ? CLOSE_CALL * stake : 0)) {
                return;
            }
            followed[next] = true;
            if (ranking.code(next) != MoveCode.END && errors[next] == 0) {
                play(next, Depth.NEXT_ACTION, 1);
            }
            leader = Math.max(leader, score(next));
        }
    }

    /**
     * Values each free card as the best action plus what the card changes. Otherwise any card would be used wherever the
     * network rates the position above all that can be done in it.
     */
    private void correctFreeCards(Position sample) {
        boolean any = false;
        for (int rank = 0; rank < ranking.size(); rank++) {
            any |= isFreeCard(rank);
        }
        freeCardShift = any ? valueOfBestAction() - value.value(sample, false, 0) : 0;
        for (int rank = 0; rank < ranking.size(); rank++) {
            values[rank] += isFreeCard(rank) && values[rank] < 1 ? freeCardShift : 0;
        }
    }

    private float valueOfBestAction() {
        float best = 0;
        for (int rank = 0; rank < ranking.size(); rank++) {
            best = isFreeCard(rank) ? best : Math.max(best, values[rank]);
        }
        return best;
    }

    /** Returns the free card that gains most, if any gains at all, or else the candidate with the best score. */
    private int best() {
        int best = -1;
        for (int rank = 0; rank < ranking.size(); rank++) {
            best = !isFreeCard(rank) && (best < 0 || score(rank) > score(best)) ? rank : best;
        }
        float most = valueOfBestAction() + stake * CARD_MARGIN;
        for (int rank = 0; rank < ranking.size(); rank++) {
            if (isFreeCard(rank) && values[rank] - doubt(rank) > most) {
                best = rank;
                most = values[rank] - doubt(rank);
            }
        }
        return best;
    }

    private float score(int rank) {
        if (cameFrom != MoveCode.NONE && ranking.square(rank) == cameFrom) {
            return -1;
        }
        float points = Math.max(-MOST_POINTS, ranking.points(rank) - ranking.points(0));
        float score = values[rank] + stake * perPoint * points;
        if (!isOptionalCard(rank)) {
            return score;
        }
        // Both answers to a reaction meet the same draws, so its error is no reason against it.
        return score - stake * CARD_MARGIN - (question == Question.REACTION ? 0 : doubt(rank));
    }

    private float doubt(int rank) {
        int code = ranking.code(rank);
        float drawback = MoveCode.kind(code) == MoveCode.USE
                ? traits.usage(rules.cards[MoveCode.argument(code)]).drawback()
                : 0;
        return errors[rank] + DRAWBACK_MARGIN * drawback;
    }

    private void play(int rank, Depth depth) {
        play(rank, depth, Math.max(worlds, isOptionalCard(rank) ? WORLDS_FOR_A_CARD : WORLDS));
    }

    private void play(int rank, Depth depth, int count) {
        values[rank] = search.value(ranking.code(rank), ranking.square(rank), depth, count);
        errors[rank] = search.error();
    }

    private boolean isOptionalCard(int rank) {
        int code = ranking.code(rank);
        return MoveCode.kind(code) == MoveCode.USE || question == Question.OPTION || code == MoveCode.ACCEPT;
    }

    private boolean isFreeCard(int rank) {
        return question == Question.ACTION && MoveSearch.isFreeCard(rules, ranking.code(rank));
    }

    private boolean isDaily(int rank) {
        int code = ranking.code(rank);
        return question == Question.ACTION
                && MoveCode.kind(code) == MoveCode.USE
                && rules.cards[MoveCode.argument(code)].kind() == CardKind.DAILY;
    }
}
