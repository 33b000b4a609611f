package timebox.api;

/** The keys that a scene can take with {@link Stage#key}. */
public enum Key {
    LEFT, RIGHT, UP, DOWN, SPACE, ENTER,
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z
}
