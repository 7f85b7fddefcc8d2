package io.dungeonsim.app.report;

import java.util.List;

/**
 * Blocks under a title. Sections may nest.
 *
 * @param title the title, or nothing
 * @param guide how to read it, for a page's reader, who may not know the tool; or nothing
 * @param blocks the content; a section with none is left out
 * @param isDetail whether the terminal leaves it out, to stay short
 */
public record Section(String title, String guide, List<Block> blocks, boolean isDetail) implements Block {
    public static final Section NONE = of("", "");

    public Section {
        blocks = blocks.stream()
                .filter(block -> !(block instanceof Section inner && inner.blocks.isEmpty()))
                .toList();
    }

    public static Section of(String title, String guide, Block... blocks) {
        return of(title, guide, List.of(blocks));
    }

    public static Section of(String title, String guide, List<? extends Block> blocks) {
        return new Section(title, guide, List.copyOf(blocks), false);
    }

    public Section asDetail() {
        return new Section(title, guide, blocks, true);
    }
}
