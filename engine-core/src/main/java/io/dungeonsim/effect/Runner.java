package io.dungeonsim.effect;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Checksum;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs a {@link Program} for one state, and holds its counters, its stream of chance and the effects that wait.
 *
 * <p>The game queues work with {@link #play}, {@link #fire}, {@link #fireHouseRules} and {@link #then}, and then calls
 * {@link #run}. Work runs in the order queued, and what an action or step queues runs before all that was waiting. A
 * question stops the run until {@link #answer}, so whatever the game must do after an effect is queued as a step.
 *
 * <p>All of its state is plain numbers, so it can be copied at any decision. Play allocates only when more effects wait at once
 * than ever did before.
 *
 * @param <S> the game's mutable state
 */
public final class Runner<S> {
    /** The answer that takes what {@code may} offers. */
    public static final int ACCEPT = 0;
    /** The answer that declines what {@code may} offers. */
    public static final int SKIP = 1;
    /** No effect may use or store a number beyond this, either way. */
    public static final int MOST = 1_000_000;

    private static final int MOST_STEPS = 100_000;
    private static final int MOST_WAITING = 10_000;
    private static final int NO_SCRIPT = -1;
    private static final int SAVED_HEADER = 3;
    private static final long STREAM = Chance.stream("effects");

    private final Program<S> program;
    private final S game;
    private final int[] counters;
    private final FrameStack waiting = new FrameStack();
    private final Frame frame;
    private final Frame spare;
    private long answers;
    private long key;
    private int draws;
    private boolean running;

    /** Makes the runner of one state. Call {@link #reset} or {@link #copyFrom} before play. */
    public Runner(Program<S> program, S game) {
        this.program = program;
        this.game = game;
        counters = program.starts.clone();
        frame = new Frame(program.scripts, counters);
        spare = new Frame(program.scripts, counters);
    }

    /** Starts the game of a seed, with nothing waiting and the counters as the rules give them. */
    public void reset(long seed) {
        System.arraycopy(program.starts, 0, counters, 0, counters.length);
        stop();
        resample(seed);
    }

    /** Redraws all future chance. */
    public void resample(long seed) {
        key = Chance.key(seed, STREAM);
        draws = 0;
    }

    /** Becomes an independent copy of another runner of the same program. */
    public void copyFrom(Runner<S> other) {
        System.arraycopy(other.counters, 0, counters, 0, counters.length);
        waiting.copyFrom(other.waiting);
        answers = other.answers;
        key = other.key;
        draws = other.draws;
    }

    /** Queues a card's {@code effect}, if it has one. */
    public void play(Script card, int self) {
        if (card.hasEffect()) {
            waiting.queue(card.effect, card.index, self, Frame.NOWHERE, Frame.NOWHERE, 0, 0);
        }
    }

    /** Returns whether a card has an {@code effect} whose first step can happen now. */
    public boolean canPlay(Script card, int self) {
        return card.hasEffect()
                && program.effects[card.effect].possible(game, spare.about(card, self, Frame.NOWHERE, 0));
    }

    /** Queues a card's triggers on a moment. Each one's {@code for} is tested now, and its {@code if} when its turn comes. */
    public void fire(int moment, Script card, int self, int target, int amount) {
        for (int i = 0; card.listens(moment) && i < card.triggers.length; i += 2) {
            if (card.triggers[i] == moment
                    && program.effects[card.triggers[i + 1]].concerns(game, spare.about(card, self, target, amount))) {
                waiting.queue(card.triggers[i + 1], card.index, self, target, Frame.NOWHERE, amount, 0);
            }
        }
    }

    /** Queues the house rules' triggers on a moment, which is about the card at {@code self}, if any. */
    public void fireHouseRules(int moment, int self, int target, int amount) {
        if ((program.houseMoments >>> moment & 1) != 0) {
            for (Script rule : program.houseRules) {
                fire(moment, rule, self, target, amount);
            }
        }
    }

    /** Queues one of the game's {@link Vocabulary#steps}, numbered from 0, with what its frame will hold. */
    public void then(int step, int self, int target, int amount) {
        waiting.queue(~step, running ? frame.script : NO_SCRIPT, self, target, Frame.NOWHERE, amount, 0);
    }

    /** Queues an effect that {@link Arguments#effect} compiled for a card. */
    public void call(Effect<S> effect, Script card, int self, int target, int amount) {
        waiting.queue(effect.index, card.index, self, target, Frame.NOWHERE, amount, 0);
    }

    /**
     * Runs what is queued, until it is done or asks a question. Inside an action or step, this does nothing.
     *
     * @throws RunawayEffectException if the effects never end, or a number grows beyond {@link #MOST}
     */
    public void run() {
        if (!running && answers == 0 && !waiting.isEmpty()) {
            proceed(-1);
        }
    }

    /** Drops all that waits, as when the game has ended. An action or step may still queue more. */
    public void stop() {
        waiting.clear();
        answers = 0;
    }

    /** Returns how many effects and steps wait, so that a game can tell whether a moment has queued any. */
    public int waiting() {
        return waiting.frames();
    }

    /** Returns whether an effect is waiting for an answer. */
    public boolean isAsking() {
        return answers != 0;
    }

    /**
     * Returns the legal answers, as a set with one bit for each: {@link #ACCEPT} and {@link #SKIP}, a choice's branches
     * from 0, or places. It is empty unless a question is open, and then holds at least two.
     */
    public long answers() {
        return answers;
    }

    /** Returns those of the {@link #answers()} that do nothing: {@link #SKIP}, or branches written as {@code []}. */
    public long decliningAnswers() {
        Effect<S> asker = answers == 0 ? null : asker();
        if (asker instanceof Effects.Choose<S> choice) {
            return choice.emptyBranches;
        }
        return asker instanceof Effects.May ? 1L << SKIP : 0;
    }

    /** Gives one of the {@link #answers()}, and goes on as {@link #run} does. */
    public void answer(int answer) {
        answers = 0;
        proceed(answer);
    }

    /** Returns a legal answer's move: {@code accept}, {@code skip} or {@code option NAME}. */
    public String answerText(int answer) {
        Effect<S> asker = asker();
        if (asker instanceof Effects.May) {
            return answer == ACCEPT ? "accept" : "skip";
        }
        return "option "
                + (asker instanceof Effects.Choose<S> choice
                        ? choice.names.get(answer)
                        : program.words.placeNames.apply(game, answer));
    }

    /** Says what a legal answer does, as a sentence. */
    public String describeAnswer(int answer) {
        Effect<S> asker = asker();
        if (asker instanceof Effects.May<S> may) {
            return EffectText.sentence(answer == ACCEPT ? may.body.toString() : "do nothing");
        }
        return EffectText.sentence(
                (asker instanceof Effects.Choose<S> choice ? choice.branches.get(answer) : asker).toString());
    }

    /** Returns the open question, if there is one. */
    public Optional<Question> question() {
        if (answers == 0) {
            return Optional.empty();
        }
        List<String> moves = new ArrayList<>();
        for (long rest = answers; rest != 0; rest &= rest - 1) {
            moves.add(answerText(Long.numberOfTrailingZeros(rest)));
        }
        String prompt = EffectText.sentence(asker().toString());
        Script card = program.scripts[spare.script];
        return Optional.of(new Question(card.id(), card.name(), prompt, moves));
    }

    /** Returns a number that {@link Arguments#quantity} compiled for a card, outside any effect. */
    public int evaluate(Quantity<S> quantity, Script card, int self) {
        return quantity.of(game, spare.about(card, self, Frame.NOWHERE, 0));
    }

    /** Tells the running and waiting effects that what lay at two places has changed places. */
    public void swapped(int one, int other) {
        if (!running && waiting.isEmpty()) {
            return;
        }
        frame.self = FrameStack.exchanged(frame.self, one, other);
        frame.target = FrameStack.exchanged(frame.target, one, other);
        frame.subject = FrameStack.exchanged(frame.subject, one, other);
        waiting.exchange(one, other, program.effects);
    }

    /** Tells the running and waiting effects that a card has left play, so that none acts on the next card there. */
    public void removed(int place) {
        swapped(place, Frame.NOWHERE);
    }

    /** Draws a number from 0 to {@code bound - 1} from the effects' stream. See {@link Arguments#usesChance}. */
    public int below(int bound) {
        return Chance.below(key, draws++, bound);
    }

    /** Returns how many numbers have been drawn. A move that leaves this as it was owed nothing to effects' chance. */
    public int draws() {
        return draws;
    }

    /** Returns the value of the counter at a position in {@link Program#counters()}. */
    public int counter(int counter) {
        return counters[counter];
    }

    /** Sets a counter with no event, as for a position that is rebuilt from a view. */
    public void setCounter(int counter, int value) {
        counters[counter] = value;
    }

    /** Returns each counter's name and value, in order, for a game's view. */
    public Map<String, Integer> counters() {
        Map<String, Integer> named = new LinkedHashMap<>();
        program.counters().forEach(name -> named.put(name, counters[named.size()]));
        return Collections.unmodifiableMap(named);
    }

    /** Adds the counters and the open question to a checksum. With neither, it adds nothing. */
    public void checksum(Checksum sum) {
        // The waiting frames are left out, so that stored replays do not depend on how effects are compiled.
        for (int value : counters) {
            sum.add(value);
        }
        if (answers != 0) {
            waiting.peek(spare);
            sum.add(program.scripts[spare.script].id()).add(answers);
        }
    }

    /**
     * Returns all of the state but the seed, for a search to compare or {@link #restore}. Runners of one program and
     * seed go on alike if these are equal. The layout may change between releases, so do not store it.
     */
    public int[] save() {
        int[] saved = new int[SAVED_HEADER + counters.length + waiting.length()];
        saved[0] = draws;
        saved[1] = (int) answers;
        saved[2] = (int) (answers >>> Integer.SIZE);
        System.arraycopy(counters, 0, saved, SAVED_HEADER, counters.length);
        waiting.save(saved, SAVED_HEADER + counters.length);
        return saved;
    }

    /** Goes back to what {@link #save} returned at a decision. */
    public void restore(int[] saved) {
        draws = saved[0];
        answers = (long) saved[2] << Integer.SIZE | (saved[1] & 0xffffffffL);
        System.arraycopy(saved, SAVED_HEADER, counters, 0, counters.length);
        waiting.load(saved, SAVED_HEADER + counters.length, saved.length - SAVED_HEADER - counters.length);
    }

    /** Makes the running effect go on from some progress, after the part that it is about to run. */
    void resumeLater(Effect<S> effect, long progress) {
        waiting.queue(effect.index, frame.script, frame.self, frame.target, frame.subject, frame.amount, progress);
        waiting.settle();
    }

    void ask(Effect<S> effect, long legal) {
        resumeLater(effect, 0);
        answers = legal;
    }

    void changeCounter(int counter, int value) {
        String name = program.counters().get(counter);
        int before = counters[counter];
        counters[counter] = bounded(value, name, frame);
        if (value != before) {
            program.words.counterChanged.changed(game, frame, name, before, value);
        }
    }

    static int bounded(long value, String name, Frame frame) {
        if (Math.abs(value) > MOST) {
            throw RunawayEffectException.unbounded(frame.script(), name, value < 0 ? -MOST : MOST);
        }
        return (int) value;
    }

    private void proceed(int answer) {
        running = true;
        try {
            if (answer >= 0) {
                program.effects[waiting.pop(frame)].answer(this, game, frame, answer);
            }
            int culprit = NO_SCRIPT;
            for (int steps = 0; answers == 0 && !waiting.isEmpty(); steps++) {
                waiting.settle();
                int code = waiting.pop(frame);
                culprit = frame.script == NO_SCRIPT ? culprit : frame.script;
                if (steps > MOST_STEPS || waiting.frames() > MOST_WAITING) {
                    throw RunawayEffectException.neverEnding(culprit == NO_SCRIPT ? null : program.scripts[culprit]);
                }
                if (code < 0) {
                    program.words.steps.run(game, ~code, frame);
                } else {
                    program.effects[code].run(this, game, frame);
                }
            }
        } finally {
            running = false;
        }
    }

    /** Returns the effect that asks, and loads its frame into the spare one. */
    private Effect<S> asker() {
        return program.effects[waiting.peek(spare)];
    }
}
