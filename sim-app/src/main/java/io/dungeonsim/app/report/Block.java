package io.dungeonsim.app.report;

import java.util.List;
import java.util.stream.Stream;

/** A part of a {@link Document}. Every renderer draws every kind. */
public sealed interface Block
        permits Block.Paragraph,
                Block.Verbatim,
                Block.Facts,
                Block.Commands,
                Section,
                DataTable,
                EstimateChart,
                Histogram,
                LineChart,
                HeatMap {
    /** A sentence or two. */
    record Paragraph(String text) implements Block {}

    /** Lines that keep their own layout, such as a board. */
    record Verbatim(String text) implements Block {}

    /** Figures that stand out. The terminal leaves out the details. */
    record Facts(List<Fact> facts, List<Fact> details) implements Block {
        public List<Fact> all() {
            return Stream.concat(facts.stream(), details.stream()).toList();
        }
    }

    /** Command lines to copy. */
    record Commands(List<Command> commands) implements Block {
        public static Commands of(String line) {
            return new Commands(List.of(new Command("", "", line)));
        }
    }

    /**
     * One command line.
     *
     * @param label a word that sets it apart from its neighbours, or nothing
     * @param caption what a page, which has more room, says in place of the label
     * @param line the command, quoted for a shell
     */
    record Command(String label, String caption, String line) {}
}
