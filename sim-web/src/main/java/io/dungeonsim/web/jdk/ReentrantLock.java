package io.dungeonsim.web.jdk;

/** Stands in for {@link java.util.concurrent.locks.ReentrantLock}. With one thread, a lock is always free. */
final class ReentrantLock {
    public ReentrantLock() {}

    public void lock() {}

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
