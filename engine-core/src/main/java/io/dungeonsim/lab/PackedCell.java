package io.dungeonsim.lab;

import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A cell of a large sweep. To save memory it keeps only its number and its packed counts, and rebuilds the rest. */
record PackedCell(ParameterGrid grid, int cell, Supplier<Summary> packed) implements Grid.Cell, Variant {
    @Override
    public List<String> values() {
        return grid.values(cell);
    }

    @Override
    public Summary summary() {
        return packed.get();
    }

    @Override
    public Variant variant() {
        return this;
    }

    @Override
    public String label() {
        return Baseline.label(grid.changes(cell));
    }

    @Override
    public Rules rules() {
        return grid.variant(cell).rules();
    }

    @Override
    public StrategySpec<?, ?> strategy() {
        return grid.variant(cell).strategy();
    }

    @Override
    public Optional<List<String>> presets() {
        return grid.variant(cell).presets();
    }

    @Override
    public String toString() {
        return label();
    }
}
