package io.dungeonsim.ashardalon.internal.bots.lookahead;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.bots.candidates.CandidateGenerator;
import io.dungeonsim.ashardalon.internal.bots.candidates.CardTraits;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.effects.Doors;
import io.dungeonsim.ashardalon.internal.effects.PickUp;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.turn.Actions;
import io.dungeonsim.ashardalon.internal.turn.TurnProgress;
import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import java.util.Arrays;

/**
 * Finds the expected value of a move by playing it on copies of a sample. Play goes on until the action, encounter or
 * activation that the move is part of has been resolved, so every drawback is seen. Rolls are weighed by their exact
 * chances, the player's later answers are maximised over, and card draws are averaged over several worlds.
 */
public final class MoveSearch {
    /** How much of what follows a move is tried in every way. Every branch of a card's choice always is. */
    public enum Depth {
        /** Nothing: the move is played once. */
        ONE_WORLD(0, 0, -1),
        /** The results of its rolls. */
        ROLLS(RollTree.MOST_ROLLS, 0, -1),
        /** Also the answers to its first weighty questions, and a free action after the last one. */
        ANSWERS(RollTree.MOST_ROLLS, 2, 0),
        /** Also the hero's next action. */
        NEXT_ACTION(RollTree.MOST_ROLLS, 2, 1);

        private final int rolls;
        private final int questions;
        private final int actions;

        Depth(int rolls, int questions, int actions) {
            this.rolls = rolls;
            this.questions = questions;
            this.actions = actions;
        }
    }

    /** How many answers to a {@linkplain Answers#isWeighty weighty} question are tried. */
    public static final int WIDTH = 3;

    private static final int BRANCH_WORLDS = 8;
    private static final int MOST_LEVELS = 8;
    private static final int MOST_BRANCHINGS = 3;
    // Only a designer's endless chain of choices gets this far.
    private static final int MOST_ANSWERS = 40;

    private final CardTraits traits;
    private final Answers answers;
    private final Evaluator evaluator;
    private final Level[] levels = new Level[MOST_LEVELS];
    private final Position world;

    private Position root;
    private int pauseDepth;
    private int firstMove;
    private int weightyQuestions;
    private long worldKey;
    private int branchWorld;
    private boolean drewCards;
    private float error;

    /** The scratch space of one depth of the search. */
    private static final class Level {
        final Position position;
        final RollTree rolls;
        final Ranking ranking = new Ranking();

        /** The position after {@code move} was answered, which all of a decision's walks share. */
        final Position walking;

        boolean hasWalking;

        // What is left of the search's limits at this depth.
        int questions;
        int branchings;
        int actions;

        Level(CompiledRules rules, CardTraits traits) {
            position = new Position(rules);
            walking = new Position(rules);
            rolls = new RollTree(rules, traits);
            position.dice.setChooser(rolls);
        }
    }

    /** Makes a search, which overwrites the candidates of a generator. */
    public MoveSearch(CandidateGenerator generator, Evaluator evaluator) {
        CompiledRules rules = generator.situation().position.rules;
        answers = new Answers(generator);
        this.evaluator = evaluator;
        traits = generator.situation().profiles.traits();
        Arrays.setAll(levels, depth -> new Level(rules, traits));
        world = new Position(rules);
        root = world;
    }

    /** Starts on the pending decision of a sample, which must be in a turn. All its moves meet the same worlds. */
    public void open(Position sample, Rng random) {
        root = sample;
        pauseDepth = TurnProgress.phaseDepth(sample);
        worldKey = random.nextLong();
        branchWorld = 0;
        levels[0].hasWalking = false;
    }

    /**
     * Returns the expected value of a candidate.
     *
     * @param worlds over how many worlds to average, if the move draws cards
     */
    public float value(int code, int square, Depth depth, int worlds) {
        int rolls = depth.rolls;
        firstMove = code;
        weightyQuestions = depth.questions;
        Level first = levels[0];
        first.questions = weightyQuestions;
        first.branchings = MOST_BRANCHINGS;
        first.actions = depth.actions;
        drewCards = false;
        error = 0;
        float value = play(root, code, square, 0, rolls);
        if (!drewCards || worlds < 2) {
            return value;
        }
        float sum = 0;
        float squares = 0;
        for (int i = 1; i < worlds; i++) {
            world.copyFrom(root);
            world.resample(Chance.bits(worldKey, i));
            first.hasWalking = false;
            float difference = play(world, code, square, 0, rolls) - value;
            sum += difference;
            squares += difference * difference;
        }
        first.hasWalking = false;
        error = (float) Math.sqrt(Math.max(0, squares - sum * sum / worlds) / (worlds * (worlds - 1)));
        return value + sum / worlds;
    }

