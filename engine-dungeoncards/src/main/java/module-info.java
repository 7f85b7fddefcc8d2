/** The rules engine for Dungeon Cards. */
module io.dungeonsim.dungeoncards {
    requires transitive io.dungeonsim.core;

    exports io.dungeonsim.dungeoncards;

    // JsonForm reads the views' records.
    opens io.dungeonsim.dungeoncards.internal to
            io.dungeonsim.core;

    provides io.dungeonsim.game.GameType with
            io.dungeonsim.dungeoncards.DungeonCards;
}
