package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Listener;
import io.dungeonsim.ashardalon.internal.effects.Selector;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import java.util.ArrayList;
import java.util.List;

/** Sorts the squares open to a hero into those that differ in a way that matters, and describes one of each kind. */
final class Spots {
    private static final float STEPS_A_MOVE = 5;
    private static final int USUAL_MOST_TILES = 4;

    private final Scene scene;
    private final Aim aim;
    private final Compass compass;
    private final char[] cells;
    private final int[] parts = new int[Squares.CELLS];
    private final int[] squares;
    private final int[] othersRange = new int[Figures.MAX];
    private final List<Card> attacks = new ArrayList<>();
    private final List<Listener> environment = new ArrayList<>();
    private long tiles;
    private long marked;
    private int partCount;
    private int count;
    private int hero;
    private int origin;

    /** The greatest {@link Feature#OPENING} described since the squares were sorted. */
    float bestOpening;

    Spots(Scene scene, Aim aim) {
        this.scene = scene;
        this.aim = aim;
        compass = new Compass(scene);
        cells = new char[scene.table.box.tileCapacity];
        squares = new int[cells.length * Squares.CELLS];
    }

    /** Starts on a hero with no square to go to and no attack to make. */
    void begin(int figure) {
        hero = figure;
        tiles = 0;
        count = 0;
        bestOpening = 0;
        attacks.clear();
    }

    void allow(int tile, int more) {
        if (more != 0) {
            cells[tile] = (char) (more | (Bits.has(tiles, tile) ? cells[tile] : 0));
            tiles |= 1L << tile;
        }
    }

    /** Counts on an attack with a card from wherever the hero goes. */
    void allowAttack(Card card) {
        attacks.add(card);
    }

    void forgoAttacks() {
        attacks.clear();
    }

    /** Picks the squares to weigh among those allowed. The hero's own is described apart, if the hero may stay. */
    void sort() {
        Table table = scene.table;
        Figures figures = table.figures;
        boolean onMap = Bits.has(figures.onMap, hero) || tiles == 0;
        origin = onMap ? figures.square(hero) : Squares.of(Bits.first(tiles), Bits.first(cells[Bits.first(tiles)]));
        int home = Squares.tile(origin);
        int allowedAtHome = Bits.has(tiles, home) ? cells[home] : 0;
        allow(home, Squares.mask(origin));
        compass.measure(hero, origin, tiles, cells);
        cells[home] = (char) allowedAtHome;
        marked = table.tokens.marked();
        long others = figures.standing() & ~(1L << hero);
        for (long rest = scene.enemies; rest != 0; rest = Bits.rest(rest)) {
            othersRange[Bits.first(rest)] = scene.rangeToNearest(Bits.first(rest), others);
        }
        environment.clear();
        for (Listener listener : table.box.listeners[Trigger.HERO_PHASE_END.ordinal()]) {
            if (onMap
                    && table.pieces.inPlay(listener.piece())
                    && table.pieces.card(listener.piece()).kind == CardKind.ENVIRONMENT) {
                environment.add(listener);
            }
        }
        for (long rest = tiles; rest != 0; rest = Bits.rest(rest)) {
            sortTile(Bits.first(rest));
        }
    }

    int count() {
        return count;
    }

    int square(int index) {
        return squares[index];
    }

    boolean isBarred() {
        return compass.barred;
    }

    private void sortTile(int tile) {
        Table table = scene.table;
        Figures figures = table.figures;
        parts[0] = cells[tile];
        partCount = cells[tile] == 0 ? 0 : 1;
        split(table.board.frontier(tile));
        long downed = figures.heroes() & ~figures.standing();
        for (long rest = scene.enemies | downed; rest != 0; rest = Bits.rest(rest)) {
            int figure = Bits.first(rest);
            split(around(tile, figures.x(figure), figures.y(figure), figures.size(figure)));
        }
        split(byTreasure(tile));
        int stirring = 0;
        for (long rest = environment.isEmpty() ? 0 : cells[tile]; rest != 0; rest = Bits.rest(rest)) {
            stirring |= stirsEnvironment(Squares.of(tile, Bits.first(rest))) ? 1 << Bits.first(rest) : 0;
        }
        split(stirring);
        for (int i = 0; i < partCount; i++) {
            squares[count++] = nearestToGoal(tile, parts[i]);
        }
    }

    private void split(int by) {
        for (int i = partCount - 1; i >= 0 && by != 0; i--) {
            if ((parts[i] & by) != 0 && (parts[i] & ~by) != 0) {
                parts[partCount++] = parts[i] & by;
                parts[i] &= ~by;
            }
        }
    }

