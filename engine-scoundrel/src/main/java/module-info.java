/** An unofficial rules engine for Scoundrel. */
module io.dungeonsim.scoundrel {
    requires transitive io.dungeonsim.core;

    exports io.dungeonsim.scoundrel;

    // JsonForm reads the views' records.
    opens io.dungeonsim.scoundrel.internal.state to
            io.dungeonsim.core;

    provides io.dungeonsim.game.GameType with
            io.dungeonsim.scoundrel.Scoundrel;
}
