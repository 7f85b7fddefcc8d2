package io.dungeonsim.release;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Lists the differences between released output and today's that would break a program that reads it. */
final class OutputBreaks {
    private OutputBreaks() {}

    static List<String> inJson(String released, String printed, boolean compareValues) {
        List<String> breaks = new ArrayList<>();
        JsonMapper mapper = JsonMapper.shared();
        compare("$", mapper.readTree(released), mapper.readTree(printed), compareValues, breaks);
        return breaks;
    }

    private static void compare(
            String path, JsonNode released, JsonNode printed, boolean compareValues, List<String> breaks) {
        if (released.getNodeType() != printed.getNodeType()) {
            breaks.add(path + " was " + released.getNodeType() + ", and is " + printed.getNodeType());
        } else if (released.isObject()) {
            for (Map.Entry<String, JsonNode> field : released.properties()) {
                String name = field.getKey();
                compare(path + "." + name, field.getValue(), printed.path(name), compareValues, breaks);
            }
        } else if (released.isArray() && !compareValues) {
            for (JsonNode item : released) {
                if (printed.valueStream().noneMatch(candidate -> hasFieldsOf(item, candidate))) {
                    breaks.add(path + " has no item with the fields of " + item);
                }
            }
        } else if (released.isArray() && released.size() != printed.size()) {
            breaks.add(path + " had " + released.size() + " items, and has " + printed.size());
        } else if (released.isArray()) {
            for (int i = 0; i < released.size(); i++) {
                compare(path + "[" + i + "]", released.get(i), printed.path(i), compareValues, breaks);
            }
        } else if (compareValues && !released.equals(printed)) {
            breaks.add(path + " was " + released + ", and is " + printed);
        }
    }

    private static boolean hasFieldsOf(JsonNode released, JsonNode printed) {
        List<String> breaks = new ArrayList<>();
        compare("", released, printed, false, breaks);
        return breaks.isEmpty();
    }

    static List<String> inCsv(String released, String printed, boolean compareValues) {
        List<String> before = released.lines().toList();
        List<String> after = printed.lines().toList();
        if (after.isEmpty() || (compareValues && before.size() != after.size())) {
            return List.of("there were " + before.size() + " lines, and there are " + after.size());
        }
        List<String> breaks = new ArrayList<>();
        for (int i = 0; i < (compareValues ? before.size() : 1); i++) {
            if (!(after.get(i) + ",").startsWith(before.get(i) + ",")) {
                breaks.add("line " + (i + 1) + " was " + before.get(i) + ", and is " + after.get(i));
            }
        }
        return breaks;
    }
}
