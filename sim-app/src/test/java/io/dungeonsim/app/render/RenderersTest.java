package io.dungeonsim.app.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableTable;
import com.google.common.collect.Lists;
import io.dungeonsim.app.render.html.HtmlRenderer;
import io.dungeonsim.app.render.text.TextRenderer;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.DataTable.Cell;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Fact;
import io.dungeonsim.app.report.HeatMap;
import io.dungeonsim.app.report.Histogram;
import io.dungeonsim.app.report.LineChart;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Span;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What holds for any document, in the terminal and on a page. */
class RenderersTest {
    private static final String NAME = "<b>\u001b[2J";
    private static final Estimate SOME = Estimate.ofShare(0, 10);

    private static List<Block> everyKind() {
        Span span = new Span(NAME, Unit.SHARE, 0, 1);
        LineChart.Mark mark = new LineChart.Mark(0.5, NAME);
        return List.of(
                new Block.Paragraph(NAME),
                new Block.Verbatim(NAME),
                new Block.Facts(List.of(new Fact(NAME, NAME, NAME)), List.of()),
                new Block.Commands(List.of(new Block.Command(NAME, NAME, NAME))),
                Section.of(NAME, NAME, new Block.Paragraph(NAME)),
                new DataTable(List.of(NAME), List.of(DataTable.row(Cell.of(NAME, NAME)))),
                EstimateChart.bars(
                        List.of(NAME, NAME),
                        NAME,
                        Unit.SHARE,
                        List.of(Row.of(NAME, SOME, NAME).explained(NAME))),
                new Histogram(NAME, NAME, List.of(new Distribution.Bin(1, 2, 3)), SOME),
                LineChart.of(
                                span,
                                span,
                                List.of(new LineChart.Series(NAME, List.of(new LineChart.Point(0, NAME, SOME)))))
                        .marked(mark, mark),
                new HeatMap(NAME, Unit.SHARE, NAME, NAME, ImmutableTable.of(NAME, NAME, SOME), SOME, SOME));
    }

    @Test
    void bothRenderersDrawEveryKindOfBlockAndKeepItsTextHarmless() throws IOException {
        assertThat(everyKind().stream().<Class<?>>map(Block::getClass))
                .containsExactlyInAnyOrder(Block.class.getPermittedSubclasses());
        for (Block block : everyKind()) {
            Document document = blank().add(block);
            assertThat(text(document)).contains("<b>\\u001b[2J").doesNotContain("\u001b");
            assertThat(page(document)).contains("&lt;b&gt;").doesNotContain("<b>");
        }
    }

    @Test
    void theHeadingAndNoticesAreHarmlessToo() throws IOException {
        Document document = new Document(NAME, List.of(NAME), NAME).say(NAME);
        Arrays.stream(Notice.Kind.values()).forEach(kind -> document.add(new Notice(kind, NAME)));

        assertThat(text(document)).contains("Note: <b>", "PARTIAL RESULT: <b>").doesNotContain("\u001b");
        assertThat(page(document)).contains("Failed: </strong>&lt;b&gt;").doesNotContain("<b>");
    }

    @Test
    void theTerminalLeavesOutDetail() throws IOException {
        Document document = blank().add(Section.of(
                "Outer",
                "",
                Section.of("", "", new Block.Paragraph("fine print")).asDetail()));

        assertThat(text(document)).doesNotContain("Outer", "fine print");
        assertThat(page(document)).contains("Outer", "fine print");
    }

    @Test
    void aHeatMapGivesBothEndsOfAnInterval() throws IOException {
        HeatMap map = new HeatMap("Win rate", Unit.SHARE, "a", "b", ImmutableTable.of("1", "2", SOME), SOME, SOME);

        assertThat(page(blank().add(map)))
                .contains("0.0%<small>0.0% to 27.8%</small>")
                .doesNotContain("±");
    }

    @Test
    void aPageShowsASampleOfALongTableAndTheTerminalAllOfIt() throws IOException {
        List<Integer> numbers = IntStream.rangeClosed(1, 2000).boxed().toList();
        Document document = blank().add(new DataTable(List.of(">N"), Lists.transform(numbers, n -> DataTable.row(n))));

        assertThat(page(document)).contains("sample of 500 out of 2,000", ">1</th>", ">2000</th>");
        assertThat(text(document).lines().filter(line -> line.matches(" *[0-9]+")))
                .hasSize(2000);
    }

    private static Document blank() {
        return new Document("Test", List.of("Test"), "none");
    }

    private static String text(Document document) {
        StringWriter text = new StringWriter();
        TextRenderer.print(document, new PrintWriter(text));
        return text.toString();
    }

    private static String page(Document document) throws IOException {
        StringBuilder page = new StringBuilder();
        HtmlRenderer.write(document, page);
        return page.toString();
    }
}
