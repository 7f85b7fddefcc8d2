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
import static j2html.TagCreator.p;
import static j2html.TagCreator.small;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import io.dungeonsim.rules.Rules;
import j2html.TagCreator;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The pieces of text and tables that pages are made of. */
final class Blocks {
    static final DomContent NOTHING = text("");

    private static final int LONGEST_LARGE_ANSWER = 70;
    private static final int MOST_RULES_UNFOLDED = 12;

    private Blocks() {}

    /** A figure that is shown large, with a remark under it unless that is empty. */
    record Fact(String name, String value, String remark) {}

    static DomContent header(String kicker, String answer, List<String> leads) {
        return TagCreator.header(
                p(kicker).withClass("kicker"),
                h1(answer).withCondClass(answer.length() > LONGEST_LARGE_ANSWER, "long"),
                each(leads, lead -> p(lead).withClass("lead")));
    }

    static DomContent warnings(List<String> warnings) {
        return each(warnings, warning -> p(strong("Note: "), text(warning)).withClass("warning"));
    }

    /** Returns a card with a title, and under it a note on how to read it unless that is empty. */
    static DomContent section(String title, String note, DomContent... content) {
        return TagCreator.section(h2(title), note(note)).withClass("card").with(content);
    }

    static DomContent note(String note) {
        return note.isEmpty() ? NOTHING : p(note).withClass("note");
    }

    static DomContent facts(List<Fact> facts) {
        return dl(each(facts, fact -> div(dt(fact.name()), dd(cell(fact.value(), fact.remark())))))
                .withClass("facts");
    }

    static DomContent headlineFacts(List<Fact> facts) {
        return div(facts(facts)).withClass("card");
    }

    /** Returns a value with a smaller remark under it. */
    static DomContent cell(String value, String remark) {
        return remark.isEmpty() ? text(value) : each(text(value), small(remark));
    }

    /** Returns a table whose first column names the rows. It scrolls sideways where the screen is too narrow. */
    static DomContent table(String kind, List<String> headings, List<List<DomContent>> rows) {
        return div(TagCreator.table(
                                thead(tr(each(headings, heading -> th(heading).attr("scope", "col")))),
                                tbody(each(
                                        rows,
                                        row -> tr(th(row.get(0)).attr("scope", "row"))
                                                .with(row.stream().skip(1).map(value -> td(value))))))
                        .withClass(kind))
                .withClass("scroll");
    }

    static DomContent folded(String label, DomContent... content) {
        return details(summary(label)).with(content);
    }

    static DomContent command(String line) {
        return div(code(line)).withClass("command");
    }

    static DomContent commands(String name, String remark, String... lines) {
        return div(p(strong(name), text(" · " + remark)))
                .with(Arrays.stream(lines).map(Blocks::command))
                .withClass("labelled");
    }

    static DomContent reproduce(String line) {
        return section("Reproduce it", "This command gives the same result on any machine.", command(line));
    }

    /** Returns the section on the rules that differ from the defaults. */
    static DomContent rules(String title, Rules rules) {
        Rules defaults = rules.schema().defaults();
        return rules.changesFrom(defaults).isEmpty()
                ? section(title, "Every rule has its default value.")
                : section(title, "These differ from the defaults.", changes(rules, defaults, "Default"));
    }

    /** Returns a table of the rules that differ from others, folded away if it is long. */
    static DomContent changes(Rules rules, Rules other, String otherName) {
        Map<String, String> here = rules.changesFrom(other);
        Map<String, String> there = other.changesFrom(rules);
        List<List<DomContent>> rows = new ArrayList<>();
        here.forEach((key, value) -> rows.add(change(rules, key, value, there.getOrDefault(key, "(none)"))));
        there.forEach((key, value) -> {
            if (!here.containsKey(key)) {
                rows.add(change(other, key, "(none)", value));
            }
        });
        DomContent table = table("rules", List.of("Rule", "Here", otherName), rows);
        return rows.size() > MOST_RULES_UNFOLDED ? folded("Show all " + rows.size() + " rules", table) : table;
    }

    private static List<DomContent> change(Rules rules, String key, String value, String otherValue) {
        return List.of(cell(key, rules.key(key).description()), strong(code(value)), code(otherValue));
    }
}
