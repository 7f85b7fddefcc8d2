package io.dungeonsim.app.report;

import io.dungeonsim.app.report.DataTable.Cell;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The sections that tell any page's reader how its games were set up. */
public final class Sections {
    private Sections() {}

    public static Section reproduce(String command) {
        return Section.of(
                        "Reproduce it",
                        "This command gives the same result on any machine.",
                        Block.Commands.of(command))
                .asDetail();
    }

    /** Returns the rules that differ from the defaults. */
    public static Section rules(String title, Rules rules) {
        DataTable changes = ruleChanges(rules, rules.schema().defaults(rules.revision()), "Default");
        String revision = rules.schema().revision() == 1 ? "" : " of revision " + rules.revision();
        Section section = changes.rows().isEmpty()
                ? Section.of(title, "", new Block.Paragraph("Every rule has the default value" + revision + "."))
                : Section.of(title, "These differ from the defaults" + revision + ".", changes);
        return section.asDetail();
    }

    /** Returns a table of the rules that differ from some others. */
    public static DataTable ruleChanges(Rules rules, Rules other, String otherName) {
        Map<String, String> here = rules.changesFrom(other);
        Map<String, String> there = other.changesFrom(rules);
        List<List<Cell>> rows = new ArrayList<>();
        here.forEach((key, value) -> rows.add(change(rules, key, value, there.getOrDefault(key, "(none)"))));
        there.forEach((key, value) -> {
            if (!here.containsKey(key)) {
                rows.add(change(other, key, "(none)", value));
            }
        });
        return new DataTable(List.of("Rule", "Here", otherName), rows);
    }

    private static List<Cell> change(Rules rules, String key, String value, String otherValue) {
        return DataTable.row(Cell.of(key, rules.key(key).description()), Cell.strong(value), otherValue);
    }
}
