package io.dungeonsim.app.render.html;

import static j2html.TagCreator.code;
import static j2html.TagCreator.dd;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.dl;
import static j2html.TagCreator.dt;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.small;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.wbr;

import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EvenSample;
import io.dungeonsim.app.report.Fact;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.HeatMap;
import io.dungeonsim.app.report.Histogram;
import io.dungeonsim.app.report.LineChart;
import io.dungeonsim.app.report.Section;
import j2html.TagCreator;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Draws the blocks of a document as HTML, and the other pieces that pages share. */
public final class Blocks {
    public static final DomContent NOTHING = text("");

    static final int MOST_ROWS = 500;

    private static final int LONGEST_LARGE_ANSWER = 70;
    private static final int MOST_ROWS_UNFOLDED = 25;
    private static final int LONGEST_UNBROKEN = 20;
    private static final Pattern AFTER_SEPARATOR = Pattern.compile("(?<=[,=])(?=\\S)");

    private Blocks() {}

    /** Draws a block as a card of the page. */
    public static DomContent draw(Block block) {
        return block instanceof Section section
                ? section(section.title(), section.guide(), contents(section))
                : section("", "", content(block));
    }

    public static DomContent header(String subject, String answer, List<String> leads) {
        return TagCreator.header(
                p(subject).withClass("kicker"),
                h1(answer).withCondClass(answer.length() > LONGEST_LARGE_ANSWER, "long"),
                each(leads, lead -> p(lead).withClass("lead")));
    }

    public static DomContent warnings(List<String> warnings) {
        return each(warnings, warning -> notice("warning", "Note", warning));
    }

    /** Returns a card with a title and a note on how to read it. Either may be empty. */
    public static DomContent section(String title, String note, DomContent... content) {
        return TagCreator.section(title.isEmpty() ? NOTHING : h2(title), note(note))
                .withClass("card")
                .with(content);
    }

    public static DomContent note(String note) {
        return note.isEmpty() ? NOTHING : p(note).withClass("note");
    }

    public static DomContent facts(List<Fact> facts) {
        return dl(each(facts, fact -> div(dt(fact.name()), dd(cell(fact.value(), fact.remark())))))
                .withClass("facts");
    }

    static DomContent notice(String classes, String label, String text) {
        return p(strong(label + ": "), text(text)).withClass(classes);
    }

    /** Returns a value with a smaller remark under it. A long value may wrap after a comma or an equals sign. */
    static DomContent cell(String value, String remark) {
        List<DomContent> pieces = new ArrayList<>();
        for (String piece :
                value.length() > LONGEST_UNBROKEN ? AFTER_SEPARATOR.split(value, -1) : new String[] {value}) {
            pieces.add(pieces.isEmpty() ? text(piece) : each(wbr(), text(piece)));
        }
        return each(each(pieces.stream()), remark.isEmpty() ? NOTHING : small(remark));
    }

    /** Returns a frame that scrolls sideways, and shows that it does, where the screen is too narrow. */
    static DomContent scrolling(DomContent wide) {
        return div(
                p("Scroll sideways for more →").withClass("scroll-cue"),
                div(wide).withClass("scroll"));
    }

    static DomContent folded(String label, DomContent... content) {
        return details(summary(label)).with(content);
    }

    /** Says that only some rows are drawn, if that is so. */
    static DomContent sampleNote(int shown, int all) {
        return note(
                shown < all
                        ? "This is an even sample of " + shown + " out of " + Figures.count(all)
                                + ". The command gives them all with --format csv."
                        : "");
    }

    private static DomContent[] contents(Section section) {
        List<Block> blocks = section.blocks();
        return blocks.size() > 1 && blocks.stream().allMatch(Histogram.class::isInstance)
                ? new DomContent[] {div(each(blocks, Blocks::content)).withClass("multiples")}
                : blocks.stream().map(Blocks::content).toArray(DomContent[]::new);
    }

    private static DomContent content(Block block) {
        if (block instanceof Section section) {
            return div(section.title().isEmpty() ? NOTHING : h3(section.title()), note(section.guide()))
                    .with(contents(section))
                    .withClass("part");
        } else if (block instanceof Block.Paragraph paragraph) {
            return p(paragraph.text());
        } else if (block instanceof Block.Verbatim verbatim) {
            return scrolling(pre(verbatim.text()));
        } else if (block instanceof Block.Facts facts) {
            return facts(facts.all());
        } else if (block instanceof Block.Commands commands) {
            List<Block.Command> shown = EvenSample.withEnds(commands.commands(), MOST_ROWS);
            return each(sampleNote(shown.size(), commands.commands().size()), each(shown, Blocks::command));
        } else if (block instanceof DataTable table) {
            return table(table);
        } else if (block instanceof EstimateChart chart) {
            return new EstimateRows(chart).draw();
        } else if (block instanceof Histogram histogram) {
            return Plots.histogram(histogram);
        } else if (block instanceof LineChart chart) {
            return Plots.lines(chart);
        }
        return new HeatTable((HeatMap) block).draw();
    }

    private static DomContent command(Block.Command command) {
        DomContent line = div(code(command.line())).withClass("command");
        return command.caption().isEmpty()
                ? line
                : div(p(strong(command.caption())), line).withClass("labelled");
    }

    private static DomContent table(DataTable table) {
        List<String> headings = table.headings();
        List<List<DataTable.Cell>> rows = EvenSample.withEnds(table.rows(), MOST_ROWS);
        DomContent drawn = scrolling(TagCreator.table(
                thead(tr(each(
                        headings,
                        heading -> th(heading.replaceFirst("^>", ""))
                                .attr("scope", "col")
                                .withCondClass(heading.startsWith(">"), "figure")))),
                tbody(each(rows, row -> row(headings, row)))));
        return each(
                sampleNote(rows.size(), table.rows().size()),
                rows.size() > MOST_ROWS_UNFOLDED ? folded("Show " + rows.size() + " rows", drawn) : drawn);
    }

    private static DomContent row(List<String> headings, List<DataTable.Cell> cells) {
        ContainerTag<?> row = tr();
        for (int i = 0; i < cells.size(); i++) {
            DataTable.Cell cell = cells.get(i);
            DomContent text = cell(cell.text(), cell.remark());
            ContainerTag<?> tag = i == 0 ? th(text).attr("scope", "row") : td(cell.isStrong() ? strong(text) : text);
            tag.withCondClass(headings.get(i).startsWith(">"), "figure");
            row.with(tag);
        }
        return row;
    }
}
