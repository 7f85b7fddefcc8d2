package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.learning.Inputs;
import io.dungeonsim.learning.Network;

/** Runs a value network on one thread, for positions that share most of their inputs. */
interface Scorer {
    /** Returns whether the network has the inputs from {@link InputLayout#COUNT} on. */
    boolean takesEveryInput();

    void setShared(SparseInputs inputs);

    /** Returns the log-odds of winning from the position that has the shared inputs and some of its own. */
    float logOdds(SparseInputs own, int stage);

    /** Returns a scorer for the network of a bot file. */
    static Scorer of(Network network) {
        float[] shared = network.newSums();
        float[] sums = network.newSums();
        Inputs copied = new Inputs();
        return new Scorer() {
            @Override
            public boolean takesEveryInput() {
                return true;
            }

            @Override
            public void setShared(SparseInputs inputs) {
                network.reset(shared);
                add(inputs, shared);
            }

            @Override
            public float logOdds(SparseInputs own, int stage) {
                System.arraycopy(shared, 0, sums, 0, sums.length);
                add(own, sums);
                return network.output(sums, stage);
            }

            private void add(SparseInputs inputs, float[] to) {
                copied.clear();
                inputs.addTo(copied);
                network.add(copied, to);
            }
        };
    }
}
