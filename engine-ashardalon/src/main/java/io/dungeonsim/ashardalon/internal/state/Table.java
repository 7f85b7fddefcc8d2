package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.adventure.Campaign;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.Reach;
import io.dungeonsim.ashardalon.internal.content.Box;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.content.Settings;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.input.BadInputException;
import java.util.Arrays;

/** The whole position. Effects read and change it; strategies read samples of it. */
public final class Table {
    /** The steps allowed between two decisions. A turn takes a few hundred. */
    private static final int MAX_STEPS = 200_000;

    public final Box box;
    public final Settings settings;
    public final Dice dice;
    public final Board board;
    public final Figures figures;
    public final Pieces pieces;
    public final Tokens tokens;
    public final Party party = new Party();
    public final Turn turn = new Turn();
    public final Agenda agenda = new Agenda();
    public final Choice choice = new Choice();
    public final int[] tally = new int[Tally.values().length];

    // These are not part of the position.
    public final Journal journal = new Journal(this);
    public final Reach reach;
    private final Frame probe = new Frame();
    private boolean dungeonEnds;

    /** Whether the latest dungeon was won. */
    public boolean won;
    /** Why the latest dungeon was lost, or empty. */
    public String cause = "";

    public Table(Box box) {
        this.box = box;
        settings = box.settings;
        dice = new Dice(box.scriptedDice);
        board = new Board();
        figures = new Figures(box, board);
        pieces = new Pieces(box, dice);
        tokens = new Tokens(box);
        reach = new Reach(board, box.tileCapacity);
    }

    /** Puts everything back in the box. */
    public void clear(long seed) {
        dice.reset(seed, true);
        pieces.clear();
        party.clear();
        choice.clear();
        Arrays.fill(tally, 0);
        turn.phase = Phase.SETUP;
        dungeonEnds = false;
        won = false;
        cause = "";
    }

    public void copyFrom(Table other) {
        dice.copyFrom(other.dice);
        board.copyFrom(other.board);
        figures.copyFrom(other.figures);
        pieces.copyFrom(other.pieces);
        tokens.copyFrom(other.tokens);
        party.copyFrom(other.party);
        turn.copyFrom(other.turn);
        agenda.copyFrom(other.agenda);
        choice.copyFrom(other.choice);
        System.arraycopy(other.tally, 0, tally, 0, tally.length);
        won = other.won;
        cause = other.cause;
    }

    public void resample(long seed) {
        dice.reset(seed, false);
        pieces.resample(seed);
    }

    public boolean isOver() {
        return turn.phase == Phase.OVER;
    }

    /** Drops whatever is under way, and plays from an effect up to the next decision. */
    public void start(Op op) {
        choice.clear();
        agenda.restart(op);
        run();
    }

    /** Answers the pending decision, and plays up to the next. */
    public void answer(int code) {
        asker().answer = code;
        choice.clear();
        run();
    }

    private void run() {
        for (int steps = 0; !choice.pending && !isOver(); steps++) {
            if (steps > MAX_STEPS || agenda.depth() > Agenda.MAX_DEPTH) {
                throw endless();
            }
            agenda.step(this);
            if (dungeonEnds) {
                dungeonEnds = false;
                choice.clear();
                agenda.restart(Campaign.AFTER_DUNGEON);
            }
        }
    }

    private BadInputException endless() {
        int piece = agenda.frame(agenda.depth() - 1).piece;
        return new BadInputException("Play never reaches another decision under these rules"
                + (piece < 0 ? "." : "; the last card at work was " + pieces.card(piece).key + "."));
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
    public Frame call(Op op, Frame caller) {
        return agenda.call(op, caller);
    }

    /** Calls the effect of a piece with a fresh context. */
    public Frame callAs(Op op, Frame caller, int piece, int self) {
        Frame frame = agenda.call(op, caller);
        frame.piece = piece;
        frame.self = self;
        return frame;
    }

    /**
     * Asks for one of the moves offered, which the frame finds in its {@code answer} at its next step. With fewer than
     * two, nobody is asked.
     */
    public void ask(Frame frame, Question question, int figure) {
        if (choice.size() < 2) {
            frame.answer = choice.size() == 0 ? Code.NONE : choice.option(0);
            choice.clear();
        } else {
            choice.pending = true;
            choice.question = question;
            choice.seat = player(frame);
            choice.figure = figure;
            choice.frame = frame.slot;
        }
    }

    /** Returns the frame that waits for the pending decision. */
    public Frame asker() {
        return agenda.frame(choice.frame);
    }

    /** Returns the seat that a frame acts for: its hero's, or the active one where a monster acts. */
    public int player(Frame frame) {
        return Figures.isHero(frame.self) ? frame.self : turn.active;
    }

    /** Returns the figure that a piece in play means by {@code self}. */
    public int owner(int piece) {
        Card card = pieces.card(piece);
        if (card.kind != CardKind.HERO && card.isFigure() && figures.ofPiece(piece) != 0) {
            return Bits.first(figures.ofPiece(piece));
        }
        return pieces.holder(piece) == Pieces.NOBODY ? turn.active : pieces.holder(piece);
    }

    /** Returns a context for asking questions of selectors and modifiers outside any effect. */
    public Frame probe(int self) {
        probe.self = self;
        return probe;
    }

    public void count(Tally what, int amount) {
        tally[what.ordinal()] += amount;
    }

    public int counted(Tally what) {
        return tally[what.ordinal()];
    }

    public void enter(Phase phase) {
        turn.phase = phase;
        journal.phase(phase);
    }

    public int seats() {
        return box.seats.size();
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
        return card.hp + (Bits.has(party.veterans, figure) ? card.hpGain : 0);
    }

    /** Sets a token down, which brings a token card into play under a seat. */
    public void addToken(int piece, int place, int seat) {
        if (tokens.count() < Tokens.MAX) {
            tokens.add(piece, place);
            journal.token(piece, place, true);
            if (pieces.card(piece).kind == CardKind.TOKEN) {
                pieces.play(piece, seat);
            }
        }
    }

    /** Takes a token away. With its last, a token card leaves play. */
    public void removeToken(int token) {
        int piece = tokens.piece(token);
        journal.token(piece, tokens.place(token), false);
        tokens.remove(token);
        if (pieces.card(piece).kind == CardKind.TOKEN && tokens.countOf(piece) == 0) {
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
        pieces.discard(piece);
        journal.discarded(piece);
    }

    public void flip(int piece, boolean faceUp) {
        pieces.set(piece, Pieces.FLIPPED, !faceUp);
        journal.flipped(piece, faceUp);
    }

    /** Draws the top piece of a deck for all to see, or returns -1. */
    public int draw(int deck) {
        int piece = pieces.draw(deck);
        if (piece >= 0) {
            journal.drawn(piece);
        }
        return piece;
    }

    /** Puts a piece in play under a seat, or under nobody. */
    public void gain(int piece, int seat) {
        pieces.play(piece, seat);
        journal.gained(piece, seat);
    }

    /** Returns the gold in the treasure tokens that a seat holds. */
    public int goldInTokens(int seat) {
        int gold = 0;
        for (int piece : box.deckPieces[Deck.TREASURE_TOKENS]) {
            gold += pieces.holds(seat, piece) ? pieces.card(piece).gold : 0;
        }
        return gold;
    }
}
