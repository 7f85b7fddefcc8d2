package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.FloodFill;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.cards.Settings;
import io.dungeonsim.input.BadInputException;
import java.util.Arrays;
import java.util.List;

/** The whole state of one game, and the loop that runs effects on it until a player must decide. */
public final class Position {
    /** The steps allowed between two decisions. A turn takes a few hundred. */
    private static final int MAX_STEPS = 200_000;

    /** More turns than heroes who can act ever take without a decision. */
    private static final int MANY_TURNS = 50;

    public final CompiledRules rules;
    public final Settings settings;
    public final Dice dice;
    public final Board board;
    public final Figures figures;
    public final Pieces pieces;
    public final Tokens tokens;
    public final Party party = new Party(this);
    public final Turn turn = new Turn();
    public final EffectStack stack = new EffectStack();
    public final Choice choice = new Choice();
    private final int[] metrics = new int[GameMetric.values().length];
    private boolean won;
    private String cause = "";

    // These are not part of the position.
    public final EventEmitter events = new EventEmitter(this);
    public final FloodFill reach;
    private final Frame probe = new Frame();
    private boolean dungeonEnds;
    private int pauseDepth;

    public Position(CompiledRules rules) {
        this.rules = rules;
        settings = rules.settings;
        dice = new Dice(rules.opening.dice());
        board = new Board();
        figures = new Figures(rules, board);
        pieces = new Pieces(rules, dice);
        tokens = new Tokens(rules);
        reach = new FloodFill(board, rules.tileCapacity);
    }

    /** Resets everything for a new game. */
    public void clear(long seed) {
        dice.reset(seed, true);
        pieces.clear();
        party.clear();
        choice.clear();
        Arrays.fill(metrics, 0);
        turn.enter(Phase.SETUP);
        dungeonEnds = false;
        clearResult();
    }

    /** Forgets how the latest dungeon ended. */
    public void clearResult() {
        won = false;
        cause = "";
    }

    /** Returns whether the latest dungeon was won. */
    public boolean won() {
        return won;
    }

    /** Returns why the latest dungeon was lost, or an empty text. */
    public String cause() {
        return cause;
    }

    public void copyFrom(Position other) {
        dice.copyFrom(other.dice);
        board.copyFrom(other.board);
        figures.copyFrom(other.figures);
        pieces.copyFrom(other.pieces);
        tokens.copyFrom(other.tokens);
        party.copyFrom(other.party);
        turn.copyFrom(other.turn);
        stack.copyFrom(other.stack);
        choice.copyFrom(other.choice);
        System.arraycopy(other.metrics, 0, metrics, 0, metrics.length);
        won = other.won;
        cause = other.cause;
    }

    public void resample(long seed) {
        dice.reset(seed, false);
        pieces.resample(seed);
    }

    public boolean isOver() {
        return turn.phase() == Phase.OVER;
    }

    /** Drops whatever is under way, and plays from an effect up to the next decision. */
    public void start(Effect effect) {
        choice.clear();
        stack.restart(effect);
        resume(0);
    }

    /** Answers the pending decision, and plays up to the next. */
    public void answer(int code) {
        if (events.wantsDetail()) {
            events.answered(code);
        }
        answer(code, 0);
    }

    /** Answers the pending decision, and plays on as {@link #resume} does. */
    public void answer(int code, int depth) {
        asker().answer = code;
        choice.clear();
        resume(depth);
    }

    /**
     * Plays up to the next decision, but pauses after a step that leaves at most so many frames on the stack. It does
     * not pause once the dungeon has ended.
     */
    public void resume(int depth) {
        pauseDepth = depth;
        int turns = counted(GameMetric.TURNS);
        for (int steps = 0; !choice.isPending() && !isOver(); steps++) {
            if (steps > MAX_STEPS || stack.depth() > EffectStack.MAX_DEPTH) {
                throw endless(counted(GameMetric.TURNS) - turns);
            }
            stack.step(this);
            if (dungeonEnds) {
                dungeonEnds = false;
                choice.clear();
                stack.restart(rules.effects.afterDungeon);
                pauseDepth = 0;
            } else if (stack.depth() <= pauseDepth) {
                return;
            }
        }
    }

    /**
     * Returns whether the running frame's next step is the next thing to happen. A frequent effect then takes that step
     * itself, which is faster than returning to {@link #resume} for it. Such steps are not counted against the limit, so
     * an effect that goes on in this way must not loop without a call or a question.
     */
    public boolean goesOn(Frame frame) {
        return frame.step != Effect.DONE
                && !stack.hasCalled()
                && !choice.isPending()
                && !dungeonEnds
                && stack.depth() > pauseDepth;
    }

    private BadInputException endless(int turnsPassed) {
        String stuck = "Play never reaches another decision under these rules";
        if (turnsPassed > MANY_TURNS) {
            return new BadInputException(stuck + "; turn after turn, no hero has anything to choose.");
        }
        List<String> cards = stack.busiestCards(pieces);
        return new BadInputException(
                (stack.depth() > EffectStack.MAX_DEPTH ? "Effects set each other off too many times in a row" : stuck)
                        + (cards.isEmpty() ? "." : "; see " + String.join(" and ", cards) + "."));
    }

    /** Wins the dungeon, as soon as the running step returns. */
    public void win() {
        end(true, "");
    }

    public void lose(String why) {
        end(false, why);
    }

    private void end(boolean victory, String why) {
        if (!dungeonEnds) {
            dungeonEnds = true;
            won = victory;
            cause = why;
        }
    }

