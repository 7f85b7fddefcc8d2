package io.dungeonsim.release;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Marks tests that take minutes. CI runs them, and plain {@code mvn verify} skips them to stay under ten minutes. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfSystemProperty(named = "test.slow", matches = "true", disabledReason = "needs -Dtest.slow")
@interface Slow {}