    /** Returns the standard error of the last value, which is 0 for a move that draws no card. */
    public float error() {
        return error;
    }

    /** Returns whether the active hero can do nothing more that takes an action. */
    public static boolean isFinished(Position position) {
        return !TurnProgress.isHeroPhaseOpen(position) || Actions.left(position) == 0;
    }

    /** Returns whether a move uses a card that takes no action. */
    public static boolean isFreeCard(CompiledRules rules, int code) {
        return MoveCode.kind(code) == MoveCode.USE
                && rules.cards[MoveCode.argument(code)].use().cost() == Card.Cost.FREE;
    }

    /** Returns whether a position has left the dungeon that an earlier one was in. */
    public static boolean hasLeftDungeon(Position position, Position earlier) {
        return position.isOver()
                || position.turn.phase() == Phase.SHOP
                || position.party.dungeon() != earlier.party.dungeon();
    }

    /** Returns whether a position has won a dungeon since an earlier one. */
    public static boolean hasWon(Position position, Position earlier) {
        return position.counted(GameMetric.DUNGEONS_WON) > earlier.counted(GameMetric.DUNGEONS_WON);
    }

    private float play(Position from, int code, int square, int depth, int rolls) {
        Level level = levels[depth];
        Position position = level.position;
        if (code == MoveCode.END) {
            position.copyFrom(from);
            return evaluator.value(position, true, UnseenItems.remove(position, root));
        }
        if (square != MoveCode.NONE && !level.hasWalking) {
            level.walking.copyFrom(from);
            level.walking.answer(code, pauseDepth);
            level.hasWalking = true;
        }
        float sum = 0;
        level.rolls.start(rolls);
        do {
            position.copyFrom(square == MoveCode.NONE ? from : level.walking);
            if (position.choice.isPending()) {
                position.answer(square == MoveCode.NONE ? code : square, pauseDepth);
            }
            float value = finish(depth);
            sum += level.rolls.chance() * value;
        } while (level.rolls.next());
        return sum;
    }

    /** Answers questions until the move is resolved or several answers must be tried, and returns the value. */
    private float finish(int depth) {
        Level level = levels[depth];
        Position position = level.position;
        for (int i = 0; i < MOST_ANSWERS && position.choice.isPending() && !hasLeftDungeon(position, root); i++) {
            Question question = position.choice.question();
            boolean branch = Answers.isBranch(question) && level.branchings > 0;
            if (depth + 1 < MOST_LEVELS && (branch || (Answers.isWeighty(question) && level.questions > 0))) {
                Level next = descend(depth);
                next.branchings -= branch ? 1 : 0;
                next.questions -= branch ? 0 : 1;
                return branch ? bestBranch(depth + 1) : bestAnswer(depth + 1);
            }
            position.answer(answers.usual(position), pauseDepth);
        }
        if (hasLeftDungeon(position, root)) {
            return evaluator.ending(position, hasWon(position, root));
        }
        drewCards |= hiddenCards(position) != hiddenCards(root);
        if (depth + 1 < MOST_LEVELS && !position.choice.isPending() && TurnProgress.isHeroPhaseOpen(position)) {
            boolean finished = isFinished(position);
            if (finished ? level.actions >= 0 && hasFreeAction(position) : level.actions > 0) {
                return bestAction(depth, finished);
            }
        }
        return evaluator.value(position, isFinished(position), UnseenItems.remove(position, root));
    }

    private Level descend(int depth) {
        Level next = levels[depth + 1];
        next.questions = levels[depth].questions;
        next.branchings = levels[depth].branchings;
        next.actions = levels[depth].actions;
        next.hasWalking = false;
        return next;
    }

    private float bestAnswer(int depth) {
        Level above = levels[depth - 1];
        Ranking ranking = levels[depth].ranking;
        ranking.rank(answers.candidates(above.position));
        float best = Float.NEGATIVE_INFINITY;
        for (int rank = 0; rank < Math.min(WIDTH, ranking.size()); rank++) {
            best = Math.max(
                    best, play(above.position, ranking.code(rank), MoveCode.NONE, depth, above.rolls.rollsLeft()));
        }
        return best;
    }

