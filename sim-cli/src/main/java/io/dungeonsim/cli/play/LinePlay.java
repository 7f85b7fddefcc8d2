package io.dungeonsim.cli.play;

import com.google.common.base.Splitter;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;

/** Play without a screen: it reads moves and commands as lines, and prints the text board and the legal moves. */
final class LinePlay<M, V, E> {
    private static final int WIDTH = 80;
    private static final String COMMANDS = """
            Type a move, or its number in the list. A semicolon splits several on one line.
              help    the rules and these commands
              board   the position and the legal moves again
              log     every move so far
              hint    the move that the adviser would play
              undo    take back the last move
              save    write the game to its file
              quit    save and stop, as the end of input does""";

    private final Session session;
    private final PrintWriter out;
    private final Sitting<M, V, E> sitting;
    private final Match<M, V, E> match;
    private final boolean person;

    /** A person is told of a mistake and tries again. A script is stopped, as its later moves would make no sense. */
    LinePlay(Session session, Sitting<M, V, E> sitting, boolean person) {
        this.session = session;
        this.sitting = sitting;
        this.person = person;
        out = session.out();
        match = sitting.match();
    }

    void run(Parting parting) {
        session.interrupt().defer();
        try {
            out.println(
                    match.game().type().title() + ", seed " + match.seed() + ". Type a move or its number, or help.");
            match.game().notes().forEach(out::println);
            printEvents(sitting.events().get(match.decisions()));
            printPosition();
            converse();
        } finally {
            out.println();
            parting.leave(sitting);
        }
    }

    private void converse() {
        LineFeed feed = new LineFeed(session.in(), session.interrupt()::isRequested);
        for (int number = 1; ; number++) {
            out.print(person ? "> " : "");
            out.flush();
            Optional<String> line = feed.next();
            if (line.isEmpty()) {
                return;
            }
            try {
                if (!obeyLine(line.get())) {
                    return;
                }
            } catch (BadInputException mistake) {
                if (!person) {
                    throw new BadInputException(
                            "standard input, line " + number + ": " + mistake.getMessage(), mistake);
                }
                session.error(String.valueOf(mistake.getMessage()));
            }
        }
    }

    /** Returns whether to go on. */
    private boolean obeyLine(String line) {
        if (line.strip().startsWith("#")) {
            return true;
        }
        for (String order : Splitter.on(';').trimResults().omitEmptyStrings().split(line)) {
            if (!person) {
                out.println("> " + Spelling.tidy(order));
            }
            if (session.interrupt().isRequested() || !obey(order)) {
                return false;
            }
        }
        return true;
    }

    private boolean obey(String order) {
        // A game's own move wins over a command or a number that is spelt alike.
        boolean isMove = match.legalMoves().stream().anyMatch(move -> Spelling.same(String.valueOf(move), order));
        switch (isMove ? "" : Spelling.fold(order)) {
            case "quit", "exit", "q" -> {
                return false;
            }
            case "help", "?" -> {
                TextCanvas.wrap(sitting.rules(), WIDTH).forEach(out::println);
                out.println("\n" + COMMANDS);
            }
            case "board" -> printPosition();
            case "log" -> out.println(sitting.log());
            case "hint" ->
                out.println(sitting.hint(session.interrupt()::isRequested)
                        .map(move -> sitting.advice(move, WIDTH))
                        .orElse("There is no hint."));
            case "undo" -> {
                out.println(sitting.undo());
                printPosition();
            }
            case "save" -> out.println("Saved to " + sitting.file().write(match) + ".");
            default -> {
                if (match.isOver() && !person) {
                    session.warn("the game is over, so the rest of the input is not played");
                    return false;
                }
                printEvents(sitting.play(isMove ? match.parse(order) : numberedOrNamed(order)));
                printPosition();
            }
        }
        return true;
    }

    private M numberedOrNamed(String order) {
        List<M> legal = match.legalMoves();
        if (!order.matches("[0-9]{1,9}") || match.isOver()) {
            return match.parse(order);
        }
        int number = Integer.parseInt(order);
        if (number < 1 || number > legal.size()) {
            throw new IllegalMoveException("there is no move " + number + "; the list runs from 1 to " + legal.size());
        }
        return legal.get(number - 1);
    }

    private void printEvents(List<E> events) {
        sitting.sentences(events).forEach(out::println);
    }

    private void printPosition() {
        out.println("\n" + match.game().board(match.view()).stripTrailing());
        List<M> legal = match.legalMoves();
        for (int i = 0; i < legal.size(); i++) {
            out.println("  " + (i + 1) + ". " + sitting.withPreview(legal.get(i)));
        }
        if (match.isOver()) {
            out.println("The game is over: " + match.outcome() + "." + (person ? " Type undo, save or quit." : ""));
        }
    }
}
