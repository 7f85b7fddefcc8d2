/** An unofficial rules engine for Wrath of Ashardalon. */
module io.dungeonsim.ashardalon {
    requires transitive io.dungeonsim.core;

    exports io.dungeonsim.ashardalon;

    provides io.dungeonsim.game.GameType with
            io.dungeonsim.ashardalon.Ashardalon;
}