    // A branch that draws cards is averaged over worlds of its own, or it would be chosen with its cards known.
    private float bestBranch(int depth) {
        Level above = levels[depth - 1];
        Position position = above.position;
        boolean anyDrew = drewCards;
        float best = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < position.choice.size(); i++) {
            drewCards = false;
            float sum = play(position, position.choice.option(i), MoveCode.NONE, depth, above.rolls.rollsLeft());
            int worlds = drewCards && levels[depth].branchings == MOST_BRANCHINGS - 1 ? BRANCH_WORLDS : 1;
            for (int played = 1; played < worlds; played++) {
                position.resample(Chance.bits(worldKey, --branchWorld));
                sum += play(position, position.choice.option(i), MoveCode.NONE, depth, above.rolls.rollsLeft());
            }
            anyDrew |= drewCards;
            best = Math.max(best, sum / worlds);
        }
        drewCards = anyDrew;
        return best;
    }

    /** Offers the hero their next action, and returns the value of the best. */
    private float bestAction(int depth, boolean onlyFree) {
        Position position = levels[depth].position;
        boolean asked = root.choice.question() == Question.ACTION || position.turn.actionsUsed() > 0;
        if (asked) {
            position.resume(pauseDepth);
        }
        if (!position.choice.isPending()) {
            return evaluator.value(position, asked || onlyFree, UnseenItems.remove(position, root));
        }
        Level next = descend(depth);
        next.actions = onlyFree ? -1 : next.actions - 1;
        next.questions = weightyQuestions;
        boolean drewBefore = drewCards;
        float best = Float.NEGATIVE_INFINITY;
        if (onlyFree) {
            for (int i = 0; i < position.choice.size(); i++) {
                int code = position.choice.option(i);
                boolean pointless =
                        code == MoveCode.MOVE || (MoveCode.kind(code) == MoveCode.USE && !isAnyoneDown(position));
                best = pointless ? best : Math.max(best, nextAction(position, code, MoveCode.NONE, depth + 1));
            }
        } else {
            next.ranking.rank(answers.candidates(position));
            // Walking straight back would make every walk as good as staying.
            boolean walked = firstMove == MoveCode.MOVE;
            int back = MoveCode.SQUARE.of(root.figures.square(root.turn.active()));
            for (int rank = 0; rank < next.ranking.size(); rank++) {
                int code = next.ranking.code(rank);
                if (!isFreeCard(position.rules, code) && !(walked && next.ranking.square(rank) == back)) {
                    best = Math.max(best, nextAction(position, code, next.ranking.square(rank), depth + 1));
                }
            }
        }
        drewCards = drewBefore;
        return best;
    }

    // A card that draws others, or was itself just drawn, would be chosen by what this one world happens to hold.
    // One with a drawback is not planned on either.
    private float nextAction(Position position, int code, int square, int depth) {
        if (MoveCode.kind(code) != MoveCode.USE) {
            return play(position, code, square, depth, RollTree.MOST_ROLLS);
        }
        Card card = position.rules.cards[MoveCode.argument(code)];
        if (root.pieces.find(card, Pieces.PLAY) < 0 || traits.usage(card).drawback() > 0) {
            return Float.NEGATIVE_INFINITY;
        }
        levels[depth].questions = card.kind() == CardKind.AT_WILL ? weightyQuestions : 0;
        drewCards = false;
        float value = play(position, code, square, depth, RollTree.MOST_ROLLS);
        return drewCards && hiddenCards(position) == hiddenCards(root) ? Float.NEGATIVE_INFINITY : value;
    }

    /** Returns whether a hero with no action left may still do something that changes much. */
    private static boolean hasFreeAction(Position position) {
        int hero = position.turn.active();
        return position.figures.stands(hero)
                && (isAnyoneDown(position)
                        || PickUp.isAnyInReach(position, hero)
                        || Doors.closedInReach(position, position.probe(hero), hero) != 0
                        || Goals.mayEscape(position, position.probe(hero), hero));
    }

    private static boolean isAnyoneDown(Position position) {
        return position.figures.standing() != position.figures.heroes();
    }

    /** Returns a number that changes when any card but a reward is drawn. */
    private static int hiddenCards(Position position) {
        Pieces pieces = position.pieces;
        return pieces.deck(Decks.MONSTERS).size()
                + pieces.deck(Decks.TILES).size()
                + pieces.deck(Decks.CHAMBERS).size()
                + pieces.deck(Decks.DOORS).size()
                - position.counted(GameMetric.ENCOUNTERS);
    }
}
