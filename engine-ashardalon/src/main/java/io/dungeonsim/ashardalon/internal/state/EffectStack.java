package io.dungeonsim.ashardalon.internal.state;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The stack of effects under way. The top frame takes one step at a time. The frames that a step calls run in the order
 * called, all before the caller's next step.
 */
public final class EffectStack {
    /** Far above what the printed cards reach; only an effect that calls itself forever gets here. */
    static final int MAX_DEPTH = 1000;

    private final Frame root = new Frame();
    private Frame[] frames = new Frame[16];
    private int depth;
    // The depth when the running step began.
    private int floor;

    EffectStack() {
        root.slot = -1;
    }

    void copyFrom(EffectStack other) {
        depth = other.depth;
        for (int slot = 0; slot < depth; slot++) {
            frameAt(slot).copyFrom(other.frames[slot]);
        }
    }

    /** Drops everything under way and starts an effect. */
    public Frame restart(Effect effect) {
        depth = 0;
        return call(effect, root);
    }

    Frame call(Effect effect, Frame caller) {
        Frame frame = frameAt(depth);
        frame.start(effect, caller);
        frame.slot = depth++;
        return frame;
    }

    /** Takes back the latest call of the running step. */
    public void dropCall() {
        depth--;
    }

    private Frame frameAt(int slot) {
        if (slot == frames.length) {
            frames = Arrays.copyOf(frames, slot * 2);
        }
        if (frames[slot] == null) {
            frames[slot] = new Frame();
        }
        return frames[slot];
    }

    public int depth() {
        return depth;
    }

    public Frame frame(int slot) {
        return frames[slot];
    }

    /** Returns whether the running step has called a frame, which may change the position before a later one runs. */
    public boolean hasCalled() {
        return depth > floor;
    }

    /** Returns the keys of the cards with the most effects under way. Bystanders have far fewer than those that loop. */
    List<String> busiestCards(Pieces pieces) {
        Map<String, Integer> counts = new TreeMap<>();
        for (int slot = 0; slot < depth; slot++) {
            if (frames[slot].piece >= 0 && frames[slot].step != Effect.DONE) {
                counts.merge(pieces.card(frames[slot].piece).key(), 1, Integer::sum);
            }
        }
        int most = counts.values().stream().reduce(0, Math::max);
        return counts.entrySet().stream()
                .filter(card -> 2 * card.getValue() >= most)
                .map(Map.Entry::getKey)
                .collect(toUnmodifiableList());
    }

    void step(Position position) {
        Frame frame = frames[depth - 1];
        floor = depth;
        frame.step = frame.effect.run(position, frame);
        for (int low = floor, high = depth - 1; low < high; low++, high--) {
            Frame early = frames[low];
            frames[low] = frames[high];
            frames[high] = early;
            frames[low].slot = low;
            early.slot = high;
        }
        while (depth > 0 && frames[depth - 1].step == Effect.DONE) {
            depth--;
        }
    }
}
