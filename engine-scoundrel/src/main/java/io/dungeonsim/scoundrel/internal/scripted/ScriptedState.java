package io.dungeonsim.scoundrel.internal.scripted;

import io.dungeonsim.effect.Frame;
import io.dungeonsim.effect.Runner;
import io.dungeonsim.effect.Script;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.scoundrel.ScoundrelEvent;
import io.dungeonsim.scoundrel.ScoundrelMove;
import io.dungeonsim.scoundrel.ScoundrelView;
import io.dungeonsim.scoundrel.internal.state.SharedRules;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A position under rules that change cards. {@link Turn} and {@link Dealer} play its moves, and {@link Actions} its effects' verbs. */
public final class ScriptedState implements State<ScoundrelMove, ScoundrelView, ScoundrelEvent> {
    /** Marks a defeated monster that the weapon killed. */
    static final int BY_WEAPON = Codes.CARDS;

    final ScriptedRules rules;
    final DrawPile deck;
    final Table table = new Table();
    final Runner<ScriptedState> runner;
    final Triggers triggers;
    final Dealer dealer;
    final Turn turn;
    final Actions actions;

    /** Hears the move that is being played. */
    @Nullable
    Consumer<? super ScoundrelEvent> events;

    int hp;
    int maxHp;
    int limit;
    int potionsLeft;
    boolean canFlee;
    int dungeon;
    int rooms;
    int flees;
    int fleesInARow;
    int played;
    int decisions;
    /** How many cards effects have drawn. */
    int revealed;

    boolean over;
    /** What lost the game, or would if HP stayed at 0 or below. It is empty after a win. */
    String cause = "";

    /** The last card's move, whether that came from the pack, its value then, and the damage blocked in its fight. */
    int move;

    boolean fromPack;
    int playedValue;
    int blocked;
    /** Whether a fight has begun and its damage is still to come. */
    boolean attacking;
    /** Whether triggers are having their chance to save the player. */
    boolean dying;

    /** The defeated monsters, and where those since the weapon was taken begin. */
    int[] defeated;

    int defeatedCount;
    int killsFrom;

    /** Whether play stops before each deal, and whether it has. */
    boolean pauses;

    boolean paused;

    /** The card that triggers are being matched with. Nouns name it even if it has left the room. */
    int matching = Frame.NOWHERE;

    public ScriptedState(ScriptedRules rules) {
        this.rules = rules;
        deck = new DrawPile(rules);
        runner = new Runner<>(rules.program, this);
        defeated = new int[rules.deck.length];
        triggers = new Triggers(this);
        dealer = new Dealer(this);
        turn = new Turn(this);
        actions = new Actions(this);
    }

    /** Returns a state for searches, which stops before each deal until {@link #deal} is called. */
    public static ScriptedState pausing(ScriptedRules rules) {
        ScriptedState state = new ScriptedState(rules);
        state.pauses = true;
        return state;
    }

    @Override
    public void reset(long seed, @Nullable Consumer<? super ScoundrelEvent> listener) {
        deck.reset(seed);
        runner.reset(seed);
        table.clear();
        hp = rules.switches.startHp;
        maxHp = rules.switches.maxHp;
        limit = 0;
        potionsLeft = 0;
        canFlee = false;
        dungeon = 1;
        rooms = 0;
        flees = 0;
        fleesInARow = 0;
        played = 0;
        decisions = 0;
        revealed = 0;
        over = false;
        move = Codes.FLEE;
        fromPack = false;
        playedValue = 0;
        blocked = 0;
        attacking = false;
        dying = false;
        defeatedCount = 0;
        killsFrom = 0;
        paused = false;
        listen(listener);
        dealer.startDungeon();
        finishMove();
    }

    /** Fills a list with the legal moves, of which the answers that do nothing come last. */
    public void fillWithDecliningLast(MoveList moves) {
        long declining = runner.decliningAnswers();
        if (declining == 0) {
            moves.fill(this);
        } else {
            moves.clear();
            addAnswers(runner.answers() & ~declining, moves);
            addAnswers(declining, moves);
        }
    }

