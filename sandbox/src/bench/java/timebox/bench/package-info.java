/**
 * Measures Timebox beside its peers: {@code ./mvnw -Pbench verify}. Start at {@link timebox.bench.Report}.
 * {@code docs/performance.md} has the method and the results.
 */
package timebox.bench;