    private int around(int tile, int x, int y, int size) {
        Board board = scene.table.board;
        return Squares.block(x - 1 - board.column(tile) * 4, y - 1 - board.row(tile) * 4, size + 2);
    }

    private int byTreasure(int tile) {
        Table table = scene.table;
        int found = 0;
        for (int token = 0; token < table.tokens.count(); token++) {
            if (table.tokens.isPortable(token)) {
                int place = table.tokens.place(token);
                found |= around(tile, table.board.x(place), table.board.y(place), 1);
            }
        }
        return found;
    }

    // Of equally near squares a central one sees most and has the shortest ways.
    private int nearestToGoal(int tile, int part) {
        int best = -1;
        int least = Integer.MAX_VALUE;
        for (long rest = part; rest != 0; rest = Bits.rest(rest)) {
            int square = Squares.of(tile, Bits.first(rest));
            int cost = 2 * compass.steps(square) + ((Squares.CENTRE & Squares.mask(square)) == 0 ? 1 : 0);
            best = cost < least ? square : best;
            least = Math.min(least, cost);
        }
        return best;
    }

    private boolean stirsEnvironment(int square) {
        if (environment.isEmpty() || !Bits.has(scene.table.figures.onMap, hero)) {
            return false;
        }
        Table table = scene.table;
        Frame frame = new Frame();
        frame.self = hero;
        frame.target = hero;
        boolean stirs = false;
        table.figures.put(hero, square);
        for (Listener listener : environment) {
            frame.piece = listener.piece();
            Selector about = listener.about();
            stirs |= (about == null || about.has(table, frame, hero))
                    && listener.condition().holds(table, frame);
        }
        table.figures.put(hero, origin);
        return stirs;
    }

    /** Adds to an option what standing on a square means. */
    void describe(Options options, int square) {
        aim.standOn(square);
        describeGoal(options, square);
        describeFight(options);
        describeCompany(options, square);
        long villagers = scene.table.figures.tilesUnder(scene.table.figures.villagers);
        if (villagers != 0) {
            int distance = scene.table.board.distance(1L << Squares.tile(square), villagers);
            options.add(Feature.VILLAGER_DISTANCE, Math.min(USUAL_MOST_TILES, distance) / 2f);
        }
        Board board = scene.table.board;
        long tile = 1L << Squares.tile(square);
        options.add(Feature.ON_MARKER, (marked & tile) != 0);
        options.add(Feature.MARKER_HARM, (marked & tile) == 0 ? 0 : scene.markerHarm(Squares.tile(square)));
        options.add(Feature.NEAR_MARKER, (marked & ~tile & board.spread(tile)) != 0);
        options.add(Feature.STIRS_ENVIRONMENT, stirsEnvironment(square));
        options.add(Feature.ON_OPEN_TILE, (board.open() & tile) != 0);
        options.add(Feature.TILES_CROSSED, Squares.tile(square) != Squares.tile(origin));
        options.add(Feature.BY_TREASURE, (byTreasure(Squares.tile(square)) & Squares.mask(square)) != 0);
    }

    private void describeGoal(Options options, int square) {
        int steps = compass.steps(square);
        float progress = Math.max(-2, Math.min(2, (compass.steps(origin) - steps) / STEPS_A_MOVE));
        options.add(Feature.PROGRESS, progress);
        options.add(Feature.ERRAND_PROGRESS, compass.errand ? progress : 0);
        options.add(Feature.GOAL_DISTANCE, Math.min(USUAL_MOST_TILES, steps / STEPS_A_MOVE) / 2);
        options.add(Feature.AT_ERRAND, steps <= compass.arrival);
        if (hero == scene.table.turn.active && scene.explores(square)) {
            options.add(Feature.EXPLORES, 1);
            options.add(Feature.EXPLORES_IN_A_RAID, (scene.quarry & scene.table.figures.objects) != 0);
            options.add(Feature.EXPLORES_FOR_GOAL, scene.mustExplore());
            options.add(Feature.EXPLORES_IN_A_FIGHT, Math.min(3, scene.monstersAround(Squares.tile(square))));
        }
    }

