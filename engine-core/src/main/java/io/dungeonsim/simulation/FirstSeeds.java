package io.dungeonsim.simulation;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import io.dungeonsim.statistics.internal.LineCodec;
import java.util.ArrayList;
import java.util.List;

/** Keeps the first ten seeds that are added to it. They must be added in rising order. */
final class FirstSeeds {
    static final int KEPT = 10;

    private final List<Long> seeds = new ArrayList<>();

    void add(long seed) {
        if (seeds.size() < KEPT) {
            seeds.add(seed);
        }
    }

    void addAll(FirstSeeds later) {
        for (long seed : later.seeds) {
            add(seed);
        }
    }

    List<Long> toList() {
        return List.copyOf(seeds);
    }

    void write(ByteArrayDataOutput out) {
        LineCodec.writeList(out, seeds, out::writeLong);
    }

    void read(ByteArrayDataInput in) {
        seeds.addAll(LineCodec.readList(in, ByteArrayDataInput::readLong));
    }
}
