package io.dungeonsim.app.exec;

import io.dungeonsim.app.protocol.Fields;
import io.dungeonsim.app.protocol.JsonReader;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What a bot writes when it is asked to decide. A move is given as its index among the legal moves. */
sealed interface Reply {
    int MOST_SAMPLES = 100_000;

    record Move(int index) implements Reply {}

    record PlayoutRequest(List<Integer> moves, int samples, String strategy) implements Reply {}

    /**
     * Reads a line. A move may come with other fields, such as a comment, which are ignored.
     *
     * @throws BadInputException if it is neither a legal move nor a sound request
     */
    static Reply read(byte[] line, List<String> legal) {
        if (!(JsonReader.read(line) instanceof Map<?, ?> object)) {
            throw new BadInputException("an answer is an object, such as {\"move\": \"" + legal.get(0) + "\"}");
        }
        Fields fields = new Fields(object);
        if (!"playouts".equals(object.get("type"))) {
            return new Move(indexOf(fields.text("move"), legal));
        }
        fields.allowOnly(List.of("type", "moves", "samples", "strategy"));
        List<Integer> moves = fields.find("moves").isEmpty()
                ? IntStream.range(0, legal.size()).boxed().toList()
                : fields.texts("moves").stream()
                        .map(move -> indexOf(move, legal))
                        .distinct()
                        .toList();
        return new PlayoutRequest(
                moves,
                fields.integer("samples", 1, MOST_SAMPLES, 100),
                fields.findText("strategy").orElse("random"));
    }

    private static int indexOf(String move, List<String> legal) {
        int index = legal.indexOf(move);
        if (index < 0) {
            throw new BadInputException(Spelling.unknown("move", move, legal));
        }
        return index;
    }
}
