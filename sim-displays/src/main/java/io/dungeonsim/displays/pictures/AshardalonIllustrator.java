package io.dungeonsim.displays.pictures;

import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.display.Illustrator;
import io.dungeonsim.display.Picture;
import java.util.ArrayList;
import java.util.List;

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
        view.heroes().forEach(hero -> pictures.add(AshardalonPanels.hero(view, hero)));
        pictures.add(AshardalonPanels.key(view));
        return List.copyOf(pictures);
    }
}
