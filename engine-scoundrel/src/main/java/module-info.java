/** An unofficial rules engine for Scoundrel. */
module io.dungeonsim.scoundrel {
    requires transitive io.dungeonsim.core;

    exports io.dungeonsim.scoundrel;

    provides io.dungeonsim.game.GameType with
            io.dungeonsim.scoundrel.Scoundrel;
}
