package io.dungeonsim.web.jdk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Stands in for {@link java.util.concurrent.atomic.AtomicReferenceArray}. */
final class AtomicReferenceArray<E> {
    private final List<E> items;

    public AtomicReferenceArray(int length) {
        items = new ArrayList<>(Collections.nCopies(length, null));
    }

    public E get(int index) {
        return items.get(index);
    }

    public void set(int index, E value) {
        items.set(index, value);
    }

    public E getAndSet(int index, E value) {
        return items.set(index, value);
    }
}
