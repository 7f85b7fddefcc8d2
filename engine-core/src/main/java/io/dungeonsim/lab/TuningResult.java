package io.dungeonsim.lab;

import io.dungeonsim.input.Node;
import io.dungeonsim.input.TerminalText;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.rules.Rules;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The result of {@link Tune}, which can write the chosen rules to a file. */
record TuningResult(
        Experiment.Common common,
        Measure measure,
        double target,
        List<Axis> axes,
        Map<String, String> best,
        Trial confirmation,
        Reach reach,
        List<Candidate> candidates)
        implements Tuning, Experiment.BaseAnswer {

    @Override
    public void writeRules(Path file) {
        Rules rules = confirmation.variant().rules();
        Map<String, Node> changes = new LinkedHashMap<>();
        rules.changes().keySet().forEach(key -> changes.put(key, rules.node(key)));
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
            TextFiles.write(file, Node.of(changes).toJson().strip() + "\n");
            return;
        }
        StringBuilder yaml = new StringBuilder("# " + TerminalText.line(headline()) + "\n");
        yaml.append("# Strategy: ").append(confirmation.variant().strategy()).append('\n');
        if (rules.schema().revision() > 1) {
            yaml.append("# Tuned under --revision ").append(rules.revision()).append('\n');
        }
        changes.forEach((key, value) -> yaml.append(key + ": " + value + "\n"));
        TextFiles.write(file, changes.isEmpty() ? yaml + "{}\n" : yaml.toString());
    }
}
