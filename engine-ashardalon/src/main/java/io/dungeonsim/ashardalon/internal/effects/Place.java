package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Where a figure or a token goes: a kind of square, and the tiles or figures that it is on or beside. */
public record Place(Landing landing, Selector selector) {
    public long anchors(Position position, Frame frame) {
        return selector.best(position, frame);
    }

    public boolean exists(Position position, Frame frame) {
        return anchors(position, frame) != 0;
    }
}
