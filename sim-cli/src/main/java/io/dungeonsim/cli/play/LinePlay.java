package io.dungeonsim.cli.play;

import com.google.common.base.Splitter;
import io.dungeonsim.app.exec.OutsideBotException;
import io.dungeonsim.app.play.Autosave;
import io.dungeonsim.app.play.BackgroundBot;
import io.dungeonsim.app.play.InteractiveGame;
import io.dungeonsim.app.play.PlayText;
import io.dungeonsim.app.play.SaveFile;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.display.TextCanvas;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.input.TerminalText;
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
    private final InteractiveGame<M, V, E> game;
    private final SaveFile file;
    private final Match<M, V, E> match;
    private final boolean person;

    /** After a mistake a person may try again. A script stops, because its later moves would make no sense. */
    LinePlay(Session session, InteractiveGame<M, V, E> game, SaveFile file, boolean person) {
        this.session = session;
        this.game = game;
        this.file = file;
        this.person = person;
        out = session.out();
        match = game.match();
    }

    void run(Autosave autosave) {
        session.interrupt().defer();
        try {
            print(match.game().type().title() + ", seed " + match.seed() + ". Type a move or its number, or help.");
            match.game().notes().forEach(this::print);
            game.seat().ifPresent(seat -> print("You are in seat " + seat + "."));
            if (letBotsMove()) {
                readLines();
            }
        } finally {
            out.println();
            autosave.leave(game, file);
        }
    }

    private void readLines() {
        InterruptibleLineReader input = new InterruptibleLineReader(session.in(), session.interrupt()::isRequested);
        for (int number = 1; ; number++) {
            out.print(person ? "> " : "");
            out.flush();
            Optional<String> line = input.next();
            if (line.isEmpty()) {
                return;
            }
            try {
                if (!executeLine(line.get())) {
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
    private boolean executeLine(String line) {
        if (line.strip().startsWith("#")) {
            return true;
        }
        for (String entry : Splitter.on(';').trimResults().omitEmptyStrings().split(line)) {
            if (!person) {
                print("> " + Spelling.tidy(entry));
            }
            if (session.interrupt().isRequested() || !execute(entry)) {
                return false;
            }
        }
        return true;
    }

    private boolean execute(String entry) {
        // A game's own move wins over a command or a number that is spelt alike.
        boolean isMove = match.legalMoves().stream().anyMatch(move -> Spelling.same(String.valueOf(move), entry));
        switch (isMove ? "" : Spelling.fold(entry)) {
            case "quit", "exit", "q" -> {
                return false;
            }
            case "help", "?" -> {
                TextCanvas.wrap(PlayText.rules(match.game()), WIDTH).forEach(this::print);
                print("\n" + COMMANDS);
            }
            case "board" -> printPosition();
            case "log" -> print(PlayText.log(game));
            case "hint" -> printHint();
            case "undo" -> {
                print(PlayText.undone(game.undo()));
                printPosition();
            }
            case "save" -> {
                file.write(match);
                print(file.describe());
            }
            default -> {
                if (match.isOver() && !person) {
                    session.warn("the game is over, so the rest of the input is not played");
                    return false;
                }
                game.play(isMove ? match.parse(entry) : numberedOrNamed(entry));
                return letBotsMove();
            }
        }
        return true;
    }

    private void printHint() {
        try {
            print(BackgroundBot.hint(game, session.interrupt()::isRequested)
                    .map(move -> PlayText.hint(game, move, WIDTH))
                    .orElse("There is no hint."));
        } catch (OutsideBotException failure) {
            out.flush();
            session.warn("there is no hint: " + failure.getMessage());
        }
    }

    /** Shows what has happened once it is the person's turn again, and returns whether to go on. */
    private boolean letBotsMove() {
        boolean ready = BackgroundBot.playTurns(game, session.interrupt()::isRequested);
        printEvents(game.latestEvents());
        if (ready) {
            printPosition();
        }
        return ready;
    }

    private M numberedOrNamed(String entry) {
        List<M> legal = match.legalMoves();
        if (!entry.matches("[0-9]{1,9}") || match.isOver()) {
            return match.parse(entry);
        }
        int number = Integer.parseInt(entry);
        if (number < 1 || number > legal.size()) {
            throw new IllegalMoveException("there is no move " + number + "; the list runs from 1 to " + legal.size());
        }
        return legal.get(number - 1);
    }

    private void print(String text) {
        out.println(TerminalText.lines(text));
    }

    private void printEvents(List<E> events) {
        PlayText.events(match.game(), events).forEach(this::print);
    }

    private void printPosition() {
        print("\n" + match.game().board(game.view()).stripTrailing());
        List<M> legal = match.legalMoves();
        for (int i = 0; i < legal.size(); i++) {
            print("  " + (i + 1) + ". " + PlayText.withPreview(match, legal.get(i)));
        }
        if (match.isOver()) {
            print("The game is over: " + PlayText.ending(game) + "." + (person ? " Type undo, save or quit." : ""));
        }
    }
}
