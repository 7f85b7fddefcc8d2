package io.dungeonsim.solver;

import com.google.common.base.CharMatcher;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.rules.Rules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A list of deals, one on each line. Blank lines and all that follows a {@code #} are skipped and not counted. The game
 * decides how a deal is written. It is immutable.
 */
public final class Deals {
    // A spreadsheet puts quotes round a cell with commas, and saves an empty row as commas.
    private static final CharMatcher PADDING = CharMatcher.anyOf("\", \uFEFF");

    private final String source;
    private final List<Line> lines;

    private record Line(int number, String text) {}

    private Deals(String source, List<Line> lines) {
        this.source = source;
        this.lines = lines;
    }

    /**
     * Reads a file, in any encoding that {@link TextFiles#read} takes.
     *
     * @throws BadInputException if it cannot be read, or has no deal
     */
    public static Deals read(Path file) {
        return parse(TextFiles.read(file), file.toString());
    }

    /**
     * Reads the text of such a file. Messages call it {@code source}.
     *
     * @throws BadInputException if it has no deal
     */
    public static Deals parse(String text, String source) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String line : (Iterable<String>) text.lines()::iterator) {
            number++;
            int comment = line.indexOf('#');
            String deal = PADDING.trimFrom(Spelling.tidy(comment < 0 ? line : line.substring(0, comment)));
            if (!deal.isEmpty()) {
                lines.add(new Line(number, deal));
            }
        }
        if (lines.isEmpty()) {
            throw new BadInputException(source + ": there is no deal in the file");
        }
        return new Deals(source, List.copyOf(lines));
    }

    /** Returns the number of deals. */
    public int size() {
        return lines.size();
    }

    /** Returns the deal at an index, from 0, as it is written. */
    public String get(int index) {
        return lines.get(index).text();
    }

    /**
     * Returns a game changed to play the deal at an index, from 0.
     *
     * @throws BadInputException if the game cannot read that deal
     */
    public <M, V, E> Game<M, V, E> game(int index, Game<M, V, E> game) {
        return atLine(index, () -> game.type().compile(game.rulesOfDeal(get(index))));
    }

    Rules rules(int index, Game<?, ?, ?> game) {
        return atLine(index, () -> game.rulesOfDeal(get(index)));
    }

    private <T> T atLine(int index, Supplier<T> read) {
        try {
            return read.get();
        } catch (BadInputException mistake) {
            throw new BadInputException(
                    source + ":" + lines.get(index).number() + ": " + mistake.getMessage(), mistake);
        }
    }
}
