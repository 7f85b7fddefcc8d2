/** The game contract and everything that works on any game. */
module io.dungeonsim.core {
    requires transitive org.jspecify;
    requires com.google.common;
    requires org.snakeyaml.engine;
    requires tools.jackson.core;
    requires tools.jackson.dataformat.yaml;

    exports io.dungeonsim.chance;
    exports io.dungeonsim.conformance;
    exports io.dungeonsim.display;
    exports io.dungeonsim.effect;
    exports io.dungeonsim.explain;
    exports io.dungeonsim.game;
    exports io.dungeonsim.input;
    exports io.dungeonsim.internal to
            io.dungeonsim.ashardalon,
            io.dungeonsim.dungeoncards,
            io.dungeonsim.scoundrel;
    exports io.dungeonsim.json;
    exports io.dungeonsim.lab;
    exports io.dungeonsim.learning;
    exports io.dungeonsim.replay;
    exports io.dungeonsim.rules;
    exports io.dungeonsim.shrink;
    exports io.dungeonsim.simulation;
    exports io.dungeonsim.statistics;
    exports io.dungeonsim.solver;
    exports io.dungeonsim.strategy;

    uses io.dungeonsim.display.Illustrator;
    uses io.dungeonsim.display.ScreenProvider;
    uses io.dungeonsim.game.GameType;
    uses io.dungeonsim.strategy.StrategyPlugin;
}
