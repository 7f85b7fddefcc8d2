package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Plays effects on copies of a {@link ProbeArena}, and compares the latest result with the arena. */
final class Probe {
    static final int MOST_DAMAGE = 8;

    // What a condition costs, in hit points.
    private static final float DAZED_HARM = 0.6f;
    private static final float POISONED_HARM = 1.2f;

    final ProbeArena arena;
    final EffectRunner runner;

    Probe(CompiledRules rules) {
        arena = new ProbeArena(rules);
        runner = new EffectRunner(rules);
    }

    /** Plays the effect of a piece for a figure, in a world whose first roll shows a face. */
    void perform(Effect effect, int piece, int self, int face) {
        runner.position.copyFrom(arena.position);
        runner.position.resample(RollSeeds.rolling(face));
        runner.play(effect, piece, self, -1);
    }

    /** Returns the hit points that a hero lost, plus the cost of the conditions gained. */
    float harmTo(int hero) {
        Position after = runner.position;
        if (hero >= after.seats()) {
            return 0;
        }
        return lost(hero)
                + (Bits.has(after.party.dazed(), hero) ? DAZED_HARM : 0)
                + (Bits.has(after.party.poisoned(), hero) ? POISONED_HARM : 0);
    }

    int lost(int figure) {
        return Math.max(
                0, Math.min(MOST_DAMAGE, arena.position.figures.hp(figure) - runner.position.figures.hp(figure)));
    }

    int newMonsters() {
        return Long.bitCount(runner.position.figures.monsters() & ~arena.position.figures.monsters());
    }
}
