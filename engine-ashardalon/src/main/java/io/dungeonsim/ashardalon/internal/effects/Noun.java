package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Position;

/**
 * The figures or tiles that one word of a selector names. It is one class with a switch, because selectors are the
 * engine's most frequent calls, and the JIT cannot inline a call that has many targets.
 *
 * @param card the index of the card that is named, or -1
 */
public record Noun(Kind kind, int card) {
    public static final Noun SELF = of(Kind.SELF);

    /** What is named. */
    public enum Kind {
        SELF(Selector.Domain.FIGURES),
        TARGET(Selector.Domain.FIGURES),
        OTHER(Selector.Domain.FIGURES),
        ACTIVE(Selector.Domain.FIGURES),
        HEROES(Selector.Domain.FIGURES),
        PARTY(Selector.Domain.FIGURES),
        MONSTERS(Selector.Domain.FIGURES),
        VILLAINS(Selector.Domain.FIGURES),
        VILLAGERS(Selector.Domain.FIGURES),
        OBJECTS(Selector.Domain.FIGURES),
        BEARERS(Selector.Domain.FIGURES),
        FIGURES_OF_CARD(Selector.Domain.FIGURES),
        ENEMIES(Selector.Domain.ENEMIES),
        MONSTER_TARGETS(Selector.Domain.MONSTER_TARGETS),
        TILES(Selector.Domain.TILES),
        THERE(Selector.Domain.TILES),
        MARKERS(Selector.Domain.TILES),
        CHAMBER(Selector.Domain.TILES),
        ENTRANCE(Selector.Domain.TILES),
        START(Selector.Domain.TILES),
        EXITS(Selector.Domain.TILES),
        TILES_OF_CARD(Selector.Domain.TILES),
        TILES_WITH_TOKEN(Selector.Domain.TILES);

        private final Selector.Domain domain;

        Kind(Selector.Domain domain) {
            this.domain = domain;
        }
    }

    public static Noun of(Kind kind) {
        return new Noun(kind, -1);
    }

    public Selector.Domain domain() {
        return kind.domain;
    }

    public boolean isTiles() {
        return kind.domain == Selector.Domain.TILES;
    }

    /** Returns whether it names a figure by its part in the effect. Such a figure still has a place once it is dead. */
    public boolean isRole() {
        return kind == Kind.SELF || kind == Kind.TARGET || kind == Kind.OTHER || kind == Kind.ACTIVE;
    }

    /** Returns the figures or tiles. */
    public long members(Position position, Frame frame) {
        // The most frequent nouns are tested first, because a switch on an enum must look its constant up.
        if (kind == Kind.SELF) {
            return Bits.of(frame.self);
        }
        if (kind == Kind.MONSTER_TARGETS) {
            return position.figures.standing() | position.figures.villagers();
        }
        if (kind == Kind.ENEMIES) {
            return position.figures.monsters() | position.figures.objects();
        }
        if (kind == Kind.TARGET) {
            return Bits.of(frame.target);
        }
        return rarerMembers(position, frame);
    }

    private long rarerMembers(Position position, Frame frame) {
        Figures figures = position.figures;
        return switch (kind) {
            case OTHER -> Bits.of(frame.other);
            case ACTIVE -> Bits.of(position.turn.active());
            case HEROES -> figures.heroes();
            case PARTY -> figures.party();
            case MONSTERS -> figures.monsters();
            case VILLAINS -> figures.villains();
            case VILLAGERS -> figures.villagers();
            case OBJECTS -> figures.objects();
            case BEARERS -> position.tokens.bearers(frame.piece);
            case FIGURES_OF_CARD -> figures.of(position.rules.cards[card]) & figures.onMap();
            case TILES -> position.board.all();
            case THERE -> Bits.of(frame.tile);
            case MARKERS -> position.tokens.tiles(frame.piece);
            case CHAMBER -> position.board.chamber();
            case ENTRANCE -> position.board.entrance();
            case START -> position.board.start();
            case EXITS -> exits(position);
            case TILES_OF_CARD -> position.board.tilesOf(card);
            case TILES_WITH_TOKEN -> position.tokens.tiles(position.rules.cards[card].first());
            default -> throw new IllegalStateException(kind + " is a frequent noun");
        };
    }

    /** Returns the figures, or none if it names tiles. */
    public long figures(Position position, Frame frame) {
        return kind == Kind.SELF ? Bits.of(frame.self) : isTiles() ? 0 : members(position, frame);
    }

    /** Returns the tiles, or those under the figures. */
    public long tiles(Position position, Frame frame) {
        if (kind == Kind.SELF && frame.self >= 0) {
            return position.figures.tiles(frame.self);
        }
        return isTiles() ? members(position, frame) : position.figures.tilesUnder(members(position, frame));
    }

    private static long exits(Position position) {
        long tiles = position.board.start();
        for (int tile = 0; tile < position.board.count(); tile++) {
            tiles |= position.board.layout(tile).exit() == 0 ? 0 : 1L << tile;
        }
        return tiles;
    }
}
