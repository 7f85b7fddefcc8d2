package io.dungeonsim.displays.pictures;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.AshardalonView.Hero;
import io.dungeonsim.display.Illustrator;
import io.dungeonsim.display.MapFocus;
import io.dungeonsim.display.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Draws Wrath of Ashardalon: the dungeon map, the party's resources, a card for each hero and a key. */
public final class AshardalonIllustrator implements Illustrator<AshardalonView> {
    @Override
    public String gameId() {
        return "ashardalon";
    }

    @Override
    public Class<AshardalonView> viewType() {
        return AshardalonView.class;
    }

    @Override
    public List<Picture> draw(AshardalonView view) {
        List<Picture> pictures = new ArrayList<>(List.of(DungeonMap.draw(view), AshardalonPanels.party(view)));
        for (Hero hero : view.heroes()) {
            // The active hero's card is the first panel, which a page keeps next to the map.
            pictures.add(
                    hero.id().number() == view.activeSeat() ? 1 : pictures.size(), AshardalonPanels.hero(view, hero));
        }
        pictures.add(AshardalonPanels.key(view));
        return List.copyOf(pictures);
    }

    /**
     * The names are {@code tile X,Y}, {@code openings X,Y} for its door and unexplored edges, {@code danger} for the
     * outline of a trapped tile, {@code token ID}, {@code figure FIGURE} and {@code downed HERO}.
     */
    @Override
    public Map<String, Picture> pieces(AshardalonView view) {
        return DungeonMap.pieces(view);
    }

    @Override
    public String turn(AshardalonView view) {
        return switch (view.phase()) {
            case SETUP -> "Setting up";
            case SHOP -> "Shop";
            case OVER -> "The end";
            case HERO, EXPLORATION, VILLAIN -> AshardalonPanels.turn(view);
        };
    }

    @Override
    public Optional<MapFocus> focus(AshardalonView view) {
        return Optional.of(DungeonMap.focus(view));
    }
}
