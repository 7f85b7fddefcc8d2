package io.dungeonsim.app.render.text;

import com.google.common.collect.Lists;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.Fact;
import io.dungeonsim.app.report.HeatMap;
import io.dungeonsim.app.report.Histogram;
import io.dungeonsim.app.report.LineChart;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.input.TerminalText;
import java.io.PrintWriter;
import java.util.List;

/** Prints a document. Every text passes through {@link TerminalText}, which escapes control characters. */
public final class TextRenderer {
    private static final int INDENT = 2;

    private final PrintWriter out;

    private TextRenderer(PrintWriter out) {
        this.out = out;
    }

    /** Prints a document without its sections of detail. The caller prints its warnings and failures. */
    public static void print(Document document, PrintWriter out) {
        new TextRenderer(out).print(document);
    }

    /** Prints one block by itself. */
    public static void print(Block block, PrintWriter out) {
        new TextRenderer(out).draw(block, 0);
    }

    private void print(Document document) {
        line(0, document.subject());
        line(0, "Rules: " + document.rules());
        document.notices(Notice.Kind.NOTE).forEach(note -> line(0, "Note: " + note));
        document.notices(Notice.Kind.PARTIAL).forEach(clause -> line(0, "PARTIAL RESULT: " + clause + "."));

        if (!document.sentences().isEmpty()) {
            out.println();
            document.sentences().forEach(sentence -> line(0, sentence));
        }
        for (Block block : shown(document.blocks())) {
            out.println();
            draw(block, 0);
        }
    }

    private static List<Block> shown(List<Block> blocks) {
        return blocks.stream().filter(block -> !isDetail(block)).toList();
    }

    private static boolean isDetail(Block block) {
        return block instanceof Section section
                ? section.isDetail() || section.blocks().stream().allMatch(TextRenderer::isDetail)
                : block instanceof Block.Facts facts && facts.facts().isEmpty();
    }

    private void draw(Block block, int indent) {
        if (block instanceof Section section) {
            section(section, indent);
        } else if (block instanceof Block.Paragraph paragraph) {
            line(indent, paragraph.text());
        } else if (block instanceof Block.Verbatim verbatim) {
            verbatim.text().lines().forEach(text -> line(indent, text));
        } else if (block instanceof Block.Facts facts) {
            Table table = new Table("", "", "");
            for (Fact fact : facts.facts()) {
                table.row(fact.name(), fact.value(), fact.remark().isEmpty() ? "" : "(" + fact.remark() + ")");
            }
            table.indent(indent).print(out);
        } else if (block instanceof Block.Commands commands) {
            commands(commands.commands(), indent);
        } else if (block instanceof DataTable table) {
            new Table(
                            table.headings(),
                            Lists.transform(table.rows(), row -> Lists.transform(row, DataTable.Cell::text)))
                    .indent(indent)
                    .print(out);
        } else if (block instanceof EstimateChart chart) {
            TextCharts.estimates(chart).indent(indent).print(out);
            TextCharts.key(chart).forEach(text -> line(indent, text));
        } else if (block instanceof Histogram histogram) {
            TextCharts.histogram(histogram).indent(indent).print(out);
        } else if (block instanceof LineChart chart) {
            TextPlot.draw(chart).forEach(text -> line(indent, text));
        } else {
            TextCharts.heatMap((HeatMap) block).forEach(text -> line(indent, text));
        }
    }

    // A paragraph stays with the block that it introduces or follows; other blocks have a gap between them.
    private void section(Section section, int indent) {
        if (!section.title().isEmpty()) {
            line(indent, section.title());
        }
        Block last = null;
        for (Block block : shown(section.blocks())) {
            if (last != null && !(last instanceof Block.Paragraph || block instanceof Block.Paragraph)) {
                out.println();
            }
            draw(block, section.title().isEmpty() ? indent : indent + INDENT);
            last = block;
        }
    }

    private void commands(List<Block.Command> commands, int indent) {
        if (commands.stream().allMatch(command -> command.label().isEmpty())) {
            commands.forEach(command -> line(indent, command.line()));
        } else {
            new Table(List.of("", ""), Lists.transform(commands, one -> List.of(one.label(), one.line())))
                    .indent(indent)
                    .print(out);
        }
    }

    private void line(int indent, String text) {
        out.println((" ".repeat(indent) + TerminalText.line(text)).stripTrailing());
    }
}
