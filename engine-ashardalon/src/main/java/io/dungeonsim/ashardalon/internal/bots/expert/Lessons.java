package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.learning.Experience;
import io.dungeonsim.learning.Inputs;
import java.util.ArrayList;
import java.util.List;

/**
 * The positions of one dungeon in practice, and the value that each should learn, by TD(lambda) with the luck taken out.
 * While the hero acts, a position learns what the next search found, which averages over the rolls. After that, it
 * learns the mean value of the next turn's start over several worlds. To either is added a share of what the position
 * that was really reached turned out to be misjudged by.
 */
final class Lessons {
    private static final float LAMBDA = 0.85f;

    private final List<Lesson> lessons = new ArrayList<>();
    private int count;
    private boolean turnStarts;

    private static final class Lesson {
        final Inputs inputs = new Inputs();
        float value;

        /** What the searches between this position and the next found, or NaN if there was none. */
        float searched;

        /** The mean value of the next turn by the usual answers, or NaN; and that value in the real world. */
        float sampled;

        float real;
        boolean startsTurn;
        boolean hasUnseenItem;
        boolean taught;
    }

    /** Marks the next position as the first of a turn. */
    void startTurn() {
        turnStarts = true;
    }

    void add(NetworkValue network, Position position, boolean finished, int unseenItems) {
        if (count == lessons.size()) {
            lessons.add(new Lesson());
        }
        Lesson lesson = lessons.get(count);
        lesson.value = network.describe(position, finished, unseenItems, lesson.inputs);
        lesson.searched = Float.NaN;
        lesson.sampled = Float.NaN;
        lesson.startsTurn = turnStarts;
        lesson.hasUnseenItem = unseenItems > 0;
        lesson.taught = true;
        turnStarts = false;
        count += Float.isNaN(lesson.value) ? 0 : 1;
    }

    /**
     * Notes a search after the last position.
     *
     * @param assumed the value of the answer that an earlier search would have given here
     */
    void searched(float best, float assumed) {
        if (count > 0) {
            Lesson last = lessons.get(count - 1);
            last.searched = Float.isNaN(last.searched) ? best : last.searched + best - assumed;
        }
    }

    /** Notes how the rest of the last position's turn went by the usual answers: on average, and in the real world. */
    void sampled(float mean, float real) {
        if (count > 0) {
            lessons.get(count - 1).sampled = mean;
            lessons.get(count - 1).real = real;
        }
    }

    /** Keeps the last position from being taught, because the hero did not stop there after all. */
    void withdraw() {
        if (count > 0) {
            lessons.get(count - 1).taught = false;
        }
    }

    /** Returns the value of the last position. */
    float lastValue() {
        return count == 0 ? 0 : lessons.get(count - 1).value;
    }

    /** Ends the dungeon, and teaches its positions. */
    void teach(float reward, Experience experience) {
        // The value, and the error that is passed back, of the next position and of the next turn's first.
        float nextValue = reward;
        float nextError = 0;
        float turnValue = reward;
        float turnError = 0;
        for (; count > 0; count--) {
            Lesson lesson = lessons.get(count - 1);
            float target;
            if (Float.isNaN(lesson.sampled)) {
                target = (Float.isNaN(lesson.searched) ? nextValue : lesson.searched) + LAMBDA * nextError;
            } else {
                // The difference is what the expert's own answers gained over the usual ones.
                target = lesson.sampled + (turnValue - lesson.real) + LAMBDA * turnError;
            }
            if (lesson.taught) {
                experience.example(lesson.inputs, 0, Math.max(0, Math.min(1, target)));
            }
            // Which item was drawn is luck too.
            nextError = lesson.hasUnseenItem ? nextError : target - lesson.value;
            nextValue = lesson.value;
            if (lesson.startsTurn) {
                turnValue = nextValue;
                turnError = nextError;
            }
        }
    }

    void clear() {
        count = 0;
    }
}