    /** Returns whether a legal move takes up an offer that could be declined. */
    public boolean takesOffer(int move) {
        long declining = runner.decliningAnswers();
        return declining != 0 && (declining >>> (move - Codes.ANSWER) & 1) == 0;
    }

    private static void addAnswers(long answers, MoveList moves) {
        for (long rest = answers; rest != 0; rest &= rest - 1) {
            moves.add(Codes.ANSWER + Long.numberOfTrailingZeros(rest));
        }
    }

    @Override
    public void legalMoves(MoveList moves) {
        if (runner.isAsking()) {
            addAnswers(runner.answers(), moves);
            return;
        }
        moves.addIf(mayFlee(), Codes.FLEE);
        for (int place = 0, size = table.roomSize(); place < size; place++) {
            if (!rules.repeatsCards || table.find(table.card(place)) == place) {
                addMoves(place, moves);
            }
        }
        for (int place = Table.PACK; place < Table.PACK + table.packSize(); place++) {
            Script script = rules.scripts[table.card(place)];
            if (table.find(table.card(place)) == place
                    && (script == null || !script.hasEffect() || runner.canPlay(script, place))) {
                addMoves(place, moves);
            }
        }
    }

    // Arithmetic takes the place of branches here, which the processor could not predict.
    private void addMoves(int place, MoveList moves) {
        int card = table.card(place);
        int verb = rules.verbs[card];
        // Every other verb is so far above that of a monster that no limit reaches it.
        int beyondWeapon = (limit - table.value(place) - (verb - Codes.BAREHAND)) >>> 31;
        moves.addIf((beyondWeapon ^ 1) != 0, Codes.FIGHT | card);
        moves.addIf((beyondWeapon | (rules.switches.weaponOptional ? 1 : 0)) != 0, verb | card);
    }

    @Override
    public void apply(int code, @Nullable Consumer<? super ScoundrelEvent> listener) {
        listen(listener);
        decisions++;
        if (code >= Codes.ANSWER) {
            if (listener != null) {
                listener.accept(new ScoundrelEvent.Answered(
                        runner.question().get().id(), runner.answerText(Codes.object(code))));
            }
            runner.answer(Codes.object(code));
        } else if (code == Codes.FLEE) {
            dealer.flee();
        } else {
            turn.play(code);
        }
        finishMove();
    }

    /** Deals the room before which play has paused. */
    public void deal() {
        paused = false;
        dealer.deal();
        finishMove();
    }

    // Storing a reference costs a write barrier, which simulations need not pay.
    private void listen(@Nullable Consumer<? super ScoundrelEvent> listener) {
        if (listener != null || events != null) {
            events = listener;
        }
    }

    private void finishMove() {
        runner.run();
        Consumer<? super ScoundrelEvent> listener = events;
        if (listener != null) {
            runner.question().ifPresent(question -> listener.accept(new ScoundrelEvent.Asked(question)));
            events = null;
        }
    }

    @Override
    public boolean isOver() {
        return over;
    }

    @Override
    public boolean isWon() {
        return over && cause.isEmpty();
    }

    @Override
    public String cause() {
        return cause;
    }

    @Override
    public void metrics(int[] values) {
        values[0] = score();
        values[1] = hp;
        values[2] = played;
        values[3] = rooms;
        values[4] = flees;
    }

    int score() {
        if (isWon()) {
            return SharedRules.winningScore(hp, maxHp, Codes.verb(move) == Codes.DRINK ? playedValue : 0);
        }
        return rules.switches.score(hp, threatAhead(), roomThreat());
    }

    @Override
    public double progress() {
        return isWon()
                ? 1
                : rules.switches.progress(hp, threatAhead() + roomThreat(), rules.dungeons * rules.deckThreat);
    }

    private int threatAhead() {
        return deck.threat() + (rules.dungeons - dungeon) * rules.deckThreat;
    }

    private int roomThreat() {
        int threat = 0;
        for (int place = 0; place < table.roomSize(); place++) {
            threat += rules.verbs[table.card(place)] == Codes.BAREHAND ? table.value(place) : 0;
        }
        return threat;
    }

