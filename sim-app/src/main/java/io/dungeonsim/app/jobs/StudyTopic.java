package io.dungeonsim.app.jobs;

import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.Section;
import java.util.ArrayList;
import java.util.List;

/**
 * One of the questions that a study answers.
 *
 * @param key its name in JSON
 * @param answer a plain sentence or two
 * @param guide how to read its charts
 * @param commands commands that replay examples
 */
record StudyTopic(
        String key, String question, String answer, String guide, List<Block> charts, List<Block.Command> commands) {
    static StudyTopic unanswered(String key, String question, String reason) {
        return new StudyTopic(key, question, reason, "", List.of(), List.of());
    }

    Section section() {
        List<Block> blocks = new ArrayList<>(List.of(new Block.Paragraph(answer), Section.of("", guide, charts)));
        if (!commands.isEmpty()) {
            blocks.add(new Block.Commands(commands));
        }
        return Section.of(question, "", blocks);
    }
}
