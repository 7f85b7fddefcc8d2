/** The rules engine for Dungeon Cards. */
module io.dungeonsim.dungeoncards {
    requires transitive io.dungeonsim.core;

    exports io.dungeonsim.dungeoncards;

    provides io.dungeonsim.game.GameType with
            io.dungeonsim.dungeoncards.DungeonCards;
}