    @Override
    public void copyFrom(State<ScoundrelMove, ScoundrelView, ScoundrelEvent> other) {
        ScriptedState source = (ScriptedState) other;
        deck.copyFrom(source.deck);
        table.copyFrom(source.table);
        runner.copyFrom(source.runner);
        hp = source.hp;
        maxHp = source.maxHp;
        limit = source.limit;
        potionsLeft = source.potionsLeft;
        canFlee = source.canFlee;
        dungeon = source.dungeon;
        rooms = source.rooms;
        flees = source.flees;
        fleesInARow = source.fleesInARow;
        played = source.played;
        decisions = source.decisions;
        revealed = source.revealed;
        over = source.over;
        cause = source.cause;
        move = source.move;
        fromPack = source.fromPack;
        playedValue = source.playedValue;
        blocked = source.blocked;
        attacking = source.attacking;
        dying = source.dying;
        if (defeated.length < source.defeatedCount) {
            defeated = new int[source.defeated.length];
        }
        System.arraycopy(source.defeated, 0, defeated, 0, source.defeatedCount);
        defeatedCount = source.defeatedCount;
        killsFrom = source.killsFrom;
        paused = source.paused;
    }

    @Override
    public void resample(long seed) {
        deck.resample(seed, dungeon);
        runner.resample(seed);
    }

    /** Redraws only the effects' chance, which is quicker than {@link #resample}. */
    public void resampleChance(long seed) {
        runner.resample(seed);
    }

    @Override
    public ScoundrelView view() {
        return ScriptedView.of(this);
    }

    @Override
    public ScoundrelMove move(int code) {
        return code >= Codes.ANSWER
                ? new ScoundrelMove.Answer(runner.answerText(Codes.object(code)))
                : Codes.move(code);
    }

    @Override
    public void checksum(Checksum sum) {
        sum.add(hp).add(maxHp).add(limit).add(potionsLeft).add(mayFlee());
        sum.add(deck.size()).add(flees).add(dungeon).add(score());
        for (int place = 0; place < Table.PLACES; place++) {
            if (table.card(place) != Codes.NONE) {
                sum.add(Table.zone(place).name()).add(table.card(place)).add(table.value(place));
            }
        }
        runner.checksum(sum);
    }

    @Override
    public void census(Consumer<String> pieces) {
        for (int place = 0; place < Table.PLACES; place++) {
            if (table.card(place) != Codes.NONE) {
                pieces.accept(Table.zone(place) + " " + Codes.card(table.card(place)));
            }
        }
        for (int depth = 0; depth < deck.size(); depth++) {
            String place = depth < deck.unseen()
                    ? "unseen"
                    : rules.switches.fleeShuffled ? "fled above " + deck.endOfGroup(depth) : "fled at " + depth;
            pieces.accept(place + " " + Codes.card(deck.card(depth)));
        }
    }

    public ScriptedRules rules() {
        return rules;
    }

    public DrawPile deck() {
        return deck;
    }

    public Table table() {
        return table;
    }

    public int hp() {
        return hp;
    }

    public int maxHp() {
        return maxHp;
    }

    /** Returns the highest value that the weapon can fight, or 0 without one. */
    public int limit() {
        return limit;
    }

    public int counter(int counter) {
        return runner.counter(counter);
    }

    public int dungeon() {
        return dungeon;
    }

    public int rooms() {
        return rooms;
    }

    /** Returns the number of flees since a card of the room was played. */
    public int fleesInARow() {
        return fleesInARow;
    }

    /** Returns the number of moves played. */
    public int decisions() {
        return decisions;
    }

    /** Returns whether play has stopped before a deal. */
    public boolean isPaused() {
        return paused;
    }

    /** Returns a count that rises whenever an effect draws on chance. */
    public int rolls() {
        return runner.draws();
    }

    /** Returns a count that rises whenever an effect draws a card. */
    public int revealed() {
        return revealed;
    }

    boolean mayFlee() {
        return canFlee && deck.size() > 0 && !over;
    }
}
