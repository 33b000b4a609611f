package timebox.api.internal;

/** Holds the data of an API class where Timebox can read it but a scene cannot, so that its form is free to change. */
public abstract class Opaque<T> {
    final T contents;

    protected Opaque(T contents) {
        this.contents = contents;
    }
}
