package io.dungeonsim.app.protocol;

import io.dungeonsim.input.BadInputException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;

/**
 * Reads strict JSON as maps, lists, strings, booleans, nulls and numbers. A number is a {@code Long} or else a {@code
 * BigDecimal}. Unlike a rules file's reader, it keeps the types of values and the spelling of keys.
 */
public final class JsonReader {
    private static final int DEEPEST = 100;
    private static final int MOST_TOKENS = 2_000_000;
    // The parser names its own settings, which mean nothing to the author of a bot or a host.
    private static final Pattern PARSER_DETAILS =
            Pattern.compile("[,:]? *(\\([^()]*(\\[Source|Feature)|from `|enable `).*");
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST)
                    .maxTokenCount(MOST_TOKENS)
                    .build())
            .build();

    private JsonReader() {}

    /**
     * Reads the one value on a line of UTF-8.
     *
     * @throws BadInputException if the line holds anything else
     */
    public static @Nullable Object read(byte[] line) {
        try {
            return read(StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(line))
                    .toString());
        } catch (CharacterCodingException garbled) {
            throw new BadInputException("not UTF-8", garbled);
        }
    }

    /** The same, for text. It may start with a byte-order mark, which .NET's writers add. */
    public static @Nullable Object read(String text) {
        String json = text.startsWith("\uFEFF") ? text.substring(1) : text;
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), json)) {
            if (parser.nextToken() == null) {
                throw new BadInputException("not JSON: the line is empty");
            }
            Object value = value(parser);
            if (parser.nextToken() != null) {
                throw new BadInputException("not JSON: the line holds more than one value");
            }
            return value;
        } catch (UnexpectedEndOfInputException cut) {
            throw new BadInputException("not JSON: the line ends inside a value; write each message on one line", cut);
        } catch (JacksonException malformed) {
            throw new BadInputException(
                    "not JSON: "
                            + PARSER_DETAILS
                                    .matcher(malformed.getOriginalMessage())
                                    .replaceFirst(""),
                    malformed);
        } catch (NumberFormatException huge) {
            throw new BadInputException("not JSON: a number is out of range", huge);
        }
    }

    private static @Nullable Object value(JsonParser parser) {
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(parser);
            case START_ARRAY -> array(parser);
            case VALUE_STRING -> parser.getString();
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? parser.getDecimalValue()
                        : Long.valueOf(parser.getLongValue());
            case VALUE_NUMBER_FLOAT -> parser.getDecimalValue();
            case VALUE_TRUE -> true;
            case VALUE_FALSE -> false;
            default -> null;
        };
    }

    private static Map<String, @Nullable Object> object(JsonParser parser) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            fields.put(name, value(parser));
        }
        return fields;
    }

    private static List<@Nullable Object> array(JsonParser parser) {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(parser));
        }
        return items;
    }
}
