package io.dungeonsim.cli;

import io.dungeonsim.cli.option.Subcommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Column;
import picocli.CommandLine.Help.TextTable;
import picocli.CommandLine.IHelpSectionRenderer;

/** The help's list of commands, with a heading for each job. */
final class GroupedCommands implements IHelpSectionRenderer {
    private static final int NAME_WIDTH = 12;
    private static final int INDENT = 2;

    @Override
    public String render(Help help) {
        int width = help.commandSpec().usageMessage().width();
        StringBuilder text = new StringBuilder();
        for (Commands.Group group : Commands.GROUPS) {
            TextTable table = TextTable.forColumns(
                    help.colorScheme(),
                    new Column(NAME_WIDTH, INDENT, Column.Overflow.SPAN),
                    new Column(width - NAME_WIDTH, INDENT, Column.Overflow.WRAP));
            for (Class<? extends Subcommand> type : group.commands()) {
                Command command = type.getAnnotation(Command.class);
                table.addRowValues(command.name(), command.description()[0]);
            }
            text.append(help.createHeading("%n" + group.heading() + ":%n")).append(table);
        }
        return text.toString();
    }
}
