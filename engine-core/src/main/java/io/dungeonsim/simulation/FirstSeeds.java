package io.dungeonsim.simulation;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import io.dungeonsim.statistics.internal.Wire;
import java.util.ArrayList;
import java.util.List;

/** The first few of some seeds, which are added in rising order. */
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
        Wire.writeList(out, seeds, out::writeLong);
    }

    void read(ByteArrayDataInput in) {
        seeds.addAll(Wire.readList(in, ByteArrayDataInput::readLong));
    }
}
