package timebox.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Tells the audit that a field differs after a load on purpose. The report lists each exemption with its reason, and an
 * assignment ignores them unless it allows them.
 *
 * <pre>
 * &#64;Exempt("It counts the loads.")
 * int loads;
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface Exempt {
    /** Returns the reason. */
    String value();

    /** On the scene's class, names a demo whose options turn a bug on. The audit then leaves those options alone. */
    String demo() default "";
}
