package timebox.physics.state;

/** Two shapes that touch: each is a fixture's id, and the number of the edge if that fixture is a chain. */
public record Touch(String a, int edgeA, String b, int edgeB) {}
