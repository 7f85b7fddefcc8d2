/** An unofficial rules engine for Wrath of Ashardalon. */
module io.dungeonsim.ashardalon {
    requires transitive io.dungeonsim.core;

    exports io.dungeonsim.ashardalon;

    // JsonForm reads the views' records.
    opens io.dungeonsim.ashardalon.internal.view to
            io.dungeonsim.core;

    provides io.dungeonsim.game.GameType with
            io.dungeonsim.ashardalon.Ashardalon;
}
