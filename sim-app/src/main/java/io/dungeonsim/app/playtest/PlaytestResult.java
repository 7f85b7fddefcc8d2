package io.dungeonsim.app.playtest;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.jobs.JobResult;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.explain.PlaytestFindings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The answer of {@code playtest}, in each of its forms.
 *
 * @param ruleSets at least one, in falling order of their numbers of games
 * @param damage a message for each file or game that was left out
 */
record PlaytestResult(List<RuleSetResult<?, ?, ?>> ruleSets, List<String> damage, Optional<String> command)
        implements JobResult {
    @Override
    public Document document() {
        Document document = ruleSets.size() == 1 ? about(ruleSets.get(0)) : aboutAll();
        notices().forEach(document::add);
        command.ifPresent(line -> document.add(Sections.reproduce(line)));
        return document;
    }

    @Override
    public Json json() {
        return new RuleSetData<>(ruleSets.get(0))
                .addTo(Json.document())
                .put("partial", notices().stream().anyMatch(notice -> notice.kind() == Notice.Kind.PARTIAL))
                .put("damaged", damage)
                .put("warnings", Notice.texts(notices(), Notice.Kind.WARNING))
                .put("notes", Notice.texts(notices(), Notice.Kind.NOTE))
                .put(
                        "ruleSets",
                        ruleSets.stream()
                                .map(one -> new RuleSetData<>(one).addTo(Json.object()))
                                .toList());
    }

    @Override
    public CsvTable csv() {
        return new CsvTable(
                List.of(),
                ruleSets.stream().map(one -> new RuleSetData<>(one).row()).toList());
    }

    @Override
    public List<Notice> notices() {
        List<Notice> notices = new ArrayList<>();
        damage.forEach(message -> notices.add(Notice.warning(message)));
        for (RuleSetResult<?, ?, ?> one : ruleSets) {
            for (Notice notice : one.notices()) {
                boolean needsName = ruleSets.size() > 1 && notice.kind() != Notice.Kind.PARTIAL;
                notices.add(needsName ? new Notice(notice.kind(), one.name() + ": " + notice.text()) : notice);
            }
        }
        return notices.stream().distinct().toList();
    }

    @Override
    public boolean failed() {
        return ruleSets.stream()
                .flatMap(one -> one.findings().stream())
                .map(PlaytestFindings::crashes)
                .anyMatch(crashes -> !crashes.isEmpty());
    }

    @Override
    public void saveFiles() {
        // Most of the bots' games here are not those of a seed, so no replay file can hold one that crashed.
    }

    private static Document about(RuleSetResult<?, ?, ?> only) {
        RuleSetReport<?, ?, ?> report = new RuleSetReport<>(only);
        List<String> subject = List.of(
                only.setup().type().title(),
                Figures.count(only.games().all().size(), "game"),
                "beside " + Setup.describe(only.setup().strategy()));
        Document document = new Document("Playtest", subject, only.rules());
        report.sentences().forEach(document::say);
        report.sections().forEach(document::add);
        return document;
    }

    private Document aboutAll() {
        long games =
                ruleSets.stream().mapToLong(one -> one.games().all().size()).sum();
        String sets = Figures.count(ruleSets.size(), "rule set");
        Document document = new Document("Playtest", List.of(Figures.count(games, "game"), sets), "those of each game");
        document.say("People played " + Figures.count(games, "game") + " under " + sets + ".");
        for (RuleSetResult<?, ?, ?> one : ruleSets) {
            RuleSetReport<?, ?, ?> report = new RuleSetReport<>(one);
            List<Block> blocks = new ArrayList<>();
            report.sentences().forEach(sentence -> blocks.add(new Block.Paragraph(sentence)));
            blocks.addAll(report.sections());
            document.add(Section.of(one.name(), "", blocks));
        }
        return document;
    }
}
