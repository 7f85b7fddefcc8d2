package io.dungeonsim.effect;

import java.util.List;

/** What is written on one card or house rule, compiled. It is immutable, and belongs to one {@link Program}. */
public final class Script {
    static final int NO_EFFECT = -1;

    final int index;
    final int effect;
    /** Each trigger's moment and then its effect, in the order written. */
    final int[] triggers;

    final long moments;

    private final String id;
    private final String name;
    private final String text;
    private final Usage usage;

    Script(int index, String id, String name, String text, Usage usage, int effect, List<Integer> triggers) {
        this.index = index;
        this.id = id;
        this.name = name;
        this.text = text;
        this.usage = usage;
        this.effect = effect;
        this.triggers = triggers.stream().mapToInt(Integer::intValue).toArray();
        long heard = 0;
        for (int i = 0; i < this.triggers.length; i += 2) {
            heard |= 1L << this.triggers[i];
        }
        moments = heard;
    }

    /** Returns its position in {@link Program#scripts()}. */
    public int index() {
        return index;
    }

    /** Returns the id that the game gave a card, or a house rule's key, such as {@code house-rules.second-life}. */
    public String id() {
        return id;
    }

    /** Returns its {@code name}, or else its id in its table. */
    public String name() {
        return name;
    }

    /** Returns its {@code text} with the values filled in, or else its effects in plain words. It may be empty. */
    public String text() {
        return text;
    }

    /** Returns whether it has an {@code effect}. */
    public boolean hasEffect() {
        return effect != NO_EFFECT;
    }

    /** Returns whether it has any trigger. */
    public boolean hasTriggers() {
        return moments != 0;
    }

    /** Returns whether it has a trigger on a moment. */
    public boolean listens(int moment) {
        return (moments >>> moment & 1) != 0;
    }

    /** Returns all that it may do. */
    public Usage usage() {
        return usage;
    }

    @Override
    public String toString() {
        return id;
    }
}
