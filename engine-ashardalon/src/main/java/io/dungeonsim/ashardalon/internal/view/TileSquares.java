package io.dungeonsim.ashardalon.internal.view;

import io.dungeonsim.ashardalon.Direction;
import io.dungeonsim.ashardalon.Square;
import io.dungeonsim.ashardalon.Terrain;
import io.dungeonsim.ashardalon.TilePosition;
import io.dungeonsim.ashardalon.internal.board.TileLayout;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The terrain of a tile's squares. It reads the tile's rows when asked, since most views are never asked. */
public final class TileSquares extends AbstractMap<Square, Terrain> {

    private static final List<Terrain> TERRAINS = List.of(Terrain.values());

    private final TilePosition position;
    private final List<String> rows;

    public TileSquares(TilePosition position, List<String> rows) {
        this.position = position;
        this.rows = rows;
    }

    /** Returns the sides that are all wall. */
    public List<Direction> walls() {
        List<Direction> walls = new ArrayList<>();
        for (Direction side : Direction.values()) {
            // A side that is not all wall has floor on its two middle squares.
            int x = side == Direction.WEST ? 0 : side == Direction.EAST ? TilePosition.SIDE - 1 : 1;
            int y = side == Direction.NORTH ? 0 : side == Direction.SOUTH ? TilePosition.SIDE - 1 : 1;
            if (at(x, y) == Terrain.WALL) {
                walls.add(side);
            }
        }
        return List.copyOf(walls);
    }

    @Override
    public @Nullable Terrain get(@Nullable Object key) {
        Square corner = position.corner();
        return key instanceof Square square && square.tile().equals(position)
                ? at(square.x() - corner.x(), square.y() - corner.y())
                : null;
    }

    @Override
    public Set<Entry<Square, Terrain>> entrySet() {
        Square corner = position.corner();
        Map<Square, Terrain> squares = new LinkedHashMap<>();
        for (int y = 0; y < TilePosition.SIDE; y++) {
            for (int x = 0; x < TilePosition.SIDE; x++) {
                squares.put(new Square(corner.x() + x, corner.y() + y), at(x, y));
            }
        }
        return Collections.unmodifiableMap(squares).entrySet();
    }

    private Terrain at(int x, int y) {
        return TERRAINS.get(TileLayout.SYMBOLS.indexOf(rows.get(y).charAt(x)));
    }
}