    /** Calls an effect, which inherits the caller's context, and returns its frame. */
    public Frame call(Effect effect, Frame caller) {
        return stack.call(effect, caller);
    }

    public void callUnlessEmpty(Effect effect, Frame caller) {
        if (!Effect.NOTHING.equals(effect)) {
            stack.call(effect, caller);
        }
    }

    /** Calls the effect of a piece with a fresh context. */
    public Frame callAs(Effect effect, Frame caller, int piece, int self) {
        Frame frame = stack.call(effect, caller);
        frame.piece = piece;
        frame.self = self;
        return frame;
    }

    /**
     * Asks for one of the moves offered. The frame finds it in {@code answer} at its next step. If fewer than two
     * were offered, nobody is asked.
     */
    public void ask(Frame frame, Question question, int figure) {
        ask(frame, question, figure, player(frame));
    }

    /** Asks the player of a hero about that hero, whoever the frame acts for. */
    public void askHero(Frame frame, Question question, int hero) {
        ask(frame, question, hero, hero);
    }

    private void ask(Frame frame, Question question, int figure, int seat) {
        if (choice.size() < 2) {
            frame.answer = choice.size() == 0 ? MoveCode.NONE : choice.option(0);
            choice.clear();
        } else {
            choice.open(question, seat, figure, frame.slot);
        }
    }

    /** Returns the frame that waits for the pending decision. */
    public Frame asker() {
        return stack.frame(choice.askerSlot());
    }

    /** Returns the seat that a frame acts for: its hero's, or the active one where a monster acts. */
    public int player(Frame frame) {
        return Figures.isHero(frame.self) ? frame.self : turn.active();
    }

    /** Returns the figure that a piece in play means by {@code self}. */
    public int owner(int piece) {
        long own = rules.bringsFigures[piece] ? figures.ofPiece(piece) : 0;
        if (own != 0) {
            return Bits.first(own);
        }
        return pieces.holder(piece) == Pieces.NOBODY ? turn.active() : pieces.holder(piece);
    }

    /** Returns a frame in which to evaluate selectors and modifiers outside any effect. */
    public Frame probe(int self) {
        probe.self = self;
        return probe;
    }

    /** Returns whether a condition holds. Most cards have none, and this spares them the call. */
    public boolean holds(Quantity condition, Frame frame) {
        return Quantity.ALWAYS.equals(condition) || condition.value(this, frame) != 0;
    }

    public void count(GameMetric what, int amount) {
        metrics[what.ordinal()] += amount;
    }

    public int counted(GameMetric what) {
        return metrics[what.ordinal()];
    }

    public void copyMetricsTo(int[] values) {
        System.arraycopy(metrics, 0, values, 0, metrics.length);
    }

    public void enter(Phase phase) {
        turn.enter(phase);
        events.phase(phase);
    }

    public Abilities abilities(Card card) {
        return rules.abilities(card);
    }

    public int seats() {
        return rules.seats.size();
    }

    /** Returns the seat that plays after one, to its left. */
    public int leftOf(int seat) {
        return seat + 1 == seats() ? 0 : seat + 1;
    }

    public int rightOf(int seat) {
        return seat == 0 ? seats() - 1 : seat - 1;
    }

    public int maxHp(int figure) {
        Card card = figures.card(figure);
        return card.stats().hp()
                + (Bits.has(party.veterans(), figure) ? card.stats().hpGain() : 0);
    }

    /** Sets a token down, which brings a token card into play under a seat. */
    public void addToken(int piece, int place, int seat) {
        if (tokens.count() < Tokens.MAX) {
            tokens.add(piece, place);
            events.token(piece, place, true);
            if (pieces.card(piece).kind() == CardKind.TOKEN) {
                pieces.play(piece, seat);
            }
        }
    }

    /** Takes a token away. With its last, a token card leaves play. */
    public void removeToken(int token) {
        int piece = tokens.piece(token);
        events.token(piece, tokens.place(token), false);
        tokens.remove(token);
        if (pieces.card(piece).kind() == CardKind.TOKEN && tokens.countOf(piece) == 0) {
            pieces.move(piece, Pieces.OUT);
        }
    }

    /** Discards a piece with all its markers. */
    public void discard(int piece) {
        for (int token = tokens.count() - 1; token >= 0; token--) {
            if (tokens.piece(token) == piece) {
                removeToken(token);
            }
        }
        int holder = pieces.holder(piece);
        pieces.discard(piece);
        events.discarded(piece);
        if (holder != Pieces.NOBODY && pieces.card(piece).token().gold() > 0) {
            events.gold(holder, -pieces.card(piece).token().gold());
        }
    }

    public void flip(int piece, boolean faceUp) {
        pieces.set(piece, Pieces.FLIPPED, !faceUp);
        events.flipped(piece, faceUp);
    }

    /** Draws the top piece of a deck for all to see, or returns -1. */
    public int draw(int deck) {
        int piece = pieces.draw(deck);
        if (piece >= 0) {
            events.drawn(piece);
        }
        return piece;
    }

    /** Puts a piece in play under a seat, or under nobody. */
    public void gain(int piece, int seat) {
        pieces.play(piece, seat);
        events.gained(piece, seat);
    }

    /** Returns the gold in the treasure tokens that a seat holds. */
    public int goldInTokens(int seat) {
        int gold = 0;
        for (int piece : rules.deckPieces[Decks.TREASURE_TOKENS]) {
            gold += pieces.holds(seat, piece) ? pieces.card(piece).token().gold() : 0;
        }
        return gold;
    }
}
