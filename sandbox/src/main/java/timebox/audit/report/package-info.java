/**
 * Puts the result of an audit into words. Start at {@link timebox.audit.report.Report}. Symptoms are worded in
 * {@code SymptomText}, causes and advice in {@code CauseText}, and notes in {@code CaveatText}.
 */
@NullMarked
package timebox.audit.report;

import org.jspecify.annotations.NullMarked;
