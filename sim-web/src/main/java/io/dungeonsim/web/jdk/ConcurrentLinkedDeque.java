package io.dungeonsim.web.jdk;

import java.util.ArrayDeque;

/** Stands in for {@link java.util.concurrent.ConcurrentLinkedDeque}, which Jackson pools its buffers in. */
@SuppressWarnings("serial")
final class ConcurrentLinkedDeque<E> extends ArrayDeque<E> {
    public ConcurrentLinkedDeque() {}
}
