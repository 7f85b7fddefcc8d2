package io.dungeonsim.app.serve;

import io.dungeonsim.app.protocol.Fields;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Open matches or environments, by number. No number is used twice. */
final class Handles<T> {
    private final String field;
    private final int most;
    private final Map<Long, T> open = new HashMap<>();
    private long last;

    /** Takes the name of the parameter that holds a number, and how many may be open at once. */
    Handles(String field, int most) {
        this.field = field;
        this.most = most;
    }

    long add(T item) {
        if (open.size() == most) {
            throw new RpcException(
                    RpcException.TOO_MANY, most + " are open already; close one with " + field + ".close");
        }
        open.put(++last, item);
        return last;
    }

    T get(Fields params) {
        long number = number(params);
        T item = open.get(number);
        if (item == null) {
            throw Fields.error(field, "is " + number + ", which is not open");
        }
        return item;
    }

    T remove(Fields params) {
        T item = get(params);
        open.remove(number(params));
        return item;
    }

    Collection<T> all() {
        return open.values();
    }

    long number(Fields params) {
        return Fields.whole(field, params.get(field), 1, Long.MAX_VALUE);
    }
}
