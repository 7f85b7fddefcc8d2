package io.dungeonsim.app.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * An answer for people, described once for the terminal and the web page. All its text is plain: each renderer escapes
 * it. This is a builder.
 */
public final class Document {
    private final String kind;
    private final String subject;
    private final String rules;
    private final List<String> sentences = new ArrayList<>();
    private final List<Notice> notices = new ArrayList<>();
    private final List<Block> blocks = new ArrayList<>();
    private String title = "";

    /**
     * Starts a document.
     *
     * @param kind such as {@code Comparison}
     * @param subject the game, the player and the seeds
     * @param rules the rules in a few words, such as the options that give them
     */
    public Document(String kind, List<String> subject, String rules) {
        this.kind = kind;
        this.subject = String.join(" · ", subject);
        this.rules = rules;
    }

    /** Adds a sentence of the answer. */
    public Document say(String sentence) {
        sentences.add(sentence);
        return this;
    }

    /** Heads the page with something other than the first sentence. */
    public Document title(String text) {
        title = text;
        return this;
    }

    public String title() {
        return title.isEmpty() ? sentences.stream().findFirst().orElse(kind) : title;
    }

    public Document add(Notice notice) {
        notices.add(notice);
        return this;
    }

    /** Adds a block, unless it is an empty section. */
    public Document add(Block block) {
        if (!(block instanceof Section section && section.blocks().isEmpty())) {
            blocks.add(block);
        }
        return this;
    }

    public String kind() {
        return kind;
    }

    public String subject() {
        return subject;
    }

    public String rules() {
        return rules;
    }

    public List<String> sentences() {
        return Collections.unmodifiableList(sentences);
    }

    /** Returns the text of each notice of one kind. */
    public List<String> notices(Notice.Kind wanted) {
        return Notice.texts(notices, wanted);
    }

    public List<Block> blocks() {
        return Collections.unmodifiableList(blocks);
    }
}