    private void describeFight(Options options) {
        float opening = 0;
        float dearOpening = 0;
        float kill = 0;
        int target = -1;
        for (int i = 0; i < attacks.size(); i++) {
            Card card = attacks.get(i);
            Lore.Power power = scene.lore.power(card);
            // A walk is good for about one more tile.
            boolean charges = power.charges() && scene.table.choice.question == Question.ACTION;
            aim.estimate(power, charges ? aim.within(Math.max(1, power.range()) + 1) : aim.inRange(power));
            if (card.kind != CardKind.AT_WILL && attacks.size() > 1) {
                dearOpening = Math.max(dearOpening, aim.gain);
            } else if (aim.gain > opening) {
                opening = aim.gain;
                kill = aim.kill;
                target = aim.target;
            }
        }
        bestOpening = Math.max(bestOpening, opening);
        options.add(Feature.OPENING, opening);
        options.add(Feature.OPENING_KILL, kill);
        options.add(Feature.DEAR_OPENING, dearOpening);
        describeHarm(options, target, Math.min(1, kill));
    }

    private void describeHarm(Options options, int target, float kill) {
        Table table = scene.table;
        float ownNow = 0;
        float ownLater = 0;
        float othersNow = 0;
        float othersLater = 0;
        for (long rest = scene.enemies; rest != 0; rest = Bits.rest(rest)) {
            int enemy = Bits.first(rest);
            Lore.Menace menace = scene.menace(enemy);
            int range = aim.range(enemy);
            int others = othersRange[enemy];
            float survives = enemy == target ? 1 - kill : 1;
            // Between equally near heroes it could go either way.
            float mine = range < others ? 1 : range == others ? 0.5f : 0;
            float own = survives * menace.harm[range] * (Bits.has(menace.sweeps, range) ? 1 : mine);
            float theirs = survives * menace.harm[others] * (Bits.has(menace.sweeps, others) ? 1 : 1 - mine);
            int now = scene.actsFor(enemy, table.turn.active) ? 1 : 0;
            int later = Math.min(2, scene.activations(enemy) - now);
            ownNow += own * now;
            ownLater += own * later;
            othersNow += theirs * now;
            othersLater += theirs * later;
        }
        options.add(Feature.HARM_THIS_TURN, ownNow);
        options.add(Feature.HARM_LATER, ownLater);
        options.add(Feature.HARM_TO_OTHERS_THIS_TURN, othersNow);
        options.add(Feature.HARM_TO_OTHERS_LATER, othersLater);
        options.add(Feature.PERIL, Math.min(2, (ownNow + ownLater) / Math.max(1, table.figures.hp(hero))));
        options.add(Feature.ENEMIES_BESIDE, Long.bitCount(aim.within(0)) / 2f);
        options.add(Feature.ENEMIES_ON_TILE, Long.bitCount(aim.within(1)) / 2f);
        options.add(Feature.ENEMIES_NEAR, Long.bitCount(aim.within(2)) / 2f);
    }

    private void describeCompany(Options options, int square) {
        Table table = scene.table;
        Figures figures = table.figures;
        long others = figures.heroes() & ~(1L << hero);
        if (others == 0) {
            return;
        }
        long tile = 1L << Squares.tile(square);
        long here = figures.on(others, tile);
        boolean searching = scene.isSearching();
        int wounds = 0;
        float strays = 0;
        boolean downedBeside = false;
        for (long rest = others; rest != 0; rest = Bits.rest(rest)) {
            int other = Bits.first(rest);
            strays += searching ? Math.min(2 * USUAL_MOST_TILES, table.board.distance(tile, figures.tiles(other))) : 0;
            wounds = Math.max(wounds, Bits.has(here, other) ? scene.wounds(other) : 0);
            downedBeside |= figures.hp(other) == 0 && figures.gapTo(other, square) == 1;
        }
        int distance = Math.min(USUAL_MOST_TILES, table.board.distance(tile, figures.tilesUnder(others)));
        options.add(Feature.COMPANIONS_ON_TILE, Long.bitCount(here));
        options.add(Feature.COMPANIONS_NEAR, Long.bitCount(figures.on(others, table.board.spread(tile))));
        options.add(Feature.COMPANION_DISTANCE, distance / 2f);
        options.add(Feature.STRAYS, strays / Long.bitCount(others) / 2);
        if (table.seats() > 2) {
            int toNext = table.board.distance(tile, figures.tiles(table.leftOf(hero)));
            options.add(Feature.NEXT_HERO_DISTANCE, Math.min(USUAL_MOST_TILES, toNext) / 2f);
        }
        options.add(Feature.WOUNDS_ON_TILE, Math.min(2, wounds / 4f));
        options.add(Feature.DOWNED_ON_TILE, (here & ~figures.standing()) != 0);
        options.add(Feature.DOWNED_BESIDE, downedBeside);
    }
}
